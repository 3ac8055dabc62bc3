//! The editor, its saved text, and its runs.

use super::parts::{dates, schedule_of};
use crate::basics::hash::sha256_hex;
use crate::classroom::drafts::{self, Draft, Replacing};
use crate::classroom::schedule::Moment;
use crate::classroom::{RunRequest, practice};
use crate::errors::{Refusal, Result};
use crate::matches::{GameKind, Strategy};
use crate::reports::html::with_code;
use crate::reports::language::{Words, say};
use crate::reports::starter::for_the_browser;
use crate::server::frame::Frame;
use crate::server::reply;
use crate::server::visit::Visit;
use crate::toolchains::SourceLanguage;
use crate::toolchains::starter::Starter;
use crate::trials::fill_set::secret;
use crate::trials::practice::PUBLIC_FILLS;
use askama::Template;
use axum::http::StatusCode;
use axum::response::Response;

#[derive(Template)]
#[template(path = "server/editor.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    file: String,
    /// One for C, and one for C++.
    files: [String; 2],
    text: String,
    /// When `text` was saved, unless it is the starter.
    saved: Option<Moment>,
    tab: String,
    starter: String,
    is_leap: bool,
    rivals: Vec<String>,
    dates: Vec<String>,
    is_closed: bool,
    has_editor: bool,
    has_compiler: bool,
}

fn starters(visit: &Visit) -> [Starter; 2] {
    let game = visit.room().assignment().rubric.game;
    [SourceLanguage::C, SourceLanguage::Cpp].map(|language| Starter { language, game })
}

fn starter_named(file: &str, visit: &Visit) -> Option<Starter> {
    starters(visit)
        .into_iter()
        .find(|starter| starter.main_file() == file)
}

/// The file that a form says its text is of.
fn sent_file(visit: &Visit) -> Result<String> {
    let starter = starter_named(visit.field("name"), visit);
    Ok(starter.ok_or(Refusal::Malformed)?.main_file())
}

pub fn page(visit: &Visit) -> Result<Response> {
    let words = visit.words();
    let room = visit.room();
    let person = visit.person()?.number;
    let wanted = visit
        .query("file")
        .or(room.db.read(|db| drafts::last_file(db, person))?);
    let starter = wanted.and_then(|file| starter_named(&file, visit));
    let starter = starter.unwrap_or(starters(visit)[0]);
    let file = starter.main_file();
    let draft = room.db.read(|db| drafts::load(db, person, &file))?;
    let untouched = for_the_browser(starter, words);
    let schedule = schedule_of(visit)?;
    reply::page(&Page {
        frame: Frame::of(visit),
        words,
        file,
        files: starters(visit).map(Starter::main_file),
        saved: draft.as_ref().map(|draft| draft.saved),
        tab: secret()?,
        text: draft.map_or_else(|| untouched.clone(), |draft| draft.text),
        starter: untouched,
        is_leap: starter.game == GameKind::Leap,
        rivals: Strategy::built_in(starter.game)
            .map(|one| one.name)
            .collect(),
        dates: dates(&schedule, visit),
        is_closed: schedule.is_closed(visit.now),
        has_editor: visit.site.editor.is_some(),
        has_compiler: room.assignment().compiler.is_ok(),
    })
}

pub fn save_draft(visit: &Visit) -> Result<Response> {
    let person = visit.person()?.number;
    let file = sent_file(visit)?;
    let draft = Draft {
        saved: visit.now,
        // So that it takes little room, whatever was sent.
        tab: sha256_hex(visit.field("tab")),
        text: visit.field("text").into(),
    };
    let replacing = if visit.is_ticked("overwrite") {
        Replacing::Anything
    } else {
        let saved = visit.field("loaded").parse().ok();
        Replacing::WhatItLoaded { saved }
    };
    visit
        .room()
        .db
        .write(|db| drafts::save(db, person, &file, &draft, replacing))?;
    reply::json(StatusCode::OK, &())
}

pub fn start_run(visit: &Visit) -> Result<Response> {
    let fill = visit.field("fill").parse().unwrap_or(1);
    let request = RunRequest {
        person: visit.person()?.number,
        file: sent_file(visit)?,
        source: visit.field("text").into(),
        fill: fill.clamp(1, PUBLIC_FILLS),
        rival: Some(visit.field("rival").into()),
        words: visit.words(),
    };
    reply::json(StatusCode::OK, &practice::start(visit.room(), request)?)
}

pub fn run_state(visit: &Visit) -> Result<Response> {
    reply::json(
        StatusCode::OK,
        &practice::state(visit.room(), visit.person()?.number),
    )
}

pub fn run_match(visit: &Visit) -> Result<Response> {
    let path = practice::match_path(visit.room(), visit.person()?.number);
    reply::document(std::fs::read_to_string(path).map_err(|_| Refusal::NotFound)?)
}
