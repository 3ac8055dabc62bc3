//! An assignment's teams.

use crate::course::teams::{self, Consent};
use crate::course::{Party, Seen};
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
    let parties = visit.course().parties(&visit.assignment)?;
    let text = teams::text_of(&parties);
    let has_work = parties.iter().any(|party| party.counting.is_some());
    let (teams, alone) = parties.into_iter().partition(|party| party.team.is_some());
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        text,
        has_work,
        teams,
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
    let consent = Consent {
        seen: form.seen,
        may_change_what_counts: form.confirm.0,
    };
    visit
        .course()
        .set_teams(&visit.assignment, &typed, &consent, visit.act()?)?;
    reply::go_to(&visit.at("/teams?saved"))
}
