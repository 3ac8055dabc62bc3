//! Grading, review and publishing, and the files that come of them.

use super::parts::{AdjustmentsForm, named_student};
use crate::basics::threads::lock;
use crate::classroom::grading::{self, Caution, GradeRequest};
use crate::classroom::marks::{self, Grading, Mark};
use crate::classroom::people::{self, Person};
use crate::classroom::schedule::Schedule;
use crate::classroom::{GradingState, settings};
use crate::course::{OutputFolder, Upload};
use crate::errors::{Refusal, Result};
use crate::reports::class::{FEEDBACK_ZIP, GRADEBOOK, LEADERBOARD, REPORT, UPLOAD};
use crate::reports::html::with_code;
use crate::reports::language::{Words, say};
use crate::reports::wording::error_report;
use crate::server::frame::Frame;
use crate::server::reply;
use crate::server::visit::Visit;
use crate::trials::Work;
use askama::Template;
use axum::response::Response;
use std::fs::{self, File};

/// Each of these rows has its form on the page. The rest are a click away.
const FORMS: usize = 50;

#[derive(Template)]
#[template(path = "server/grading.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    progress: Option<Progress>,
    error: Option<String>,
    is_any_published: bool,
    was_saved: bool,
    graded: Option<Graded>,
}

struct Progress {
    step: String,
    done: usize,
    total: usize,
}

struct Graded {
    grading: Grading,
    cautions: Vec<String>,
    /// Those for the course system that there are.
    uploads: Vec<&'static str>,
    rows: Vec<Row>,
}

struct Row {
    student: Person,
    /// `None` if they handed in nothing.
    mark: Option<Mark>,
    /// For a row that is held.
    form: Option<AdjustmentsForm>,
}

pub fn page(visit: &Visit) -> Result<Response> {
    let words = visit.words();
    let room = visit.room();
    let state = lock(&room.grading).clone();
    let mut page = Page {
        frame: Frame::of(visit),
        words,
        schedule: room.db.read(settings::load)?.schedule,
        progress: None,
        error: None,
        is_any_published: room.db.read(marks::is_any_published)?,
        was_saved: visit.query("saved").is_some(),
        graded: None,
    };
    match state {
        GradingState::Working { work, done, total } => {
            let step = match work {
                Some(Work::Reading) => say!(words, "progress-reading"),
                Some(Work::PlayingBuiltIns) => say!(words, "progress-built-ins"),
                Some(_) => say!(words, "progress-playing"),
                None => say!(words, "grading-writing"),
            };
            page.progress = Some(Progress { step, done, total });
            return reply::page(&page);
        }
        GradingState::Failed(error) => page.error = Some(error_report(&error, words)),
        GradingState::Idle => {}
    }
    if let Some(grading) = room.db.read(marks::latest)? {
        page.graded = Some(graded(grading, &page.schedule, visit)?);
    }
    reply::page(&page)
}

fn graded(grading: Grading, schedule: &Schedule, visit: &Visit) -> Result<Graded> {
    let words = visit.words();
    let room = visit.room();
    let mut marks = room
        .db
        .read(|db| marks::all_of(db, grading.number, words.language()))?;
    let mut forms = 0;
    let mut rows = Vec::new();
    for student in room.db.read(people::students)? {
        let mark = marks.remove(&student.id);
        let has_form = forms < FORMS && mark.as_ref().is_some_and(|one| one.mark.is_none());
        forms += usize::from(has_form);
        let form = has_form
            .then(|| AdjustmentsForm::of(&student, visit))
            .transpose()?;
        rows.push(Row {
            student,
            mark,
            form,
        });
    }
    let phrase = |caution| match caution {
        Caution::StillOpen => say!(words, "caution-still-open"),
        Caution::OpenExtension(Person {
            name, extension, ..
        }) => {
            let until = schedule.clock(extension.unwrap_or_default());
            say!(words, "caution-extension", name, until)
        }
        Caution::OutOfDate => say!(words, "caution-out-of-date"),
        Caution::Held { count } => say!(words, "caution-held", count),
    };
    let exists = |name: &&str| room.folder.marks().join(name).exists();
    Ok(Graded {
        cautions: grading::cautions(room, &grading, visit.now)?
            .into_iter()
            .map(phrase)
            .collect(),
        uploads: [UPLOAD, FEEDBACK_ZIP].into_iter().filter(exists).collect(),
        grading,
        rows,
    })
}

pub fn start(visit: &Visit) -> Result<Response> {
    let worksheet = visit
        .form
        .files
        .first()
        .map(|Upload { bytes, .. }| bytes.clone());
    let column = Some(visit.field("column").trim()).filter(|column| !column.is_empty());
    let request = GradeRequest {
        worksheet,
        column: column.map(Into::into),
        rescale: !visit.is_ticked("unconverted"),
        draws_new_fills: visit.is_ticked("new_fills"),
        words: visit.words(),
    };
    grading::start(visit.room(), request)?;
    reply::go_to("/grading")
}

pub fn adjust(visit: &Visit) -> Result<Response> {
    let cells = AdjustmentsForm::cells_in(visit);
    grading::save_adjustments(visit.room(), &named_student(visit)?, &cells)?;
    reply::go_to("/grading?saved")
}

pub fn publish(visit: &Visit) -> Result<Response> {
    let number = visit
        .field("grading")
        .parse()
        .map_err(|_| Refusal::NotGraded)?;
    grading::publish(visit.room(), number, visit.is_ticked("confirm"), visit.now)?;
    reply::go_to("/grading")
}

pub fn withdraw(visit: &Visit) -> Result<Response> {
    visit.room().db.write(|db| marks::publish(db, None))?;
    reply::go_to("/grading")
}

pub fn bundle(visit: &Visit) -> Result<Response> {
    let file = tempfile::tempfile_in(visit.room().folder.scratch())?;
    grading::write_bundle(visit.room(), &file)?;
    reply::download_file("grading.zip", file)
}

/// Only those that the page and the report link to.
pub fn file(visit: &Visit) -> Result<Response> {
    let wanted = visit.parameter.as_str();
    let page = wanted.strip_prefix(OutputFolder::FEEDBACK);
    let page = page.and_then(|rest| rest.strip_prefix('/')?.strip_suffix(".html"));
    let is_feedback =
        page.is_some_and(|name| name.chars().all(|c| c.is_alphanumeric() || c == '-'));
    let path = visit.room().folder.marks().join(wanted);
    match wanted {
        GRADEBOOK | OutputFolder::RESULTS | UPLOAD | FEEDBACK_ZIP => {
            reply::download_file(wanted, File::open(path).map_err(|_| Refusal::NotFound)?)
        }
        _ if is_feedback || [REPORT, LEADERBOARD].contains(&wanted) => {
            reply::document(fs::read_to_string(path).map_err(|_| Refusal::NotFound)?)
        }
        _ => Err(Refusal::NotFound.into()),
    }
}
