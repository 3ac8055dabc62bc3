//! All the assignments at once: what is due for a student, and everyone's marks for staff.

use super::parts::{Row, dates};
use crate::course::schedule::Moment;
use crate::course::{
    Assignment, LatestMarks, Mark, Model, Person, Refusal, shipped_game, shipped_games,
};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::Form;
use crate::http::visit::{Visit, base_of};
use askama::Template;
use serde::Deserialize;
use std::sync::Arc;
use sweepbox_basics::table::CsvStyle;
use sweepbox_basics::{Result, Words, escape, say};
use sweepbox_engine::games::Topic;

#[derive(Template)]
#[template(path = "due.html")]
struct DuePage {
    frame: Frame,
    words: &'static Words,
    /// Those that are still to do come first, by their deadlines.
    all: Vec<Due>,
}

struct Due {
    title: String,
    base: String,
    dates: Vec<String>,
    deadline: Option<Moment>,
    is_closed: bool,
    /// Its deadline has passed, and something was handed in.
    is_behind: bool,
    team: Option<String>,
    counting: Option<Row>,
    published: Option<Mark>,
}

#[derive(Template)]
#[template(path = "assignments.html")]
struct StaffPage {
    frame: Frame,
    words: &'static Words,
    columns: Vec<Column>,
    students: Vec<Person>,
}

struct Column {
    id: String,
    title: String,
    base: String,
    dates: Vec<String>,
    is_shown: bool,
    have_submitted: usize,
    marks: LatestMarks,
}

impl Column {
    fn has_unpublished_marks(&self) -> bool {
        !self.marks.are_published && !self.marks.by_student.is_empty()
    }
}

fn due(assignment: &Assignment, visit: &Visit) -> Result<Due> {
    let course = visit.course();
    let student = visit.person()?;
    let party = course.party_of(assignment, student.number)?;
    let schedule = assignment.schedule_of(&party);
    let counting = course.counting_for(assignment, &party)?;
    Ok(Due {
        title: assignment.title(visit.words()),
        base: base_of(assignment),
        dates: dates(assignment, &schedule, visit),
        deadline: schedule.deadline.or(schedule.closes),
        is_closed: schedule.is_closed(visit.now),
        is_behind: counting.is_some() && schedule.days_late(visit.now) > 0,
        counting: counting.map(|one| Row::of(&one, assignment, &schedule, visit)),
        team: party.team.map(|team| team.name),
        published: course.published_mark(assignment, student)?,
    })
}

fn columns(visit: &Visit) -> Result<Vec<Column>> {
    let course = visit.course();
    let column = |assignment: &Arc<Assignment>| {
        let settings = assignment.settings();
        Ok(Column {
            id: assignment.id.clone(),
            title: assignment.title(visit.words()),
            base: base_of(assignment),
            dates: dates(assignment, &settings.schedule, visit),
            is_shown: settings.is_shown(visit.now),
            have_submitted: course.count_with_work(assignment)?,
            marks: course.latest_marks(assignment)?,
        })
    };
    course.assignments().iter().map(column).collect()
}

pub async fn page(visit: Visit) -> Reply {
    let frame = Frame::of(&visit);
    let words = visit.words();
    if visit.sees_as_staff() {
        return reply::page(&StaffPage {
            frame,
            words,
            columns: columns(&visit)?,
            students: visit.course().students()?,
        });
    }
    let assignments = visit.assignments();
    let all = assignments.iter().map(|assignment| due(assignment, &visit));
    let mut all = all.collect::<Result<Vec<_>>>()?;
    all.sort_by_key(|one| {
        let is_over = one.is_closed || one.is_behind || one.published.is_some();
        (is_over, one.deadline.unwrap_or(Moment::MAX))
    });
    reply::page(&DuePage { frame, words, all })
}

/// Its headings are the same in every language, as the gradebook's are.
pub async fn csv(visit: Visit) -> Reply {
    let style = CsvStyle::Commas;
    let columns = columns(&visit)?;
    let heading = |column: &Column| {
        let caveat = if column.has_unpublished_marks() {
            " (unpublished)"
        } else {
            ""
        };
        escape::cell(&column.id) + caveat
    };
    let headings = Vec::from_iter(columns.iter().map(heading));
    let header = ["id", "name", "email"]
        .into_iter()
        .chain(headings.iter().map(String::as_str));
    let row = |student: &Person| {
        let mark = |column: &Column| match column.marks.by_student.get(&student.number) {
            Some(Some(mark)) => style.number(*mark),
            Some(None) => "review".into(),
            None => String::new(),
        };
        let own = [&student.id, &student.name, &student.email].map(|text| escape::cell(text));
        own.into_iter().chain(columns.iter().map(mark)).collect()
    };
    let students = visit.course().students()?;
    reply::download(
        "marks.csv",
        style.write(&Vec::from_iter(header), students.iter().map(row)),
    )
}

#[derive(Deserialize)]
pub struct NewAssignment {
    title: String,
    /// `game` or `copy`, a colon, and that game's name or that assignment's id.
    model: String,
}

pub async fn add(visit: Visit, Form(form): Form<NewAssignment>) -> Reply {
    let course = visit.course();
    let model = match form.model.split_once(':') {
        Some(("game", name)) => shipped_game(name).map(Model::Game),
        Some(("copy", id)) => course.assignment_with_id(id).map(Model::Copy),
        _ => None,
    };
    let model = model.ok_or(Refusal::ChangedElsewhere)?;
    let added = course.add_assignment(&form.title, &model, visit.words(), visit.act()?)?;
    reply::go_to(&(base_of(&added) + "/course"))
}
