//! Marking the source: the list of what there is to mark, and the page of one submission.

use super::parts::Row;
use super::source::{Found, Listing};
use super::submission::open;
use crate::course::{
    Comment, CommentNumber, LONGEST_COMMENT, Marking, Party, Person, Seen, Submission,
    SubmissionId, ToMark,
};
use crate::http::frame::{Frame, shown_name};
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, MayBeEmpty, OnlySeen, Path, Paths, Query};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Words, say};
use sweepbox_grading::LineComment;
use sweepbox_reports::html::with_code;
use sweepbox_reports::practice::Told;

#[derive(Template)]
#[template(path = "to-mark.html")]
struct ListPage {
    frame: Frame,
    words: &'static Words,
    all: Vec<ToMark>,
    has_criteria: bool,
    unmarked: usize,
    /// Whether the marker has just asked for the next, and there was none.
    found_no_next: bool,
}

#[derive(Deserialize)]
pub struct HowReached {
    end: Option<String>,
}

pub async fn list(visit: Visit, Query(query): Query<HowReached>) -> Reply {
    let all = visit.course().all_to_mark(&visit.assignment)?;
    reply::page(&ListPage {
        frame: Frame::of(&visit),
        words: visit.words(),
        has_criteria: !visit.assignment.rules().rubric.criteria.is_empty(),
        unmarked: all
            .iter()
            .filter(|one| one.marking.count_open() > 0)
            .count(),
        found_no_next: query.end.is_some(),
        all,
    })
}

#[derive(Deserialize)]
pub struct After {
    after: Option<SubmissionId>,
}

pub async fn next(visit: Visit, Query(query): Query<After>) -> Reply {
    let course = visit.course();
    match course.next_to_mark(&visit.assignment, query.after, visit.person()?, visit.now)? {
        Some(id) => go_to_page(id),
        None => reply::go_to(&visit.at("/marking?end")),
    }
}

fn go_to_page(id: SubmissionId) -> Reply {
    reply::go_to(&format!("/marking/{id}"))
}

#[derive(Template)]
#[template(path = "marking.html")]
struct Page<'a> {
    frame: Frame,
    words: &'static Words,
    marker: &'a Person,
    submission: Submission,
    /// All that share its marking.
    parties: &'a [Party],
    /// The first of them.
    party: &'a Party,
    row: Row,
    /// Another marker who has it open.
    also_here: Option<Person>,
    /// Another submission of the party that has marking.
    marked_before: Option<SubmissionId>,
    /// Those that were handed in.
    file_names: Vec<String>,
    files_left_out: usize,
    files: Vec<AnnotatedFile<'a>>,
    /// What has no line in those files.
    found: Vec<Told>,
    stray_comments: Vec<&'a Comment>,
    marking: &'a Marking,
    to_reuse: Vec<String>,
}

struct AnnotatedFile<'a> {
    listing: Listing,
    /// One for each of its lines.
    notes: Vec<Notes<'a>>,
}

#[derive(Default)]
struct Notes<'a> {
    found: Vec<Told>,
    comments: Vec<&'a Comment>,
}

impl<'a> AnnotatedFile<'a> {
    /// Takes those of `found` and of `comments` that are on its lines.
    fn of(listing: Listing, found: &mut Vec<Found>, comments: &mut Vec<&'a Comment>) -> Self {
        let mut notes = Vec::from_iter(listing.lines.iter().map(|_| Notes::default()));
        for one in std::mem::take(found) {
            match one.line_in(&listing) {
                Some(line) => notes[line - 1].found.push(one.told),
                None => found.push(one),
            }
        }
        for comment in std::mem::take(comments) {
            let LineComment { path, line, .. } = &comment.on_line;
            match notes.get_mut(line - 1).filter(|_| *path == listing.path) {
                Some(notes) => notes.comments.push(comment),
                None => comments.push(comment),
            }
        }
        Self { listing, notes }
    }
}

pub async fn page(mut visit: Visit, Path(id): Path<SubmissionId>) -> Reply {
    let submission = open(&mut visit, id)?;
    let words = visit.words();
    let course = visit.course();
    let marker = visit.person()?;
    let assignment = &visit.assignment;
    let parties = &course.parties_with(&submission)?;
    let party = &parties[0];
    let marking = course.marking_of(assignment, &submission)?;

    let mut stray_comments = Vec::from_iter(&marking.comments);
    let mut found = Vec::new();
    let mut files = Vec::new();
    let details = course.details_of(&submission)?;
    if let Some(details) = &details {
        found.extend(Found::in_build(details, words));
        found.extend(Found::in_matches(details, words));
        for listing in Listing::all_of(&details.source) {
            files.push(AnnotatedFile::of(listing, &mut found, &mut stray_comments));
        }
    }
    reply::page(&Page {
        frame: Frame::of(&visit),
        words,
        marker,
        row: Row::of(
            &submission,
            assignment,
            &assignment.schedule_of(party),
            &visit,
        ),
        also_here: course.open_to_mark(&submission, marker, visit.now),
        marked_before: course.marked_besides(assignment, party, &submission)?,
        file_names: course.file_names_of(&submission)?,
        files_left_out: details.map_or(0, |details| details.files_left_out),
        files,
        found: found.into_iter().map(|one| one.told).collect(),
        stray_comments,
        marking: &marking,
        to_reuse: course.comments_to_reuse(assignment)?,
        parties,
        party,
        submission,
    })
}

#[derive(Deserialize)]
pub struct ScoreForm {
    /// From the button for all, or for none.
    cell: Option<String>,
    #[serde(default)]
    marks: String,
    #[serde(default)]
    seen: Seen,
}

pub async fn score(
    mut visit: Visit,
    Paths(id, index): Paths<SubmissionId, usize>,
    Form(form): Form<ScoreForm>,
) -> Reply {
    let submission = open(&mut visit, id)?;
    let cell = form.cell.unwrap_or(form.marks);
    visit
        .course()
        .score(&submission, index, &cell, &form.seen, visit.act()?)?;
    go_to_page(id)
}

#[derive(Deserialize)]
pub struct CommentForm {
    /// Given for one that is written again.
    #[serde(default)]
    comment: MayBeEmpty<CommentNumber>,
    path: String,
    line: usize,
    text: String,
    #[serde(default)]
    seen: Seen,
}

pub async fn comment(
    mut visit: Visit,
    Path(id): Path<SubmissionId>,
    Form(form): Form<CommentForm>,
) -> Reply {
    let submission = open(&mut visit, id)?;
    let course = visit.course();
    let CommentForm {
        comment,
        path,
        line,
        text,
        seen,
    } = form;
    match comment.0 {
        Some(number) => {
            course.change_comment(&submission, number, Some(&text), &seen, visit.act()?)?
        }
        None => course.comment(&submission, LineComment { path, line, text }, visit.act()?)?,
    }
    go_to_page(id)
}

pub async fn delete_comment(
    mut visit: Visit,
    Paths(id, number): Paths<SubmissionId, CommentNumber>,
    Form(form): Form<OnlySeen>,
) -> Reply {
    let submission = open(&mut visit, id)?;
    visit
        .course()
        .change_comment(&submission, number, None, &form.seen, visit.act()?)?;
    go_to_page(id)
}
