//! What several pages show.

use crate::course::schedule::{Schedule, end_of};
use crate::course::{Adjusted, Person, PersonNumber, QueuePosition, Submission, SubmissionId};
use crate::http::visit::Visit;
use askama::Template;
use sweepbox_basics::{Result, Words, say};
use sweepbox_engine::faults::Status;
use sweepbox_grading::WrittenFor;

/// Sentences on whether work can be handed in, and until when.
pub fn dates(schedule: &Schedule, visit: &Visit) -> Vec<String> {
    let words = visit.words();
    let shown = |moment| format!("{} ({})", schedule.clock(moment), schedule.time_zone);
    if schedule.is_closed(visit.now) {
        let time = schedule.closes.map(shown).unwrap_or_default();
        return vec![say!(words, "dates-closed", time)];
    }
    let deadline = match schedule.deadline {
        None => say!(words, "dates-no-deadline"),
        Some(due) if end_of(due) < visit.now => say!(words, "dates-past", time = shown(due)),
        Some(due) => say!(words, "dates-deadline", time = shown(due)),
    };
    let closes = schedule
        .closes
        .map(|moment| say!(words, "dates-closes", time = shown(moment)));
    [deadline].into_iter().chain(closes).collect()
}

/// A submission in a table.
pub struct Row {
    pub id: i64,
    pub received: String,
    /// Empty if it was on time.
    pub late: String,
    pub state: String,
    pub went_wrong: bool,
    pub score: String,
    pub is_judged: bool,
    pub is_set_aside: bool,
}

impl Row {
    /// `schedule` is that of its student.
    pub fn of(submission: &Submission, schedule: &Schedule, visit: &Visit, words: &Words) -> Self {
        let course = visit.course();
        let outcome = submission.outcome.as_ref();
        let days = schedule.days_late(submission.received);
        let mean = outcome
            .filter(|one| one.was_played)
            .and_then(|one| one.mean());
        let is_damaged = course.is_damaged(submission.id);
        let score = mean.map(|mean| course.assignment().rubric.game.scoring().shown(mean, words));
        Self {
            id: submission.id,
            received: schedule.clock(submission.received),
            late: if days > 0 {
                say!(words, "row-late", days)
            } else {
                String::new()
            },
            state: match outcome {
                _ if submission.is_set_aside => say!(words, "row-set-aside"),
                _ if is_damaged => say!(words, "row-damaged"),
                Some(outcome) if !outcome.was_played => Status::Rejected.shown(words),
                Some(outcome) if outcome.needs_review => {
                    say!(words, "row-held", status = outcome.status.shown(words))
                }
                Some(outcome) => outcome.status.shown(words),
                None => match course.position_of(submission) {
                    QueuePosition::Queued => say!(words, "row-queued"),
                    QueuePosition::Playing { .. } => say!(words, "row-playing"),
                },
            },
            went_wrong: is_damaged || outcome.is_some_and(|outcome| outcome.has_failed()),
            score: score.unwrap_or_default(),
            is_judged: outcome.is_some() || submission.is_set_aside || is_damaged,
            is_set_aside: submission.is_set_aside,
        }
    }
}

/// All of one student's submissions.
#[derive(Template)]
#[template(path = "history.html")]
pub struct History {
    words: &'static Words,
    stamp: String,
    pub rows: Vec<Row>,
    counting: Option<i64>,
    is_chosen: bool,
    may_choose: bool,
}

impl History {
    pub fn of(student: &Person, visit: &Visit) -> Result<Self> {
        let course = visit.course();
        let words = visit.words();
        let schedule = course.schedule_of(student)?;

        let counting = course.counting_id(student.number)?;
        let all = course.submissions_of(student)?;
        Ok(Self {
            words,
            stamp: visit.stamp(),
            rows: Vec::from_iter(all.iter().map(|one| Row::of(one, &schedule, visit, words))),
            counting,
            is_chosen: student.chosen.is_some() && student.chosen == counting,
            may_choose: !visit.person()?.is_instructor() && !schedule.is_closed(visit.now),
        })
    }

    pub fn is_settled(&self) -> bool {
        self.rows.iter().all(|row| row.is_judged)
    }
}

/// One student's row of the adjustments.
#[derive(Template)]
#[template(path = "adjustments.html")]
pub struct AdjustmentsForm {
    words: &'static Words,
    stamp: String,
    number: PersonNumber,
    adjusted: Adjusted,
    /// Whether it is on the page of marks, and leads back there.
    is_for_review: bool,
}

impl AdjustmentsForm {
    pub fn of(student: &Person, visit: &Visit) -> Result<Self> {
        Ok(Self {
            words: visit.words(),
            stamp: visit.stamp(),
            number: student.number,
            adjusted: visit.course().adjustments_of(student)?,
            is_for_review: false,
        })
    }

    pub fn for_review(self) -> Self {
        Self {
            is_for_review: true,
            ..self
        }
    }

    /// The submission that it is for.
    pub fn counting(&self) -> Option<SubmissionId> {
        self.adjusted.counting
    }

    fn is_for_other_work(&self) -> bool {
        let decision = &self.adjusted.decision;
        decision.written_for != WrittenFor::ThisWork && !decision.cells.is_empty()
    }

    fn cell(&self, column: &str) -> &str {
        self.adjusted
            .decision
            .cells
            .get(column)
            .map_or("", String::as_str)
    }
}
