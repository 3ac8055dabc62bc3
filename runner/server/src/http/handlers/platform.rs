//! The instructor's page for Moodle or Canvas: registering there, and accepting its courses.

use super::links::WithKey;
use crate::course::platform::{ContextState, TypedPlatform};
use crate::course::schedule::{Moment, Schedule};
use crate::course::{Context, ContextNumber, INVITATION_DAYS, Registered, Seen};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{Confirmation, Form, Path, Query};
use crate::http::visit::Visit;
use crate::lti::{Platform, PlatformNumber, Tool};
use askama::Template;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use sweepbox_basics::{Explain, Words, say, secret};
use sweepbox_reports::html::with_code;

#[derive(Template)]
#[template(path = "platform.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    now: Moment,
    tool: Tool,
    public_key: String,
    /// The one that was just made.
    invitation: Option<String>,
    /// For a new one.
    key: String,
    platforms: Vec<Registered>,
    contexts: Vec<ContextState>,
    count_waiting: usize,
    was_saved: bool,
}

/// The fields of one registration.
#[derive(Template)]
#[template(path = "registration.html")]
struct Fields<'a> {
    words: &'static Words,
    platform: &'a Platform,
}

impl Page {
    fn fields<'a>(&self, platform: &'a Platform) -> Fields<'a> {
        let words = self.words;
        Fields { words, platform }
    }
}

#[derive(Deserialize)]
pub struct HowReached {
    key: Option<String>,
    saved: Option<String>,
}

pub async fn page(visit: Visit, Query(query): Query<HowReached>) -> Reply {
    let course = visit.course();
    let invitation = query.key.map(|key| course.invitation_of(&key, visit.now));
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        schedule: visit.assignment.settings().schedule.clone(),
        now: visit.now,
        tool: course.tool()?,
        public_key: course.tool_key()?.public_pem()?,
        invitation: invitation.transpose()?.flatten(),
        key: secret()?,
        platforms: course.platforms()?,
        contexts: course.contexts()?,
        count_waiting: course.count_waiting_accounts()?,
        was_saved: query.saved.is_some(),
    })
}

pub async fn invite(visit: Visit, Form(form): Form<WithKey>) -> Reply {
    visit.course().invite(&form.key.0, visit.act()?)?;
    let key = reply::percent_encoded(form.key.0.as_bytes());
    reply::go_to(&format!("/platform?key={key}"))
}

pub async fn register(visit: Visit, Form(typed): Form<TypedPlatform>) -> Reply {
    visit
        .course()
        .register_by_hand(None, &typed, visit.act()?)?;
    reply::go_to("/platform?saved")
}

pub async fn correct(
    visit: Visit,
    Path(number): Path<PlatformNumber>,
    Form(typed): Form<TypedPlatform>,
) -> Reply {
    visit
        .course()
        .register_by_hand(Some(number), &typed, visit.act()?)?;
    reply::go_to("/platform?saved")
}

pub async fn remove(
    visit: Visit,
    Path(number): Path<PlatformNumber>,
    Form(form): Form<Confirmation>,
) -> Reply {
    form.refuse_unless_given()?;
    visit.course().remove_platform(number, visit.act()?)?;
    reply::go_to("/platform")
}

pub async fn accept(visit: Visit, Path(number): Path<ContextNumber>) -> Reply {
    visit.course().accept_context(number, visit.act()?)?;
    reply::go_to("/platform")
}

pub async fn read_roster(visit: Visit, Path(number): Path<ContextNumber>) -> Reply {
    visit.course().ask_for_roster(number)?;
    reply::go_to("/platform")
}

pub async fn stop_accepting(
    visit: Visit,
    Path(number): Path<ContextNumber>,
    Form(form): Form<Confirmation>,
) -> Reply {
    form.refuse_unless_given()?;
    visit
        .course()
        .stop_accepting_context(number, visit.act()?)?;
    reply::go_to("/platform")
}

pub async fn api_invite(visit: Visit) -> Reply {
    let url = visit.course().invite(&secret()?, visit.act()?)?;
    reply::json(StatusCode::CREATED, &json!({"url": url}))
}

fn described(context: &Context) -> Value {
    json!({"id": context.number, "title": context.title, "accepted": context.is_accepted})
}

pub async fn api_contexts(visit: Visit) -> Reply {
    let all = visit.course().contexts()?.into_iter().map(|state| {
        let mut one = described(&state.context);
        one["issuer"] = state.issuer.into();
        one["context_id"] = state.context.id.into();
        one["opened_by"] = state.context.opened_by.into();
        one
    });
    reply::json(StatusCode::OK, &json!({"contexts": Value::from_iter(all)}))
}

pub async fn api_accept(visit: Visit, Path(number): Path<ContextNumber>) -> Reply {
    let context = visit.course().accept_context(number, visit.act()?)?;
    reply::json(StatusCode::OK, &described(&context))
}
