//! One submission: its receipt, its progress, and what came of it.

use super::parts::{Row, own_submission};
use crate::basics::escape;
use crate::classroom::people::{self, Person};
use crate::classroom::submissions::{self, Submission};
use crate::classroom::{Details, Place, settings};
use crate::course::Rubric;
use crate::errors::{Refusal, Result};
use crate::reports::fault::{FaultReport, StrategyOutput};
use crate::reports::findings::explain_with_place;
use crate::reports::html::with_code;
use crate::reports::language::{Explain, Explanation, Words, say};
use crate::reports::{build_log, practice, replay_page};
use crate::server::frame::Frame;
use crate::server::reply;
use crate::server::visit::Visit;
use askama::Template;
use axum::response::Response;

#[derive(Template)]
#[template(path = "server/submission.html")]
struct Page<'a> {
    frame: Frame,
    words: &'static Words,
    rubric: &'a Rubric,
    submission: Submission,
    row: Row,
    time_zone: String,
    /// Given to the instructor.
    student: Option<Person>,
    counts: bool,
    may_choose: bool,
    files: Vec<String>,
    matches: usize,
    matches_done: usize,
    machine_failed: bool,
    mark: Option<f64>,
    details: Option<Details>,
}

impl Page<'_> {
    /// Of the public matches.
    fn findings(&self, details: &Details) -> Vec<Explanation> {
        let Some(coaching) = &details.coaching else {
            return Vec::new();
        };
        let findings = coaching.findings.iter();
        let findings = findings.map(|found| explain_with_place(&found.finding, self.words));
        let faults = coaching.faults.iter().map(|public| {
            let report = FaultReport::of_incident(&public.incident, StrategyOutput::Shown);
            practice::fault_on(&public.situation, &report, self.words)
        });
        findings.chain(faults).collect()
    }

    fn fails_only_in_secret(&self, details: &Details) -> bool {
        let coaching = details.coaching.as_ref();
        self.row.went_wrong && coaching.is_some_and(|coaching| coaching.faults.is_empty())
    }

    fn has_match(&self, details: &Details) -> bool {
        details
            .coaching
            .as_ref()
            .is_some_and(|coaching| coaching.to_watch.is_some())
    }
}

pub fn page(visit: &Visit) -> Result<Response> {
    let words = visit.words();
    let room = visit.room();
    let assignment = room.assignment();
    let submission = own_submission(visit, &assignment)?;
    let id = submission.id;
    let student = room
        .db
        .read(|db| people::with_number(db, submission.person))?;
    let schedule = room
        .db
        .read(settings::load)?
        .schedule
        .extended(student.extension);
    let is_instructor = visit.person()?.is_instructor();
    let outcome = submission.outcome.as_ref();
    let mean = outcome
        .filter(|one| !one.needs_review)
        .and_then(|one| one.mean());
    let place = room.tasks().queue.place(submission.person, id);
    let machine_failed = room.tasks().failures.contains_key(&id);
    reply::page(&Page {
        frame: Frame::of(visit),
        words,
        rubric: &assignment.rubric,
        row: Row::of(&submission, &schedule, visit, words),
        counts: room
            .db
            .read(|db| submissions::counting_id(db, student.number))?
            == Some(id),
        may_choose: !is_instructor && !schedule.is_closed(visit.now),
        time_zone: schedule.time_zone,
        student: is_instructor.then_some(student),
        files: room.db.read(|db| submissions::file_names(db, id))?,
        matches: assignment.exam_of(submission.is_scored).count(),
        matches_done: match place {
            Place::Playing { matches_done } => matches_done,
            Place::Queued => 0,
        },
        machine_failed,
        mark: mean.map(|mean| assignment.rubric.mark_with_no_bonus(mean)),
        details: room
            .db
            .read(|db| submissions::details(db, &assignment.key, id))?,
        submission,
    })
}

pub fn public_match(visit: &Visit) -> Result<Response> {
    let assignment = visit.room().assignment();
    let id = own_submission(visit, &assignment)?.id;
    let details = visit
        .room()
        .db
        .read(|db| submissions::details(db, &assignment.key, id))?;
    let public = details.and_then(|details| details.coaching?.to_watch);
    let name = say!(visit.words(), "submission-title", id);
    let played = public
        .ok_or(Refusal::NotFound)?
        .played(name, assignment.rubric.conditions);
    reply::document(replay_page::html(&[played], visit.words())?)
}

pub fn file(visit: &Visit) -> Result<Response> {
    let id = own_submission(visit, &visit.room().assignment())?.id;
    let index = visit.query("index").and_then(|index| index.parse().ok());
    let files = visit.room().db.read(|db| submissions::files_of(db, id))?;
    let file = files
        .into_iter()
        .nth(index.unwrap_or(0))
        .ok_or(Refusal::NotFound)?;
    reply::download(&file.name, file.bytes)
}
