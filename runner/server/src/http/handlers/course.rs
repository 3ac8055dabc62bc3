//! The staff's first page of an assignment: its dates, the queue, and the state of the machine.

use super::parts::dates;
use crate::course::Unplayable;
use crate::course::schedule::{self, Moment};
use crate::course::{
    MOST_SCORED_A_DAY, Person, Seen, Settings, SubmissionId, Troubles, TypedSettings,
};
use crate::http::frame::{Frame, shown_name};
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Confirmation, Form, Query, Ticked};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use std::sync::Arc;
use sweepbox_basics::{Explain, Explanation, Result, Words, say};
use sweepbox_engine::games::Topic;
use sweepbox_reports::html::with_code;

const QUEUE_ROWS: usize = 30;

#[derive(Template)]
#[template(path = "course.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    id: String,
    settings: Arc<Settings>,
    /// What it is called while it has no title.
    game_title: String,
    dates: Vec<String>,
    is_closed: bool,
    can_remove: bool,
    was_saved: bool,
    students: usize,
    have_submitted: usize,
    /// The accounts of a platform that wait for the instructor.
    waiting_accounts: usize,
    /// This and the next two are of the whole course.
    to_judge: usize,
    runs_waiting: usize,
    queue: Vec<QueueRow>,
    /// Its version, or why there is none.
    compiler: Result<String, Explanation>,
    has_editor: bool,
    rubric_error: Option<String>,
    troubles: Troubles,
    failed_by_the_game: Vec<Unplayable>,
}

struct QueueRow {
    person: Person,
    playing: Option<SubmissionId>,
    new: usize,
    findings: usize,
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
    let assignment = &visit.assignment;
    let settings = assignment.settings();
    let rules = assignment.rules();
    let tasks = course.tasks();
    let waiting = tasks.queue.waiting();
    let runs_waiting = tasks.runs.waiting();
    drop(tasks);

    // Someone may have been erased since.
    let queue = waiting.iter().take(QUEUE_ROWS).filter_map(|line| {
        Some(QueueRow {
            person: course.person(line.person).ok()?,
            playing: line.playing,
            new: line.new,
            findings: line.findings,
            again: line.again,
        })
    });
    reply::page(&Page {
        frame: Frame::of(&visit),
        words,
        id: assignment.id.clone(),
        game_title: rules.rubric.game.say(Topic::Title, words),
        dates: dates(assignment, &settings.schedule, &visit),
        is_closed: settings.schedule.is_closed(visit.now),
        can_remove: course.can_remove(assignment)?,
        was_saved: query.was_saved(),
        settings,
        students: course.count_students()?,
        waiting_accounts: course.count_waiting_accounts()?,
        have_submitted: course.count_with_work(assignment)?,
        to_judge: waiting.iter().map(|line| line.count()).sum(),
        runs_waiting,
        queue: queue.collect(),
        compiler: rules
            .compiler
            .clone()
            .map(|one| one.version)
            .map_err(|why| why.explain(words)),
        has_editor: visit.site.editor.is_some(),
        rubric_error: assignment.rubric_error().map(|error| error.report(words)),
        troubles: course.troubles(visit.now),
        failed_by_the_game: course.failed_by_the_game(&visit.assignment)?,
    })
}

#[derive(Deserialize)]
pub struct SettingsForm {
    title: Option<String>,
    time_zone: String,
    #[serde(default)]
    opens: String,
    #[serde(default)]
    deadline: String,
    #[serde(default)]
    closes: String,
    scored_a_day: String,
    #[serde(default)]
    hidden: Ticked,
    #[serde(default)]
    shows_names: Ticked,
    #[serde(default)]
    seen: Seen,
}

pub async fn save(visit: Visit, Form(form): Form<SettingsForm>) -> Reply {
    // Its box says "until you give it a time to open". A time that has passed hides nothing.
    let before = visit.assignment.settings();
    let opens = before.new_opening(Some(&form.opens));
    let is_to_open = opens.is_some_and(|opens| before.is_hidden || opens > visit.now);
    let typed = TypedSettings {
        title: form.title,
        time_zone: Some(form.time_zone),
        opens: Some(form.opens),
        deadline: Some(form.deadline),
        closes: Some(form.closes),
        scored_a_day: Some(form.scored_a_day),
        is_hidden: Some(form.hidden.0 && !is_to_open),
        shows_names: Some(form.shows_names.0),
    };
    visit
        .course()
        .save_settings(&visit.assignment, &typed, &form.seen, visit.act()?)?;
    reply::go_to(&visit.at("/course?saved"))
}

pub async fn close(visit: Visit) -> Reply {
    visit.course().close(&visit.assignment, visit.act()?)?;
    reply::go_to(&visit.at("/course"))
}

pub async fn remove(visit: Visit, Form(form): Form<Confirmation>) -> Reply {
    form.refuse_unless_given()?;
    visit
        .course()
        .remove_assignment(&visit.assignment, visit.act()?)?;
    reply::go_to("/assignments")
}
