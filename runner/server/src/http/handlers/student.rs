//! The instructor's page of one student.

use super::parts::{AdjustmentsForm, History};
use crate::course::schedule::Schedule;
use crate::course::{Person, PersonNumber, Seen};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, Path, Query};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Words, say, secret};
use sweepbox_grading::Cells;

#[derive(Template)]
#[template(path = "student.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    history: History,
    adjustments: AdjustmentsForm,
    was_saved: bool,
    student: Person,
    /// For a new link.
    key: String,
}

pub async fn page(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Query(query): Query<AfterSaving>,
) -> Reply {
    let student = visit.course().student(number)?;
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        schedule: visit.course().settings()?.schedule,
        history: History::of(&student, &visit)?,
        adjustments: AdjustmentsForm::of(&student, &visit)?,
        was_saved: query.was_saved(),
        key: secret()?,
        student,
    })
}

#[derive(Deserialize)]
pub struct ExtensionForm {
    #[serde(default)]
    until: String,
    #[serde(default)]
    seen: Seen,
}

pub async fn extend(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(form): Form<ExtensionForm>,
) -> Reply {
    let course = visit.course();
    course.extend(&course.student(number)?, &form.until, &form.seen)?;
    reply::go_to(&format!("/students/{number}?saved"))
}

pub async fn remove(visit: Visit, Path(number): Path<PersonNumber>) -> Reply {
    let course = visit.course();
    course.remove(&course.student(number)?)?;
    reply::go_to("/students")
}

#[derive(Deserialize)]
pub struct AdjustmentsSent {
    #[serde(default)]
    seen: Seen,
    for_review: Option<String>,
    #[serde(flatten)]
    cells: Cells,
}

pub async fn adjust(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(form): Form<AdjustmentsSent>,
) -> Reply {
    let course = visit.course();
    course.adjust(
        &course.student(number)?,
        form.cells,
        &form.seen,
        visit.person()?,
        visit.now,
    )?;
    match form.for_review {
        Some(_) => reply::go_to("/grading?saved"),
        None => reply::go_to(&format!("/students/{number}?saved")),
    }
}
