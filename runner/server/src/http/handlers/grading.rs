//! Grading, review and publishing, and the files that come of them.

use super::parts::AdjustmentsForm;
use crate::course::schedule::Schedule;
use crate::course::{
    Caution, GradeRequest, Grading, GradingState, Mark, Person, PersonNumber, Refusal,
};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, Path, Query, Ticked, WithFiles};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use std::fs::{self, File};
use sweepbox_basics::{Phrase, Result, Words, say};
use sweepbox_grading::{Cells, DECISION_COLUMNS, OutputFolder};
use sweepbox_reports::class::{FEEDBACK_ZIP, GRADEBOOK, LEADERBOARD, REPORT, UPLOAD};
use sweepbox_reports::html::with_code;

/// Each of these rows has its form on the page. The rest are a click away.
const FORMS: usize = 50;

#[derive(Template)]
#[template(path = "grading.html")]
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

pub async fn page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let words = visit.words();
    let course = visit.course();
    let state = course.grading_state();
    let mut page = Page {
        frame: Frame::of(&visit),
        words,
        schedule: course.settings()?.schedule,
        progress: None,
        error: None,
        is_any_published: course.is_any_published()?,
        was_saved: query.was_saved(),
        graded: None,
    };
    match state {
        GradingState::Working { work, done, total } => {
            let step = match work {
                Some(work) => work.phrase(words),
                None => say!(words, "grading-writing"),
            };
            page.progress = Some(Progress { step, done, total });
            return reply::page(&page);
        }
        GradingState::Failed(error) => page.error = Some(error.report(words)),
        GradingState::Idle => {}
    }
    if let Some(grading) = course.latest_grading()? {
        page.graded = Some(graded(grading, &page.schedule, &visit)?);
    }
    reply::page(&page)
}

fn graded(grading: Grading, schedule: &Schedule, visit: &Visit) -> Result<Graded> {
    let words = visit.words();
    let course = visit.course();
    let mut marks = course.marks_of(&grading, words.language())?;
    let mut forms = 0;
    let mut rows = Vec::new();
    for student in course.students()? {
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
    let exists = |name: &&str| course.folder.marks().join(name).exists();
    Ok(Graded {
        cautions: course
            .cautions(&grading, visit.now)?
            .into_iter()
            .map(phrase)
            .collect(),
        uploads: [UPLOAD, FEEDBACK_ZIP].into_iter().filter(exists).collect(),
        grading,
        rows,
    })
}

#[derive(Deserialize)]
pub struct GradeForm {
    #[serde(default)]
    column: String,
    #[serde(default)]
    unconverted: Ticked,
    #[serde(default)]
    new_fills: Ticked,
}

pub async fn start(visit: Visit, WithFiles(form, files): WithFiles<GradeForm>) -> Reply {
    let worksheet = files.into_iter().next().map(|file| file.bytes);
    let column = Some(form.column.trim()).filter(|column| !column.is_empty());
    let request = GradeRequest {
        worksheet,
        column: column.map(Into::into),
        rescale: !form.unconverted.0,
        draws_new_fills: form.new_fills.0,
        words: visit.words(),
    };
    visit.course().start_grading(request)?;
    reply::go_to("/grading")
}

pub async fn adjust(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(mut cells): Form<Cells>,
) -> Reply {
    cells.retain(|column, cell| {
        *cell = cell.trim().into();
        DECISION_COLUMNS.contains(&&**column) && !cell.is_empty()
    });
    let course = visit.course();
    course.adjust(&course.student(number)?, &cells)?;
    reply::go_to("/grading?saved")
}

#[derive(Deserialize)]
pub struct PublishForm {
    #[serde(default)]
    grading: i64,
    #[serde(default)]
    confirm: Ticked,
}

pub async fn publish(visit: Visit, Form(form): Form<PublishForm>) -> Reply {
    let course = visit.course();
    course.publish(form.grading, form.confirm.0, visit.now)?;
    reply::go_to("/grading")
}

pub async fn withdraw(visit: Visit) -> Reply {
    visit.course().withdraw()?;
    reply::go_to("/grading")
}

pub async fn bundle(visit: Visit) -> Reply {
    let file = visit.course().grading_bundle()?;
    reply::download_file("grading.zip", file)
}

/// Only those that the page and the report link to.
pub async fn file(visit: Visit, Path(wanted): Path<String>) -> Reply {
    let wanted = wanted.as_str();
    let page = wanted.strip_prefix(OutputFolder::FEEDBACK);
    let page = page.and_then(|rest| rest.strip_prefix('/')?.strip_suffix(".html"));
    let is_feedback =
        page.is_some_and(|name| name.chars().all(|c| c.is_alphanumeric() || c == '-'));
    let path = visit.course().folder.marks().join(wanted);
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
