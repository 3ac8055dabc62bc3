//! The JSON API. Programs depend on its routes and its fields.

use super::parts::own_submission;
use crate::classroom::Place;
use crate::classroom::export::Class;
use crate::classroom::people::{self, Newcomer};
use crate::classroom::submissions::{self, Submission};
use crate::errors::Result;
use crate::reports::json::placed_finding;
use crate::reports::language::{Explain, Words};
use crate::server::reply;
use crate::server::visit::Visit;
use axum::http::StatusCode;
use axum::response::Response;
use serde_json::{Value, json};

pub fn health(_visit: &Visit) -> Result<Response> {
    reply::json(StatusCode::OK, &json!({"ok": true}))
}

pub fn enrol(visit: &Visit) -> Result<Response> {
    let newcomer = Newcomer::new(visit.field("id"), visit.field("name"))?;
    let token = visit.room().db.write(|db| people::enrol(db, &newcomer))?;
    let link = people::link(&visit.site.url, &token);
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

pub fn submit(visit: &Visit) -> Result<Response> {
    let submission = visit
        .room()
        .receive(visit.person()?.number, &visit.form.files, visit.now)?;
    reply::json(StatusCode::ACCEPTED, &receipt(&submission))
}

pub fn submission(visit: &Visit) -> Result<Response> {
    let room = visit.room();
    let assignment = room.assignment();
    let submission = own_submission(visit, &assignment)?;
    let details = room
        .db
        .read(|db| submissions::details(db, &assignment.key, submission.id))?;
    let mut answer = receipt(&submission);
    let Some((outcome, details)) = submission.outcome.zip(details) else {
        answer["state"] = match room.tasks().queue.place(submission.person, submission.id) {
            Place::Queued => "queued".into(),
            Place::Playing { .. } => "playing".into(),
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

pub fn leaderboard(visit: &Visit) -> Result<Response> {
    let entries = visit.room().leaderboard()?;
    let entries = entries.iter();
    let entries =
        entries.map(|one| json!({"rank": one.rank, "name": one.shown_as, "mean": one.mean()}));
    reply::json(
        StatusCode::OK,
        &json!({"entries": Value::from_iter(entries)}),
    )
}

pub fn export(visit: &Visit) -> Result<Response> {
    let room = visit.room();
    let file = tempfile::tempfile_in(room.folder.scratch())?;
    room.db.read(|db| Class::read(db)?.write_zip(db, &file))?;
    reply::download_file("submissions.zip", file)
}
