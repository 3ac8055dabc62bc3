//! The JSON API's submissions and leaderboard. Programs depend on its routes and its fields.

use crate::course::schedule::iso;
use crate::course::{QueuePosition, Submission, SubmissionId};
use crate::http::reply::{self, Reply};
use crate::http::request::{NoFields, Path, WithFiles};
use crate::http::visit::Visit;
use axum::http::StatusCode;
use serde_json::{Value, json};
use sweepbox_basics::{Explain, Words};
use sweepbox_engine::faults::Status;
use sweepbox_reports::json::placed_finding;

pub async fn health() -> Reply {
    reply::json(StatusCode::OK, &json!({"ok": true}))
}

fn receipt(submission: &Submission) -> Value {
    json!({
        "id": submission.id,
        "sha256": submission.sha256,
        "received": iso(submission.received),
        "scored": submission.is_scored,
    })
}

pub async fn submit(visit: Visit, WithFiles(_, files): WithFiles<NoFields>) -> Reply {
    let course = visit.course();
    let submission = course.receive(&visit.assignment, visit.person()?, files, visit.now)?;
    reply::json(StatusCode::ACCEPTED, &receipt(&submission))
}

pub async fn submission(mut visit: Visit, Path(id): Path<SubmissionId>) -> Reply {
    let submission = super::submission::open(&mut visit, id)?;
    let course = visit.course();
    let details = course.details_of(&submission)?;
    let mut answer = receipt(&submission);
    answer["assignment"] = json!(visit.assignment.id);
    let party = course.party_with(&submission, visit.person()?)?;
    answer["worth_less"] = json!(course.worth_less(&visit.assignment, &submission, &party)?);
    if let Some(why) = super::receipt::why_not_judged(&submission, course) {
        answer["state"] = "done".into();
        answer["status"] = json!(Status::Rejected);
        answer["mean"] = Value::Null;
        answer["findings"] = json!([]);
        answer["problem"] = json!(why.explain(Words::english()));
        return reply::json(StatusCode::OK, &answer);
    }
    let Some((outcome, details)) = submission.outcome.as_ref().zip(details) else {
        answer["state"] = match course.position_of(&submission) {
            QueuePosition::Queued => "queued".into(),
            QueuePosition::Playing { .. } => "playing".into(),
        };
        return reply::json(StatusCode::OK, &answer);
    };
    answer["status"] = json!(outcome.status);
    answer["mean"] = outcome.mean().into();
    if outcome.awaits_findings {
        answer["state"] = "playing".into();
        return reply::json(StatusCode::OK, &answer);
    }
    let holds = super::receipt::holds(outcome, &details, Words::english());
    let problem = details
        .problem
        .as_ref()
        .map(|problem| problem.reason.explain(Words::english()));
    answer["state"] = "done".into();
    answer["findings"] = details.findings().map(placed_finding).collect();
    answer["problem"] = json!(problem);
    answer["holds"] = json!(holds);
    reply::json(StatusCode::OK, &answer)
}

pub async fn leaderboard(visit: Visit) -> Reply {
    let entries = visit.course().leaderboard(&visit.assignment)?;
    let shows_names = visit.assignment.settings().shows_names;
    let entries = entries.iter();
    let entries =
        entries.map(|one| json!({"rank": one.rank, "name": one.shown_as(shows_names), "mean": one.mean(), "counts": one.counts}));
    reply::json(
        StatusCode::OK,
        &json!({"entries": Value::from_iter(entries)}),
    )
}

pub async fn export(visit: Visit) -> Reply {
    let file = visit.course().export(&visit.assignment)?;
    reply::download_file("submissions.zip", file)
}
