//! One submission: its receipt, its progress, and what came of it.

use super::parts::{Row, is_closed};
use super::receipt;
use super::source::{Found, Listing};
use crate::course::{Details, Party, QueuePosition, Refusal, Submission, SubmissionId, WorthLess};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, Ticked};
use crate::http::request::{Path, Query};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Explain, Explanation, Result, Words, say};
use sweepbox_grading::Rubric;
use sweepbox_grading::review::Problem;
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
    party: Party,
    /// Whether that is the visitor's.
    is_own: bool,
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
    fn how_far_it_looked(&self, details: &Details) -> Option<String> {
        let coaching = details.coaching.as_ref()?;
        Some(practice::how_far_it_looked(coaching.coverage, self.words))
    }

    fn fails_only_in_secret(&self, details: &Details) -> bool {
        let coaching = details.coaching.as_ref();
        self.row.went_wrong && coaching.is_some_and(|coaching| coaching.faults.is_empty())
    }

    /// Only staff are told what a referee did.
    fn why_not_played(&self, problem: &Problem, details: &Details) -> Explanation {
        match details
            .referee_failure
            .as_ref()
            .filter(|_| self.frame.sees_as_staff)
        {
            Some(failure) => failure.explain(self.words),
            None => problem.reason.explain(self.words),
        }
    }

    fn has_match(&self, details: &Details) -> bool {
        details
            .coaching
            .as_ref()
            .is_some_and(|coaching| coaching.to_watch.is_some())
    }
}

/// The visit is then of its assignment.
pub fn open(visit: &mut Visit, id: SubmissionId) -> Result<Submission> {
    let course = visit.course();
    let submission = course.submission(id, visit.person()?, visit.now)?;
    visit.enter(course.assignment(submission.assignment)?);
    Ok(submission)
}

pub async fn page(
    mut visit: Visit,
    Path(id): Path<SubmissionId>,
    Query(query): Query<HowReached>,
) -> Reply {
    let submission = open(&mut visit, id)?;
    let words = visit.words();
    let course = visit.course();
    let assignment = &visit.assignment;
    let rules = assignment.rules();
    let party = course.party_with(&submission, visit.person()?)?;
    let schedule = assignment.schedule_of(&party);
    let is_own = party.member(visit.person()?.number).is_some();
    let outcome = submission.outcome.as_ref();
    let why_not_judged = receipt::why_not_judged(&submission, course);
    let details = course.details_of(&submission)?;
    let counts = party.counting == Some(id);
    // Its findings may yet hold it, and then it has no mark.
    let mean = outcome
        .filter(|one| !one.needs_review && !one.awaits_findings)
        .and_then(|one| one.mean());
    let place = course.position_of(&submission);
    let machine_failed = course.tasks().failures.contains_key(&id);
    reply::page(&Page {
        frame: Frame::of(&visit),
        words,
        rubric: &rules.rubric,
        row: Row::of(&submission, assignment, &schedule, &visit),
        counts,
        is_repeated: query.again.is_some(),
        holds: outcome
            .zip(details.as_ref())
            .map_or(Vec::new(), |(outcome, details)| {
                receipt::holds(outcome, details, words)
            }),
        worth_less: if counts {
            course.worth_less(assignment, &submission, &party)?
        } else {
            None
        },
        why_not_judged: why_not_judged.map(|why| why.explain(words)),
        may_choose: is_own && !is_closed(&schedule, &visit),
        time_zone: schedule.time_zone,
        party,
        is_own,
        files: course.file_names_of(&submission)?,
        matches: rules.matches_of(submission.is_scored).count(),
        matches_done: match place {
            QueuePosition::Playing { matches_done } => matches_done,
            QueuePosition::Queued => 0,
        },
        machine_failed,
        mark: mean.and_then(|mean| rules.likely_mark(mean)),
        details,
        submission,
    })
}

pub async fn public_match(mut visit: Visit, Path(id): Path<SubmissionId>) -> Reply {
    let submission = open(&mut visit, id)?;
    let words = visit.words();
    let details = visit.course().details_of(&submission)?;
    let public = details.and_then(|details| details.coaching?.to_watch);
    let name = say!(words, "submission-title", id);
    let timeline =
        public.and_then(|public| public.timeline(name, &visit.assignment.rules().rubric, words));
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
    mut visit: Visit,
    Path(id): Path<SubmissionId>,
    Query(query): Query<WhichFile>,
) -> Reply {
    let submission = open(&mut visit, id)?;
    let files = visit.course().files_of(&submission)?;
    let file = files
        .into_iter()
        .nth(query.index)
        .ok_or(Refusal::NotFound)?;
    reply::download(&file.name, file.bytes)
}

pub async fn rejudge(mut visit: Visit, Path(id): Path<SubmissionId>) -> Reply {
    let submission = open(&mut visit, id)?;
    visit.course().rejudge(&submission, visit.act()?)?;
    reply::go_to(&format!("/submissions/{id}"))
}

#[derive(Deserialize)]
pub struct AsideForm {
    aside: Ticked,
}

pub async fn set_aside(
    mut visit: Visit,
    Path(id): Path<SubmissionId>,
    Form(form): Form<AsideForm>,
) -> Reply {
    let submission = open(&mut visit, id)?;
    visit
        .course()
        .set_aside(&submission, form.aside.0, visit.act()?)?;
    reply::go_to(&format!("/submissions/{id}"))
}
