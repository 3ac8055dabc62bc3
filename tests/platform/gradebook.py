"""Columns and marks, under Moodle's rules."""

import time
from dataclasses import dataclass, field
from datetime import datetime

from names import DEFAULT_CONTEXT
from web import refusal, require

ACTIVITY_PROGRESS = ("Initialized", "Started", "InProgress", "Submitted", "Completed")
GRADING_PROGRESS = ("FullyGraded", "Pending", "PendingManual", "Failed", "NotReady")


@dataclass
class Mark:
    # Of the column's maximum, which may change later.
    fraction: float | None = None
    comment: str | None = None
    override: float | None = None
    written: int = 0


@dataclass
class Column:
    number: int
    context: str = DEFAULT_CONTEXT
    resource_id: str = ""
    maximum: float = 100
    label: str = "Activity"
    tag: str = ""
    marks: dict = field(default_factory=dict)

    def mark_of(self, user):
        return self.marks.setdefault(user, Mark())

    def shown(self, mark):
        if mark.override is not None or mark.fraction is None:
            return mark.override
        return round(mark.fraction * self.maximum, 5)

    def marked(self):
        return {user: mark for user, mark in self.marks.items() if self.shown(mark) is not None}


class Gradebook:
    def __init__(self):
        self.columns = {}
        self.highest_number = 0
        self.scores = []
        self.clock_ahead = 0

    def find_or_make(self, number):
        self.highest_number = max(self.highest_number, number)
        return self.columns.setdefault(number, Column(number))

    def make_next(self):
        """A deleted column's number is not used again."""
        return self.find_or_make(self.highest_number + 1)

    def find(self, context, number):
        column = self.columns.get(int(number))
        require(column and column.context == context, "there is no such line item", 404)
        return column

    def store(self, column, score):
        require(score.get("activityProgress") in ACTIVITY_PROGRESS, "activityProgress is missing or unknown")
        require(score.get("gradingProgress") in GRADING_PROGRESS, "gradingProgress is missing or unknown")
        fraction, sent = fraction_of(score), whole_seconds(score.get("timestamp"))
        mark = column.mark_of(score["userId"])
        require(sent > mark.written, "the timestamp is not later than the last write", 409)
        mark.fraction = fraction if score["gradingProgress"] == "FullyGraded" else None
        mark.comment = score.get("comment")
        mark.written = int(time.time() + self.clock_ahead)
        self.scores.append(score | {"column": column.number})


def fraction_of(score):
    given, maximum = score.get("scoreGiven"), score.get("scoreMaximum")
    if given is None:
        return None
    require(type(given) in (int, float), "scoreGiven is not a number")
    require(type(maximum) in (int, float) and maximum > 0, "scoreMaximum is not a positive number")
    return min(max(given / maximum, 0), 1)


def whole_seconds(timestamp):
    try:
        moment = datetime.fromisoformat(timestamp)
    except (TypeError, ValueError) as error:
        raise refusal(400, "the timestamp is not ISO 8601") from error
    require(moment.tzinfo, "the timestamp has no time zone")
    return int(moment.timestamp())
