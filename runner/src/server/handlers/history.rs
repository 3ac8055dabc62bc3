//! A student's submissions: handing one in, and choosing the one that counts.

use super::parts::{History, dates, schedule_of};
use crate::classroom::submissions::{self, MOST_BYTES, MOST_FILES};
use crate::errors::{Refusal, Result};
use crate::reports::html::with_code;
use crate::reports::language::{Words, say};
use crate::server::frame::Frame;
use crate::server::reply;
use crate::server::visit::Visit;
use askama::Template;
use axum::response::Response;

#[derive(Template)]
#[template(path = "server/submissions.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    dates: Vec<String>,
    is_closed: bool,
    has_compiler: bool,
    scored_left: u32,
    history: History,
}

pub fn page(visit: &Visit) -> Result<Response> {
    let student = visit.person()?;
    let room = visit.room();
    let schedule = schedule_of(visit)?;
    reply::page(&Page {
        frame: Frame::of(visit),
        words: visit.words(),
        dates: dates(&schedule, visit),
        is_closed: schedule.is_closed(visit.now),
        has_compiler: room.assignment().compiler.is_ok(),
        scored_left: room
            .db
            .read(|db| submissions::scored_left(db, student.number, visit.now))?,
        history: History::of(student, visit)?,
    })
}

pub fn submit(visit: &Visit) -> Result<Response> {
    let submission = visit
        .room()
        .receive(visit.person()?.number, &visit.form.files, visit.now)?;
    reply::go_to(&format!("/submissions/{}", submission.id))
}

pub fn choose(visit: &Visit) -> Result<Response> {
    let chosen = match visit.field("submission") {
        "" => None,
        id => Some(id.parse().map_err(|_| Refusal::Malformed)?),
    };
    visit
        .room()
        .choose(visit.person()?.number, chosen, visit.now)?;
    reply::go_to("/submissions")
}
