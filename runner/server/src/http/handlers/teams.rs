//! An assignment's teams.

use crate::course::{Party, Seen, teams};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, Query, Ticked};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Words, say, text};
use sweepbox_reports::html::with_code;

#[derive(Template)]
#[template(path = "teams.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    text: String,
    teams: Vec<Party>,
    alone: Vec<Party>,
    has_work: bool,
    was_saved: bool,
}

pub async fn page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let mut alone = visit.course().parties(&visit.assignment)?;
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        text: teams::text_of(&alone),
        has_work: alone.iter().any(|party| party.counting.is_some()),
        teams: alone.extract_if(.., |party| party.team.is_some()).collect(),
        alone,
        was_saved: query.was_saved(),
    })
}

#[derive(Deserialize)]
pub struct TeamsForm {
    text: String,
    #[serde(default)]
    confirm: Ticked,
    #[serde(default)]
    seen: Seen,
}

pub async fn save(visit: Visit, Form(form): Form<TeamsForm>) -> Reply {
    let file = say!(visit.words(), "roster-typed-list");
    let typed = teams::parse(&text::decode(form.text.as_bytes(), &file)?, &file)?;
    visit.course().set_teams(
        &visit.assignment,
        &typed,
        form.confirm.0,
        &form.seen,
        visit.act()?,
    )?;
    reply::go_to(&visit.at("/teams?saved"))
}
