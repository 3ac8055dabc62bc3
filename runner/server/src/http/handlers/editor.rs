//! The editor's page, and its runs.

use super::parts::{dates, is_closed};
use crate::course::{Refusal, Revision, RunRequest, practice, stepping};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, Query};
use crate::http::visit::Visit;
use askama::Template;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::Deserialize;
use sweepbox_basics::{Result, Words, say};
use sweepbox_engine::games::SourceLanguage;
use sweepbox_reports::html::with_code;
use sweepbox_reports::starter::for_the_browser;
use sweepbox_toolchain::starter::Starter;

#[derive(Template)]
#[template(path = "editor.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    file: String,
    /// One for C, and one for C++.
    files: [String; 2],
    text: String,
    revision: Revision,
    /// Tells this student's copies in the browser from those of others who use it, and from
    /// their own in other assignments.
    owner: String,
    starter: String,
    /// How many there are to choose from.
    public_runs: usize,
    rivals: Vec<String>,
    dates: Vec<String>,
    is_closed: bool,
    has_team: bool,
    has_editor: bool,
    has_compiler: bool,
}

fn starters(visit: &Visit) -> [Starter; 2] {
    let game = visit.assignment.rules().rubric.game;
    [SourceLanguage::C, SourceLanguage::Cpp].map(|language| Starter { language, game })
}

fn starter_named(file: &str, visit: &Visit) -> Option<Starter> {
    starters(visit)
        .into_iter()
        .find(|starter| starter.main_file() == file)
}

/// The file that a form says its text is of.
pub fn sent_file(name: &str, visit: &Visit) -> Result<String> {
    let starter = starter_named(name, visit);
    Ok(starter.ok_or(Refusal::Malformed)?.main_file())
}

#[derive(Deserialize)]
pub struct WantedFile {
    file: Option<String>,
}

pub async fn page(visit: Visit, Query(query): Query<WantedFile>) -> Reply {
    let words = visit.words();
    let course = visit.course();
    let assignment = &visit.assignment;
    let student = visit.person()?;
    let party = visit.party()?;
    let wanted = query.file.or(course
        .drafted_files(assignment, student)?
        .into_iter()
        .next());
    let starter = wanted.and_then(|file| starter_named(&file, &visit));
    let starter = starter.unwrap_or(starters(&visit)[0]);
    let file = starter.main_file();
    let draft = course.draft(visit.draft_of(&file)?)?;
    let untouched = for_the_browser(starter, words);
    let schedule = assignment.schedule_of(&party);
    reply::page(&Page {
        frame: Frame::of(&visit),
        words,
        file,
        files: starters(&visit).map(Starter::main_file),
        revision: draft.as_ref().map_or(0, |draft| draft.revision),
        owner: format!("{} {}{}", student.number, student.pseudonym, visit.at("")),
        text: draft.map_or_else(|| untouched.clone(), |draft| draft.edit.text),
        starter: untouched,
        public_runs: assignment.rules().runs_to_choose_from(),
        rivals: starter.game.built_ins().map(|one| one.name).collect(),
        dates: dates(assignment, &schedule, &visit),
        is_closed: is_closed(&schedule, &visit),
        has_team: party.team.is_some(),
        has_editor: visit.site.editor.is_some(),
        has_compiler: assignment.rules().compiler.is_ok(),
    })
}

#[derive(Deserialize)]
pub struct RunForm {
    name: String,
    #[serde(default)]
    text: String,
    #[serde(default)]
    fill: u64,
    #[serde(default)]
    rival: String,
    step: Option<usize>,
}

pub async fn start_run(visit: Visit, Form(form): Form<RunForm>) -> Reply {
    let public_runs = visit.assignment.rules().runs_to_choose_from();
    let request = RunRequest {
        assignment: visit.assignment.clone(),
        person: visit.person()?.number,
        file: sent_file(&form.name, &visit)?,
        source: form.text,
        fill: form.fill.clamp(1, public_runs as u64),
        rival: form.rival,
        step: form.step,
        words: visit.words(),
    };
    reply::json(StatusCode::OK, &practice::start(visit.course(), request)?)
}

pub async fn run_state(visit: Visit) -> Reply {
    reply::json(
        StatusCode::OK,
        &practice::state(visit.course(), visit.person()?.number),
    )
}

pub async fn run_match(visit: Visit) -> Reply {
    let path = practice::match_path(visit.course(), visit.person()?.number);
    reply::document(std::fs::read_to_string(path).map_err(|_| Refusal::NotFound)?)
}

pub async fn run_steps(visit: Visit) -> Reply {
    let path = stepping::steps_path(visit.course(), visit.person()?.number);
    let json = std::fs::read(path).map_err(|_| Refusal::NotFound)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}
