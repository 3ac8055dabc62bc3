//! Grading, review and publishing, and the files that come of them.

use super::deliveries::Summary;
use super::parts::AdjustmentsForm;
use crate::course::record::{self, Record};
use crate::course::schedule::Schedule;
use crate::course::{
    Course, GradeRequest, Grading, GradingNumber, GradingProgress, GradingState, Mark, Party,
    Person, Publication, Refusal, Seen, SubmissionId, Worksheet, name_order,
};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, OnlySeen, Paths, Query, Ticked, WithFiles};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::sync::Arc;
use sweepbox_basics::{Phrase, Result, Words, escape, say};
use sweepbox_grading::OutputFolder;
use sweepbox_reports::class::{FEEDBACK_ZIP, REPORT, UPLOAD};
use sweepbox_reports::html::with_code;

/// Each of these rows has its form on the page. The rest are a click away.
const FORMS: usize = 50;

#[derive(Template)]
#[template(path = "grading.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    course: Arc<Course>,
    id: String,
    schedule: Schedule,
    progress: Option<GradingProgress>,
    /// Why the last that was begun has failed.
    error: Option<String>,
    /// Of the last that was begun.
    seen: Seen,
    was_saved: bool,
    published: Option<Grading>,
    /// Whether publishing also sends marks to a platform.
    has_gradebook: bool,
    deliveries: Option<Summary>,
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
    /// How many submissions have a criterion open now.
    unmarked: usize,
    copies: Vec<CopyGroup>,
}

struct CopyGroup {
    likeness: String,
    /// Each of the rest can be put beside the first.
    members: Vec<CopyMember>,
}

struct CopyMember {
    /// Of their party.
    name: String,
    submission: SubmissionId,
}

struct Row {
    student: Person,
    team: Option<String>,
    /// `None` if they handed in nothing.
    mark: Option<Mark>,
    /// For a row that is held.
    form: Option<AdjustmentsForm>,
}

impl Page {
    /// Erasing a student deletes those that name them.
    fn has_report(&self, grading: &Grading) -> bool {
        self.course.record_of(grading).path(REPORT).exists()
    }

    fn time_of(&self, grading: &Grading) -> String {
        self.schedule.clock(grading.finished.unwrap_or_default())
    }
}

impl Graded {
    fn has_rows_for_review(&self) -> bool {
        self.unmarked > 0
            || !self.copies.is_empty()
            || self.rows.iter().any(|row| row.form.is_some())
    }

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
    let assignment = &visit.assignment;
    let last = course.last_grading_number(assignment)?;
    let mut page = Page {
        frame: Frame::of(&visit),
        words,
        course: Arc::clone(course),
        id: assignment.id.clone(),
        schedule: assignment.settings().schedule.clone(),
        progress: None,
        error: None,
        seen: Seen::of(&last.unwrap_or(0)),
        was_saved: query.was_saved(),
        published: course.published_grading(assignment)?,
        has_gradebook: course.has_accepted_context()?,
        deliveries: None,
        graded: None,
        earlier: Vec::new(),
    };
    match last
        .map(|number| course.grading_state(assignment, number))
        .transpose()?
    {
        Some(GradingState::Running(progress)) => {
            page.progress = Some(progress);
            return reply::page(&page);
        }
        Some(GradingState::Failed(error)) => page.error = Some(error.report(words)),
        _ => {}
    }
    let mut finished = course.finished_gradings(assignment)?.into_iter();
    page.graded = finished
        .next()
        .map(|last| graded(last, &visit))
        .transpose()?;
    page.earlier = finished.collect();
    page.deliveries = Summary::of(&visit)?;
    reply::page(&page)
}

fn graded(grading: Grading, visit: &Visit) -> Result<Graded> {
    let words = visit.words();
    let course = visit.course();
    let assignment = &visit.assignment;
    let parties = course.parties(assignment)?;
    let cautions = course.cautions(assignment, &grading, visit.now)?;
    Ok(Graded {
        cautions: cautions
            .iter()
            .map(|caution| caution.phrase(words))
            .collect(),
        cautions_seen: Seen::of(&cautions),
        record: course.record_of(&grading),
        rows: rows(&grading, &parties, visit)?,
        unmarked: course.count_unmarked(assignment, &parties)?,
        copies: copies(&grading, &parties, visit)?,
        grading,
    })
}

fn rows(grading: &Grading, parties: &[Party], visit: &Visit) -> Result<Vec<Row>> {
    let marks = visit
        .course()
        .marks_of(grading, visit.words().language())?
        .into_iter();
    let mut marks = HashMap::<_, _>::from_iter(marks.map(|mark| (mark.person, mark)));
    let mut forms = 0;
    let mut rows = Vec::new();
    for party in parties {
        // Partners who are held for the same reason share a form.
        let mut reasons = HashSet::new();
        for student in party.people() {
            let mark = marks.remove(&Some(student.number));
            let held = mark
                .as_ref()
                .filter(|one| one.mark.is_none() && !one.awaits_only_marking);
            let has_form =
                forms < FORMS && held.is_some_and(|one| reasons.insert(one.reason.clone()));
            forms += usize::from(has_form);
            let form = has_form
                .then(|| AdjustmentsForm::of(student, visit))
                .transpose()?;
            rows.push(Row {
                student: student.clone(),
                team: party.team.as_ref().map(|team| team.name.clone()),
                mark,
                form: form.map(AdjustmentsForm::for_review),
            });
        }
    }
    rows.sort_by_cached_key(|row| name_order(&row.student));
    Ok(rows)
}

fn copies(grading: &Grading, parties: &[Party], visit: &Visit) -> Result<Vec<CopyGroup>> {
    let names = parties
        .iter()
        .flat_map(|party| party.people().map(|one| (one.number, party.name())));
    let names = HashMap::<_, _>::from_iter(names);
    let groups = visit.course().copies_in(grading)?.into_iter().map(|group| {
        let members = group.members.into_iter().filter_map(|alike| {
            Some(CopyMember {
                name: names.get(&alike.person)?.to_string(),
                submission: alike.submission,
            })
        });
        CopyGroup {
            likeness: group.likeness.phrase(visit.words()),
            members: members.collect(),
        }
    });
    Ok(groups.collect())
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
        name: escape::name(&file.name),
        bytes: file.bytes,
        column: column.map(Into::into),
        rescale: Some(!form.unconverted.0),
    });
    let request = GradeRequest {
        worksheet,
        draws_new_fills: form.new_fills.0,
        seen: form.seen,
        words: visit.words(),
    };
    visit
        .course()
        .start_grading(&visit.assignment, request, visit.act()?)?;
    reply::go_to(&visit.at("/grading"))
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
    let grading = course.finished_grading(&visit.assignment, form.grading)?;
    match course.publish(&visit.assignment, &grading, confirmed, visit.act()?)? {
        Publication::Done => reply::go_to(&visit.at("/grading")),
        Publication::NotConfirmed(_) => Err(Refusal::NotConfirmed.into()),
    }
}

pub async fn withdraw(visit: Visit, Form(form): Form<OnlySeen>) -> Reply {
    visit
        .course()
        .withdraw(&visit.assignment, &form.seen, visit.act()?)?;
    reply::go_to(&visit.at("/grading"))
}

/// Only those that the page and the report link to.
pub async fn file(visit: Visit, Paths(number, wanted): Paths<GradingNumber, String>) -> Reply {
    let wanted = wanted.as_str();
    let page = wanted.strip_prefix(OutputFolder::FEEDBACK);
    let page = page.and_then(|rest| rest.strip_prefix('/')?.strip_suffix(".html"));
    let is_feedback =
        page.is_some_and(|name| name.chars().all(|c| c.is_alphanumeric() || c == '-'));
    let course = visit.course();
    let path = course
        .record_of(&course.finished_grading(&visit.assignment, number)?)
        .path(wanted);
    if record::DOWNLOADS.contains(&wanted) {
        reply::download_file(wanted, File::open(path).map_err(|_| Refusal::NotFound)?)
    } else if is_feedback || record::PAGES.contains(&wanted) {
        reply::document(fs::read_to_string(path).map_err(|_| Refusal::NotFound)?)
    } else {
        Err(Refusal::NotFound.into())
    }
}
