//! One submission: its receipt, its progress, and what came of it.

use super::parts::Row;
use super::receipt;
use crate::course::WorthLess;
use crate::course::{Details, Person, QueuePosition, Refusal, Submission, SubmissionId};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, Ticked};
use crate::http::request::{Path, Query};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Explain, Explanation, Words, escape, say};
use sweepbox_engine::faults::{FaultReport, StrategyOutput};
use sweepbox_grading::Rubric;
use sweepbox_reports::html::with_code;
use sweepbox_reports::{build_log, practice, replay_page};

#[derive(Template)]
#[template(path = "submission.html")]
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
    /// Whether its student has just sent the same files again.
    is_repeated: bool,
    why_not_judged: Option<Explanation>,
    holds: Vec<Explanation>,
    worth_less: Option<WorthLess>,
}

#[derive(Deserialize)]
pub struct HowReached {
    again: Option<String>,
}

impl Page<'_> {
    /// Of the public matches.
    fn findings(&self, details: &Details) -> Vec<Explanation> {
        let Some(coaching) = &details.coaching else {
            return Vec::new();
        };
        let findings = coaching.findings.iter();
        let findings = findings.map(|found| found.finding.explain_with_place(self.words));
        let faults = coaching.faults.iter().map(|public| {
            let report = FaultReport::of_incident(&public.incident, StrategyOutput::Shown);
            practice::fault_on(&public.situation, &report, self.words)
        });
        findings.chain(faults).collect()
    }

    fn how_far_it_looked(&self, details: &Details) -> Option<String> {
        let coaching = details.coaching.as_ref()?;
        Some(practice::how_far_it_looked(coaching.coverage, self.words))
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

pub async fn page(
    visit: Visit,
    Path(id): Path<SubmissionId>,
    Query(query): Query<HowReached>,
) -> Reply {
    let words = visit.words();
    let course = visit.course();
    let assignment = course.assignment();
    let submission = course.submission(id, visit.person()?)?;
    let student = course.student(submission.person)?;
    let schedule = course.schedule_of(&student)?;
    let is_instructor = visit.person()?.is_instructor();
    let outcome = submission.outcome.as_ref();
    let why_not_judged = receipt::why_not_judged(&submission, course);
    let details = course.details_of(&submission)?;
    let counts = course.counting_id(student.number)? == Some(id);
    let mean = outcome
        .filter(|one| !one.needs_review)
        .and_then(|one| one.mean());
    let place = course.position_of(&submission);
    let machine_failed = course.tasks().failures.contains_key(&id);
    reply::page(&Page {
        frame: Frame::of(&visit),
        words,
        rubric: &assignment.rubric,
        row: Row::of(&submission, &schedule, &visit, words),
        counts,
        is_repeated: query.again.is_some(),
        holds: outcome
            .zip(details.as_ref())
            .map_or(Vec::new(), |(outcome, details)| {
                receipt::holds(outcome, details, words)
            }),
        worth_less: if counts {
            course.worth_less(&submission, &student)?
        } else {
            None
        },
        why_not_judged: why_not_judged.map(|why| why.explain(words)),
        may_choose: !is_instructor && !schedule.is_closed(visit.now),
        time_zone: schedule.time_zone,
        student: is_instructor.then_some(student),
        files: course.file_names_of(&submission)?,
        matches: assignment.matches_of(submission.is_scored).count(),
        matches_done: match place {
            QueuePosition::Playing { matches_done } => matches_done,
            QueuePosition::Queued => 0,
        },
        machine_failed,
        mark: mean.map(|mean| assignment.rubric.mark_with_no_bonus(mean)),
        details,
        submission,
    })
}

pub async fn public_match(visit: Visit, Path(id): Path<SubmissionId>) -> Reply {
    let words = visit.words();
    let course = visit.course();
    let details = course.details_of(&course.submission(id, visit.person()?)?)?;
    let public = details.and_then(|details| details.coaching?.to_watch);
    let name = say!(words, "submission-title", id);
    let timeline =
        public.and_then(|public| public.timeline(name, &course.assignment().rubric, words));
    reply::document(replay_page::html(
        &[timeline.ok_or(Refusal::NotFound)?],
        words,
    )?)
}

#[derive(Deserialize)]
pub struct WhichFile {
    #[serde(default)]
    index: usize,
}

pub async fn file(
    visit: Visit,
    Path(id): Path<SubmissionId>,
    Query(query): Query<WhichFile>,
) -> Reply {
    let course = visit.course();
    let files = course.files_of(&course.submission(id, visit.person()?)?)?;
    let file = files
        .into_iter()
        .nth(query.index)
        .ok_or(Refusal::NotFound)?;
    reply::download(&file.name, file.bytes)
}

pub async fn rejudge(visit: Visit, Path(id): Path<SubmissionId>) -> Reply {
    let course = visit.course();
    course.rejudge(&course.submission(id, visit.person()?)?)?;
    reply::go_to(&format!("/submissions/{id}"))
}

#[derive(Deserialize)]
pub struct AsideForm {
    aside: Ticked,
}

pub async fn set_aside(
    visit: Visit,
    Path(id): Path<SubmissionId>,
    Form(form): Form<AsideForm>,
) -> Reply {
    let course = visit.course();
    course.set_aside(&course.submission(id, visit.person()?)?, form.aside.0)?;
    reply::go_to(&format!("/submissions/{id}"))
}
