//! The instructor's first page: the dates, the queue, and the state of the machine. Also the rubric.

use super::parts::dates;
use crate::course::schedule::{self, Moment, TypedSchedule};
use crate::course::{Refusal, Seen, Settings, Troubles, TypedSettings};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, Query, Ticked};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Error, Explain, Explanation, Result, Words, say};
use sweepbox_reports::html::with_code;

const MOST_SCORED_A_DAY: u32 = 200;
const QUEUE_ROWS: usize = 30;

#[derive(Template)]
#[template(path = "course.html")]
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
    rubric_error: Option<String>,
    troubles: Troubles,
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

pub async fn page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let words = visit.words();
    let course = visit.course();
    let settings = course.settings()?;
    let tasks = course.tasks();
    let waiting = tasks.queue.waiting();
    let runs_waiting = tasks.runs.waiting();

    drop(tasks);

    let mut queue = Vec::new();
    for line in waiting.iter().take(QUEUE_ROWS) {
        queue.push(QueueRow {
            number: line.person,
            name: course.student(line.person)?.name,
            playing: line.playing,
            new: line.new,
            again: line.again,
        });
    }

    let compiler = course.assignment().compiler.clone();
    reply::page(&Page {
        frame: Frame::of(&visit),
        words,
        dates: dates(&settings.schedule, &visit),
        is_closed: settings.schedule.is_closed(visit.now),
        was_saved: query.was_saved(),
        settings,
        students: course.count_students()?,
        have_submitted: course.count_senders()?,
        to_judge: waiting.iter().map(|line| line.count()).sum(),
        runs_waiting,
        queue,
        compiler: compiler
            .map(|one| one.version)
            .map_err(|why| why.explain(words)),
        has_editor: visit.site.editor.is_some(),
        rubric_error: course.rubric_error().map(|error| error.report(words)),
        troubles: course.troubles(visit.now),
    })
}

#[derive(Deserialize)]
pub struct SettingsForm {
    time_zone: String,
    #[serde(default)]
    deadline: String,
    #[serde(default)]
    closes: String,
    scored_a_day: String,
    #[serde(default)]
    shows_names: Ticked,
    #[serde(default)]
    seen: Seen,
}

pub async fn save(visit: Visit, Form(form): Form<SettingsForm>) -> Reply {
    let most = MOST_SCORED_A_DAY;
    let scored_a_day = form.scored_a_day.trim().parse().ok();
    let scored_a_day = scored_a_day.filter(|count| *count <= most);
    let scored_a_day = scored_a_day.ok_or(Refusal::BadDailyLimit { most })?;
    let typed = TypedSettings {
        schedule: TypedSchedule {
            time_zone: &form.time_zone,
            deadline: &form.deadline,
            closes: &form.closes,
        },
        scored_a_day,
        shows_names: form.shows_names.0,
    };
    visit.course().save_settings(&typed, &form.seen)?;
    reply::go_to("/course?saved")
}

pub async fn close(visit: Visit) -> Reply {
    visit.course().close(visit.now)?;
    reply::go_to("/course")
}

#[derive(Template)]
#[template(path = "rubric.html")]
struct RubricPage<'a> {
    frame: Frame,
    words: &'static Words,
    text: &'a str,
    seen: Seen,
    was_saved: bool,
    error: Option<String>,
}

fn rubric_form<'a>(
    visit: &Visit,
    text: &'a str,
    seen: Seen,
    error: Option<&Error>,
) -> RubricPage<'a> {
    let words = visit.words();
    RubricPage {
        frame: Frame::of(visit),
        words,
        text,
        seen,
        was_saved: false,
        error: error.map(|error| error.report(words)),
    }
}

pub async fn rubric_page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let course = visit.course();
    let assignment = course.assignment();
    let form = rubric_form(
        &visit,
        &assignment.text,
        Seen::of(&assignment.text),
        course.rubric_error().as_ref(),
    );
    reply::page(&RubricPage {
        was_saved: query.was_saved(),
        ..form
    })
}

#[derive(Deserialize)]
pub struct RubricForm {
    text: String,
    #[serde(default)]
    seen: Seen,
}

pub async fn save_rubric(visit: Visit, Form(form): Form<RubricForm>) -> Reply {
    let typed = &form.text;
    match visit.course().save_rubric(typed, &form.seen) {
        Ok(()) => reply::go_to("/rubric?saved"),
        Err(error) => {
            reply::refused_page(&rubric_form(&visit, typed, form.seen, Some(&error)), &error)
        }
    }
}
