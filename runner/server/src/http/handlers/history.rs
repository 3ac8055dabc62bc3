//! A student's submissions: handing one in, and choosing the one that counts.

use super::parts::{History, dates, is_closed, team_sentence};
use crate::course::{MOST_BYTES, MOST_FILES, Receipt, Refusal, SubmissionId};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, MayBeEmpty, NoFields, WithFiles};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Words, say};
use sweepbox_reports::html::with_code;

#[derive(Template)]
#[template(path = "submissions.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    dates: Vec<String>,
    is_closed: bool,
    team: Option<String>,
    has_compiler: bool,
    scored_left: u32,
    history: History,
}

pub async fn page(visit: Visit) -> Reply {
    let party = visit.party()?;
    let course = visit.course();
    let schedule = visit.assignment.schedule_of(&party);
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        dates: dates(&visit.assignment, &schedule, &visit),
        is_closed: is_closed(&schedule, &visit),
        team: team_sentence(&party, visit.words()),
        has_compiler: visit.assignment.rules().compiler.is_ok(),
        scored_left: course.scored_left(&party, visit.now)?,
        history: History::of(&party, &visit)?,
    })
}

pub async fn submit(visit: Visit, WithFiles(_, files): WithFiles<NoFields>) -> Reply {
    let receipt =
        visit
            .course()
            .receive_once(&visit.assignment, visit.person()?, files, visit.now)?;
    reply::go_to(&address_of(receipt))
}

pub fn address_of(receipt: Receipt) -> String {
    match receipt {
        Receipt::New(id) => format!("/submissions/{id}"),
        Receipt::Again(id) => format!("/submissions/{id}?again"),
    }
}

/// Where a proxy sends a request that is past its own limit, to be refused in our words.
pub async fn too_large() -> Reply {
    Err(Refusal::too_large(MOST_BYTES).into())
}

#[derive(Deserialize)]
pub struct ChoiceForm {
    #[serde(default)]
    submission: MayBeEmpty<SubmissionId>,
}

pub async fn choose(visit: Visit, Form(form): Form<ChoiceForm>) -> Reply {
    let chosen = form.submission.0;
    let course = visit.course();
    course.choose(&visit.assignment, visit.person()?, chosen, visit.now)?;
    reply::go_to(&visit.at("/submissions"))
}
