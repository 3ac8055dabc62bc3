//! The JSON API. Programs depend on its routes and its fields.

use crate::course::{Newcomer, QueuePosition, Submission, SubmissionId, link};
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, NoFields, Path, WithFiles};
use crate::http::visit::Visit;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use sweepbox_basics::{Explain, Words};
use sweepbox_reports::json::placed_finding;

pub async fn health() -> Reply {
    reply::json(StatusCode::OK, &json!({"ok": true}))
}

#[derive(Deserialize)]
pub struct NewStudent {
    #[serde(default)]
    id: String,
    #[serde(default)]
    name: String,
}

pub async fn enrol(visit: Visit, Form(student): Form<NewStudent>) -> Reply {
    let newcomer = Newcomer::new(&student.id, &student.name)?;
    let token = visit.course().enrol(&newcomer)?;
    let link = link(&visit.site.url, &token);
    let student = json!({"id": newcomer.id, "name": newcomer.name, "token": token, "link": link});
    reply::json(StatusCode::CREATED, &student)
}

fn receipt(submission: &Submission) -> Value {
    let received = jiff::Timestamp::from_millisecond(submission.received).unwrap_or_default();
    json!({
        "id": submission.id,
        "sha256": submission.sha256,
        "received": received.to_string(),
        "scored": submission.is_scored,
    })
}

pub async fn submit(visit: Visit, WithFiles(_, files): WithFiles<NoFields>) -> Reply {
    let course = visit.course();
    let submission = course.receive(visit.person()?.number, &files, visit.now)?;
    reply::json(StatusCode::ACCEPTED, &receipt(&submission))
}

pub async fn submission(visit: Visit, Path(id): Path<SubmissionId>) -> Reply {
    let course = visit.course();
    let submission = course.submission(id, visit.person()?)?;
    let details = course.details_of(&submission)?;
    let mut answer = receipt(&submission);
    let Some((outcome, details)) = submission.outcome.as_ref().zip(details) else {
        answer["state"] = match course.position_of(&submission) {
            QueuePosition::Queued => "queued".into(),
            QueuePosition::Playing { .. } => "playing".into(),
        };
        return reply::json(StatusCode::OK, &answer);
    };
    let findings = details
        .coaching
        .iter()
        .flat_map(|coaching| &coaching.findings);
    let problem = details
        .problem
        .map(|problem| problem.reason.explain(Words::english()));
    answer["state"] = "done".into();
    answer["status"] = json!(outcome.status);
    answer["mean"] = outcome.mean().into();
    answer["findings"] = findings
        .map(|found| placed_finding(&found.finding))
        .collect();
    answer["problem"] = json!(problem);
    reply::json(StatusCode::OK, &answer)
}

pub async fn leaderboard(visit: Visit) -> Reply {
    let entries = visit.course().leaderboard()?;
    let entries = entries.iter();
    let entries =
        entries.map(|one| json!({"rank": one.rank, "name": one.shown_as, "mean": one.mean()}));
    reply::json(
        StatusCode::OK,
        &json!({"entries": Value::from_iter(entries)}),
    )
}

pub async fn export(visit: Visit) -> Reply {
    let file = visit.course().export()?;
    reply::download_file("submissions.zip", file)
}
