//! An assignment's teams.

use crate::course::platform::{Group, Groups};
use crate::course::teams::{self, Consent};
use crate::course::{Party, Seen};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, Query, Ticked};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use std::collections::BTreeMap;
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
    groups: Groups,
    has_work: bool,
    was_saved: bool,
}

impl Page {
    fn name_of(&self, group: &Group) -> String {
        say!(self.words, "groups-name", id = &group.id)
    }

    /// Its tick sends this, so that the team is the one that was shown.
    fn line_of(&self, group: &Group) -> String {
        teams::line_of(&self.name_of(group), &group.members)
    }
}

pub async fn page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let parties = visit.course().parties(&visit.assignment)?;
    let text = teams::text_of(&parties);
    let groups = visit.course().groups(&parties)?;
    let has_work = parties.iter().any(|party| party.counting.is_some());
    let (teams, alone) = parties.into_iter().partition(|party| party.team.is_some());
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        text,
        groups,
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

#[derive(Deserialize)]
pub struct GroupsForm {
    #[serde(default)]
    confirm: Ticked,
    #[serde(default)]
    seen: Seen,
    /// That of each group that was ticked.
    #[serde(flatten)]
    lines: BTreeMap<String, String>,
}

pub async fn take_groups(visit: Visit, Form(form): Form<GroupsForm>) -> Reply {
    let text = Vec::from_iter(form.lines.into_values()).join("\n");
    let chosen = teams::parse(&text, &say!(visit.words(), "roster-typed-list"))?;
    let consent = Consent {
        seen: form.seen,
        may_change_what_counts: form.confirm.0,
    };
    visit
        .course()
        .add_teams(&visit.assignment, chosen, &consent, visit.act()?)?;
    reply::go_to(&visit.at("/teams?saved"))
}
