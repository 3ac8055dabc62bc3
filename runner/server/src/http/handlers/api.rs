//! The JSON API. Programs depend on its routes and its fields.

use crate::course::roster::{self, Newcomer};
use crate::course::{Person, QueuePosition, Refusal, Submission, SubmissionId, link};
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, NoFields, Path, WithFiles};
use crate::http::visit::Visit;
use axum::body::Bytes;
use axum::http::StatusCode;
use serde_json::{Value, json};
use std::collections::HashMap;
use sweepbox_basics::{Explain, Words, say, secret, text};
use sweepbox_engine::faults::Status;
use sweepbox_reports::json::placed_finding;

pub async fn health() -> Reply {
    reply::json(StatusCode::OK, &json!({"ok": true}))
}

pub async fn enrol(visit: Visit, Form(student): Form<Newcomer>) -> Reply {
    let student = student.checked()?;
    let token = visit.course().enrol(&student, &secret()?)?;
    reply::json(
        StatusCode::CREATED,
        &with_link(json!(student), &token, &visit),
    )
}

fn with_link(mut student: Value, token: &str, visit: &Visit) -> Value {
    student["token"] = token.into();
    student["link"] = link(&visit.site.url, token).into();
    student
}

/// Only those who are new get a link.
pub async fn enrol_roster(visit: Visit, list: Bytes) -> Reply {
    let course = visit.course();
    let file = say!(Words::english(), "roster-typed-list");
    let listed = roster::parse(&text::decode(&list, &file)?, &file)?.students;
    let key = secret()?;
    course.enrol_the_new(&listed, &key)?;
    let links = course.links_of(&key)?.into_iter();
    let tokens = HashMap::<_, _>::from_iter(links.map(|link| (link.student.number, link.token)));
    let mut students = Vec::new();
    for Newcomer { id, .. } in &listed {
        let Person {
            number,
            id,
            name,
            email,
            ..
        } = course.student_with_id(id)?.ok_or(Refusal::NotFound)?;
        let student = json!(Newcomer { id, name, email });
        students.push(match tokens.get(&number) {
            Some(token) => with_link(student, token, &visit),
            None => student,
        });
    }
    reply::json(StatusCode::OK, &json!({"students": students}))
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
    let submission = course.receive(visit.person()?.number, files, visit.now)?;
    reply::json(StatusCode::ACCEPTED, &receipt(&submission))
}

pub async fn submission(visit: Visit, Path(id): Path<SubmissionId>) -> Reply {
    let course = visit.course();
    let submission = course.submission(id, visit.person()?)?;
    let details = course.details_of(&submission)?;
    let mut answer = receipt(&submission);
    let student = course.student(submission.person)?;
    answer["worth_less"] = json!(course.worth_less(&submission, &student)?);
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
    let findings = details
        .coaching
        .iter()
        .flat_map(|coaching| &coaching.findings);
    let holds = super::receipt::holds(outcome, &details, Words::english());
    let problem = details
        .problem
        .as_ref()
        .map(|problem| problem.reason.explain(Words::english()));
    answer["state"] = "done".into();
    answer["status"] = json!(outcome.status);
    answer["mean"] = outcome.mean().into();
    answer["findings"] = findings
        .map(|found| placed_finding(&found.finding))
        .collect();
    answer["problem"] = json!(problem);
    answer["holds"] = json!(holds);
    reply::json(StatusCode::OK, &answer)
}

pub async fn leaderboard(visit: Visit) -> Reply {
    let entries = visit.course().leaderboard()?;
    let entries = entries.iter();
    let entries =
        entries.map(|one| json!({"rank": one.rank, "name": one.shown_as, "mean": one.mean(), "counts": one.counts}));
    reply::json(
        StatusCode::OK,
        &json!({"entries": Value::from_iter(entries)}),
    )
}

pub async fn export(visit: Visit) -> Reply {
    let file = visit.course().export()?;
    reply::download_file("submissions.zip", file)
}
