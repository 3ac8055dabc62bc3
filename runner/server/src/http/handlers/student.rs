//! The staff's page of one student.

use super::parts::{AdjustmentsForm, History};
use super::source::Listing;
use crate::course::schedule::Schedule;
use crate::course::{
    Adjustment, Correction, DraftId, Mark, Member, Party, Person, PersonNumber, Refusal, Seen,
};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Confirmation, Form, Path, Query};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Result, Words, say, secret};
use sweepbox_grading::Cells;

#[derive(Template)]
#[template(path = "student.html")]
struct Page<'a> {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    history: History,
    drafts: Vec<ShownDraft>,
    adjustments: AdjustmentsForm,
    published: Option<Mark>,
    was_saved: bool,
    student: &'a Person,
    member: &'a Member,
    party: &'a Party,
    pseudonym: String,
    /// For a new link.
    key: String,
}

struct ShownDraft {
    saved: String,
    listing: Listing,
}

fn drafts_of(student: &Person, visit: &Visit) -> Result<Vec<ShownDraft>> {
    let course = visit.course();
    let assignment = &visit.assignment;
    let mut shown = Vec::new();
    for file in &course.drafted_files(assignment, student)? {
        let id = DraftId {
            assignment: assignment.number,
            person: student.number,
            file,
        };
        shown.extend(course.draft(id)?.map(|draft| ShownDraft {
            saved: assignment.settings().schedule.clock(draft.edit.saved),
            listing: Listing::of(file, &draft.edit.text),
        }));
    }
    Ok(shown)
}

pub async fn page(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Query(query): Query<AfterSaving>,
) -> Reply {
    let course = visit.course();
    let assignment = &visit.assignment;
    let student = &course.student(number)?;
    let party = &course.party_of(assignment, number)?;
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        schedule: assignment.settings().schedule.clone(),
        history: History::of(party, &visit)?,
        drafts: drafts_of(student, &visit)?,
        adjustments: AdjustmentsForm::of(student, &visit)?,
        published: course.published_mark(assignment, student)?,
        was_saved: query.was_saved(),
        student,
        member: party.member(number).ok_or(Refusal::NotFound)?,
        party,
        pseudonym: assignment.pseudonym_of(party),
        key: secret()?,
    })
}

fn back_to_page(visit: &Visit, number: PersonNumber) -> Reply {
    reply::go_to(&visit.at(&format!("/students/{number}?saved")))
}

/// The one that is published.
pub async fn feedback(visit: Visit, Path(number): Path<PersonNumber>) -> Reply {
    let course = visit.course();
    let language = visit.words().language();
    reply::document(course.published_page(&visit.assignment, &course.student(number)?, language)?)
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
    course.extend(
        &visit.assignment,
        &course.student(number)?,
        &form.until,
        &form.seen,
        visit.act()?,
    )?;
    back_to_page(&visit, number)
}

pub async fn correct(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(form): Form<Correction>,
) -> Reply {
    let course = visit.course();
    course.correct(&course.student(number)?, &form, visit.act()?)?;
    back_to_page(&visit, number)
}

pub async fn erase(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(form): Form<Confirmation>,
) -> Reply {
    form.refuse_unless_given()?;
    visit.course().erase(number, visit.act()?)?;
    reply::go_to(&visit.at("/students?erased"))
}

#[derive(Deserialize)]
pub struct AdjustmentsSent {
    #[serde(default)]
    seen: Seen,
    for_review: Option<String>,
    for_team: Option<String>,
    #[serde(flatten)]
    cells: Cells,
}

pub async fn adjust(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(form): Form<AdjustmentsSent>,
) -> Reply {
    let course = visit.course();
    let adjustment = Adjustment {
        cells: form.cells,
        is_for_the_team: form.for_team.is_some(),
        seen: form.seen,
    };
    course.adjust(
        &visit.assignment,
        &course.student(number)?,
        adjustment,
        visit.act()?,
    )?;
    match form.for_review {
        Some(_) => reply::go_to(&visit.at("/grading?saved")),
        None => back_to_page(&visit, number),
    }
}
