//! Grading, review and publishing, and the files that come of them.

use super::parts::AdjustmentsForm;
use crate::course::record::{self, Record};
use crate::course::schedule::Schedule;
use crate::course::{
    GradeRequest, Grading, GradingNumber, GradingProgress, GradingState, Mark, Person, Publication,
    Refusal, Seen, Worksheet,
};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, Path, Query, Ticked, WithFiles};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use std::collections::HashMap;
use std::fs::{self, File};
use sweepbox_basics::{Phrase, Result, Words, say};
use sweepbox_grading::OutputFolder;
use sweepbox_reports::class::{FEEDBACK_ZIP, UPLOAD};
use sweepbox_reports::html::with_code;

/// Each of these rows has its form on the page. The rest are a click away.
const FORMS: usize = 50;

#[derive(Template)]
#[template(path = "grading.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    progress: Option<GradingProgress>,
    /// Why the last that was begun has failed.
    error: Option<String>,
    /// Of the last that was begun.
    seen: Seen,
    was_saved: bool,
    published: Option<Grading>,
    /// The last that was finished.
    graded: Option<Graded>,
    earlier: Vec<Grading>,
}

struct Graded {
    grading: Grading,
    record: Record,
    cautions: Vec<String>,
    cautions_seen: Seen,
    rows: Vec<Row>,
}

struct Row {
    student: Person,
    /// `None` if they handed in nothing.
    mark: Option<Mark>,
    /// For a row that is held.
    form: Option<AdjustmentsForm>,
}

impl Page {
    fn time_of(&self, grading: &Grading) -> String {
        self.schedule.clock(grading.finished.unwrap_or_default())
    }
}

impl Graded {
    /// The files for the course system that there are.
    fn uploads(&self) -> Vec<&'static str> {
        let names = [UPLOAD, FEEDBACK_ZIP].into_iter();
        names
            .filter(|name| self.record.path(name).exists())
            .collect()
    }
}

impl Row {
    /// Whether its form is for other work than was graded.
    fn has_newer_work(&self) -> bool {
        let both = self.form.as_ref().zip(self.mark.as_ref());
        both.is_some_and(|(form, mark)| form.counting() != mark.submission)
    }
}

pub async fn page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let words = visit.words();
    let course = visit.course();
    let last = course.last_grading_number()?;
    let mut page = Page {
        frame: Frame::of(&visit),
        words,
        schedule: course.settings()?.schedule,
        progress: None,
        error: None,
        seen: Seen::of(&last.unwrap_or(0)),
        was_saved: query.was_saved(),
        published: course.published_grading()?,
        graded: None,
        earlier: Vec::new(),
    };
    match last
        .map(|number| course.grading_state(number))
        .transpose()?
    {
        Some(GradingState::Running(progress)) => {
            page.progress = Some(progress);
            return reply::page(&page);
        }
        Some(GradingState::Failed(error)) => page.error = Some(error.report(words)),
        _ => {}
    }
    let mut finished = course.finished_gradings()?.into_iter();
    page.graded = finished
        .next()
        .map(|last| graded(last, &visit))
        .transpose()?;
    page.earlier = finished.collect();
    reply::page(&page)
}

fn graded(grading: Grading, visit: &Visit) -> Result<Graded> {
    let words = visit.words();
    let course = visit.course();
    let marks = course.marks_of(&grading, words.language())?.into_iter();
    let mut marks = HashMap::<_, _>::from_iter(marks.map(|mark| (mark.person, mark)));
    let mut forms = 0;
    let mut rows = Vec::new();
    for student in course.students()? {
        let mark = marks.remove(&Some(student.number));
        let has_form = forms < FORMS && mark.as_ref().is_some_and(|one| one.mark.is_none());
        forms += usize::from(has_form);
        let form = has_form
            .then(|| AdjustmentsForm::of(&student, visit))
            .transpose()?;
        let form = form.map(AdjustmentsForm::for_review);
        rows.push(Row {
            student,
            mark,
            form,
        });
    }
    let cautions = course.cautions(&grading, visit.now)?;
    Ok(Graded {
        cautions: cautions
            .iter()
            .map(|caution| caution.phrase(words))
            .collect(),
        cautions_seen: Seen::of(&cautions),
        record: course.record_of(&grading),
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
    #[serde(default)]
    seen: Seen,
}

pub async fn start(visit: Visit, WithFiles(form, files): WithFiles<GradeForm>) -> Reply {
    let column = Some(form.column.trim()).filter(|column| !column.is_empty());
    let worksheet = files.into_iter().next().map(|file| Worksheet {
        bytes: file.bytes,
        column: column.map(Into::into),
        rescale: !form.unconverted.0,
    });
    let request = GradeRequest {
        worksheet,
        draws_new_fills: form.new_fills.0,
        seen: form.seen,
        words: visit.words(),
    };
    visit.course().start_grading(request, visit.person()?)?;
    reply::go_to("/grading")
}

#[derive(Deserialize)]
pub struct PublishForm {
    grading: GradingNumber,
    #[serde(default)]
    confirm: Ticked,
    /// Of the cautions.
    #[serde(default)]
    seen: Seen,
}

pub async fn publish(visit: Visit, Form(form): Form<PublishForm>) -> Reply {
    let course = visit.course();
    let confirmed = form.confirm.0.then_some(&form.seen);
    let grading = course.finished_grading(form.grading)?;
    match course.publish(&grading, confirmed, visit.now)? {
        Publication::Done => reply::go_to("/grading"),
        Publication::NotConfirmed(_) => Err(Refusal::NotConfirmed.into()),
    }
}

#[derive(Deserialize)]
pub struct WithdrawForm {
    #[serde(default)]
    seen: Seen,
}

pub async fn withdraw(visit: Visit, Form(form): Form<WithdrawForm>) -> Reply {
    visit.course().withdraw(&form.seen)?;
    reply::go_to("/grading")
}

/// Only those that the page and the report link to.
pub async fn file(visit: Visit, Path((number, wanted)): Path<(GradingNumber, String)>) -> Reply {
    let wanted = wanted.as_str();
    let page = wanted.strip_prefix(OutputFolder::FEEDBACK);
    let page = page.and_then(|rest| rest.strip_prefix('/')?.strip_suffix(".html"));
    let is_feedback =
        page.is_some_and(|name| name.chars().all(|c| c.is_alphanumeric() || c == '-'));
    let course = visit.course();
    let path = course
        .record_of(&course.finished_grading(number)?)
        .path(wanted);
    if record::DOWNLOADS.contains(&wanted) {
        reply::download_file(wanted, File::open(path).map_err(|_| Refusal::NotFound)?)
    } else if is_feedback || record::PAGES.contains(&wanted) {
        reply::document(fs::read_to_string(path).map_err(|_| Refusal::NotFound)?)
    } else {
        Err(Refusal::NotFound.into())
    }
}
