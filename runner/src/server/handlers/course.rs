//! The instructor's first page: the dates, the queue, and the state of the machine. Also the rubric.

use super::parts::dates;
use crate::classroom::schedule::{self, Moment};
use crate::classroom::settings::{self, Settings};
use crate::classroom::{people, submissions};
use crate::course::OutputFolder;
use crate::errors::{Error, Refusal, Result};
use crate::reports::html::with_code;
use crate::reports::language::{Explain, Explanation, Words, say};
use crate::reports::wording::error_report;
use crate::server::frame::Frame;
use crate::server::reply;
use crate::server::visit::Visit;
use askama::Template;
use axum::response::Response;

const MOST_SCORED_A_DAY: u32 = 200;
const QUEUE_ROWS: usize = 30;

#[derive(Template)]
#[template(path = "server/course.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    settings: Settings,
    dates: Vec<String>,
    is_closed: bool,
    was_saved: bool,
    students: usize,
    have_submitted: usize,
    to_judge: usize,
    runs_waiting: usize,
    queue: Vec<QueueRow>,
    /// Its version, or why there is none.
    compiler: Result<String, Explanation>,
    has_editor: bool,
    troubles: Vec<Explanation>,
}

struct QueueRow {
    number: i64,
    name: String,
    playing: Option<i64>,
    new: usize,
    again: usize,
}

impl Page {
    /// As a field of dates and times takes it.
    fn field_of(&self, moment: &Option<Moment>) -> String {
        self.settings.schedule.field_of(*moment)
    }
}

pub fn page(visit: &Visit) -> Result<Response> {
    let words = visit.words();
    let room = visit.room();
    let settings = room.db.read(settings::load)?;
    let tasks = room.tasks();
    let waiting = tasks.queue.waiting();
    let runs_waiting = tasks.runs.waiting();
    let failure = tasks.failures.values().next().cloned();
    drop(tasks);

    let mut queue = Vec::new();
    for line in waiting.iter().take(QUEUE_ROWS) {
        queue.push(QueueRow {
            number: line.person,
            name: room
                .db
                .read(|db| people::with_number(db, line.person))?
                .name,
            playing: line.playing,
            new: line.new,
            again: line.again,
        });
    }
    let troubles = room.rubric_error().into_iter().chain(failure);
    let compiler = room.assignment().compiler.clone();
    reply::page(&Page {
        frame: Frame::of(visit),
        words,
        dates: dates(&settings.schedule, visit),
        is_closed: settings.schedule.is_closed(visit.now),
        was_saved: visit.query("saved").is_some(),
        settings,
        students: room.db.read(people::count_students)?,
        have_submitted: room.db.read(submissions::count_senders)?,
        to_judge: waiting.iter().map(|line| line.count()).sum(),
        runs_waiting,
        queue,
        compiler: compiler
            .map(|one| one.version)
            .map_err(|why| why.explain(words)),
        has_editor: visit.site.editor.is_some(),
        troubles: troubles.map(|error| error.explain(words)).collect(),
    })
}

pub fn save(visit: &Visit) -> Result<Response> {
    let before = visit.room().db.read(settings::load)?.schedule;
    let schedule = before.edited(
        visit.field("time_zone"),
        visit.field("deadline"),
        visit.field("closes"),
    )?;
    let most = MOST_SCORED_A_DAY;
    let scored_a_day = visit.field("scored_a_day").trim().parse().ok();
    let scored_a_day = scored_a_day.filter(|count| *count <= most);
    let scored_a_day = scored_a_day.ok_or(Refusal::BadDailyLimit { most })?;
    visit.room().db.write(|db| {
        settings::change(db, |settings| {
            settings.schedule = schedule;
            settings.scored_a_day = scored_a_day;
            settings.shows_names = visit.is_ticked("shows_names");
        })
    })?;
    visit.room().forget_leaderboard();
    reply::go_to("/course?saved")
}

pub fn close(visit: &Visit) -> Result<Response> {
    let close = |settings: &mut Settings| settings.schedule.close_at(visit.now);
    visit.room().db.write(|db| settings::change(db, close))?;
    reply::go_to("/course")
}

#[derive(Template)]
#[template(path = "server/rubric.html")]
struct RubricPage<'a> {
    frame: Frame,
    words: &'static Words,
    text: &'a str,
    was_saved: bool,
    error: Option<String>,
}

fn rubric_form<'a>(visit: &Visit, text: &'a str, error: Option<&Error>) -> RubricPage<'a> {
    let words = visit.words();
    RubricPage {
        frame: Frame::of(visit),
        words,
        text,
        was_saved: visit.query("saved").is_some(),
        error: error.map(|error| error_report(error, words)),
    }
}

pub fn rubric_page(visit: &Visit) -> Result<Response> {
    let room = visit.room();
    reply::page(&rubric_form(
        visit,
        &room.assignment().text,
        room.rubric_error().as_ref(),
    ))
}

pub fn save_rubric(visit: &Visit) -> Result<Response> {
    let typed = visit.field("text");
    match visit.room().save_rubric(typed, OutputFolder::RUBRIC) {
        Ok(()) => reply::go_to("/rubric?saved"),
        Err(error) => reply::refused_page(&rubric_form(visit, typed, Some(&error)), &error),
    }
}
