"""The failures that a test has ordered."""

import math
import time
from dataclasses import dataclass
from itertools import chain, repeat

import pages
from web import Reply, error_reply, link_to_next, require

TROUBLED_SERVICES = ("configuration", "register", "keys", "token", "members", "columns", "results", "scores")


@dataclass
class Trouble:
    service: str
    answer: int | str | dict
    times: float
    skip: int
    user: str | None


class Troubles:
    def __init__(self):
        self.ordered = []

    def add(self, service, answer, times=None, skip=None, user=None):
        require(service in TROUBLED_SERVICES, f"there is no service {service}")
        require(user is None or service == "scores", "only scores have a user")
        if answer is None:
            self.ordered = [trouble for trouble in self.ordered if trouble.service != service]
        else:
            self.ordered.append(Trouble(service, answer, math.inf if times is None else times, skip or 0, user))

    def take(self, service, request):
        """The answer of the oldest trouble that is due, if any is."""
        for trouble in self.ordered:
            if trouble.service != service or not trouble.times:
                continue
            if trouble.user is not None and trouble.user != request.json().get("userId"):
                continue
            if trouble.skip:
                trouble.skip -= 1
                continue
            trouble.times -= 1
            return trouble.answer
        return None


def reply_with(answer, work):
    """`work` makes the normal reply. With no reply, the connection is just closed."""
    match answer:
        case None:
            return work()
        case int(status):
            return error_reply(status, "the test ordered this failure")
        case "html":
            return pages.sign_in()
        case "html-404":
            return pages.not_found()
        case "huge":
            return Reply(200, chain([b"["], repeat(b"{}," * 20_000)), {"Content-Type": "application/json"})
        case {"redirect": address}:
            return Reply(307, headers={"Location": address})
        case {"next": address}:
            reply = work()
            link_to_next(reply, address)
            return reply
        case "hang":
            time.sleep(60)
        case "lost":
            work()
        case _:
            raise ValueError(f"there is no trouble {answer}")
    return None
