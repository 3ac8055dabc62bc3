//! What several pages show.

use crate::classroom::people::{self, Person, PersonNumber};
use crate::classroom::schedule::Schedule;
use crate::classroom::submissions::{self, Submission};
use crate::classroom::{Assignment, Place, settings};
use crate::course::{ADJUSTMENT_COLUMNS, Cells};
use crate::errors::{Refusal, Result};
use crate::reports::class::score_in;
use crate::reports::language::{Words, say};
use crate::server::visit::Visit;
use askama::Template;

/// The visitor's own, with any extension.
pub fn schedule_of(visit: &Visit) -> Result<Schedule> {
    let schedule = visit.room().db.read(settings::load)?.schedule;
    Ok(schedule.extended(visit.person()?.extension))
}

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
        Some(due) if due < visit.now => say!(words, "dates-past", time = shown(due)),
        Some(due) => say!(words, "dates-deadline", time = shown(due)),
    };
    let closes = schedule
        .closes
        .map(|moment| say!(words, "dates-closes", time = shown(moment)));
    [deadline].into_iter().chain(closes).collect()
}

/// The one that the path names. Another student's is not found, so nobody learns that it exists.
pub fn own_submission(visit: &Visit, assignment: &Assignment) -> Result<Submission> {
    let id = visit.parameter_as()?;
    let submission = visit
        .room()
        .db
        .read(|db| submissions::with_id(db, &assignment.key, id))?;
    let person = visit.person()?;
    if !person.is_instructor() && person.number != submission.person {
        return Err(Refusal::NotFound.into());
    }
    Ok(submission)
}

/// The one that the path names.
pub fn named_student(visit: &Visit) -> Result<Person> {
    let number = visit.parameter_as()?;
    let person = visit.room().db.read(|db| people::with_number(db, number))?;
    Ok(Some(person)
        .filter(|one| !one.is_instructor())
        .ok_or(Refusal::NotFound)?)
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
}

impl Row {
    /// `schedule` is that of its student.
    pub fn of(submission: &Submission, schedule: &Schedule, visit: &Visit, words: &Words) -> Self {
        let room = visit.room();
        let outcome = submission.outcome.as_ref();
        let days = schedule.days_late(submission.received);
        let mean = outcome
            .filter(|one| one.was_played)
            .and_then(|one| one.mean());
        let score = mean.map(|mean| score_in(room.assignment().rubric.game, mean, words));
        Self {
            id: submission.id,
            received: schedule.clock(submission.received),
            late: if days > 0 {
                say!(words, "row-late", days)
            } else {
                String::new()
            },
            state: match outcome {
                Some(outcome) if !outcome.was_played => say!(words, "row-not-played"),
                Some(outcome) if outcome.has_failed() => {
                    say!(words, "row-failed", status = outcome.status.to_string())
                }
                Some(_) => say!(words, "row-completed"),
                None => match room.tasks().queue.place(submission.person, submission.id) {
                    Place::Queued => say!(words, "row-queued"),
                    Place::Playing { .. } => say!(words, "row-playing"),
                },
            },
            went_wrong: outcome.is_some_and(|outcome| outcome.has_failed()),
            score: score.unwrap_or_default(),
            is_judged: outcome.is_some(),
        }
    }
}

/// All of one student's submissions.
#[derive(Template)]
#[template(path = "server/history.html")]
pub struct History {
    words: &'static Words,
    pub rows: Vec<Row>,
    counting: Option<i64>,
    is_chosen: bool,
    may_choose: bool,
}

impl History {
    pub fn of(student: &Person, visit: &Visit) -> Result<Self> {
        let room = visit.room();
        let words = visit.words();
        let schedule = room
            .db
            .read(settings::load)?
            .schedule
            .extended(student.extension);
        let key = &room.assignment().key;
        let all = room
            .db
            .read(|db| submissions::of_person(db, key, student.number))?;
        Ok(Self {
            words,
            rows: Vec::from_iter(all.iter().map(|one| Row::of(one, &schedule, visit, words))),
            counting: student.chosen.or(all.first().map(|latest| latest.id)),
            is_chosen: student.chosen.is_some(),
            may_choose: !visit.person()?.is_instructor() && !schedule.is_closed(visit.now),
        })
    }

    pub fn is_settled(&self) -> bool {
        self.rows.iter().all(|row| row.is_judged)
    }
}

/// One student's row of the adjustments.
#[derive(Template)]
#[template(path = "server/adjustments.html")]
pub struct AdjustmentsForm {
    words: &'static Words,
    number: PersonNumber,
    cells: Cells,
}

impl AdjustmentsForm {
    pub fn of(student: &Person, visit: &Visit) -> Result<Self> {
        let number = student.number;
        Ok(Self {
            words: visit.words(),
            number,
            cells: visit.room().db.read(|db| people::adjustments(db, number))?,
        })
    }

    /// What was filled in, when it is sent.
    pub fn cells_in(visit: &Visit) -> Cells {
        let columns = ADJUSTMENT_COLUMNS
            .into_iter()
            .filter(|name| !["id", "name"].contains(name));
        let cells =
            columns.map(|column| (column.to_owned(), visit.field(column).trim().to_owned()));
        cells.filter(|(_, cell)| !cell.is_empty()).collect()
    }

    fn cell(&self, column: &str) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}
