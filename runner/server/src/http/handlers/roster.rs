//! The students, their links, and each one's page.

use super::parts::{AdjustmentsForm, History, Row};
use crate::course::schedule::Schedule;
use crate::course::{NewLink, Newcomer, Person, PersonNumber, Refusal, link, roster};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, Path, Query, Ticked, WithFiles};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use std::collections::HashMap;
use sweepbox_basics::table::CsvStyle;
use sweepbox_basics::{Error, Result, Words, escape, say, text};
use sweepbox_grading::Upload;
use sweepbox_reports::html::with_code;

#[derive(Template)]
#[template(path = "students.html")]
struct Page<'a> {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    students: Vec<Listed>,
    typed: &'a str,
    error: Option<String>,
}

struct Listed {
    person: Person,
    counting: Option<Row>,
}

fn roster_page<'a>(visit: &Visit, typed: &'a str, error: Option<&Error>) -> Result<Page<'a>> {
    let words = visit.words();
    let course = visit.course();
    let schedule = course.settings()?.schedule;
    let counting = course.counting_submissions()?;
    let counting: HashMap<_, _> = counting.iter().map(|one| (one.person, one)).collect();
    let listed = |person: Person| {
        let row = |submission: &&_| {
            Row::of(
                submission,
                &schedule.extended(person.extension),
                visit,
                words,
            )
        };
        Listed {
            counting: counting.get(&person.number).map(row),
            person,
        }
    };
    Ok(Page {
        frame: Frame::of(visit),
        words,
        students: course.students()?.into_iter().map(listed).collect(),
        schedule,
        typed,
        error: error.map(|error| error.report(words)),
    })
}

pub async fn page(visit: Visit) -> Reply {
    reply::page(&roster_page(&visit, "", None)?)
}

#[derive(Template)]
#[template(path = "links.html")]
struct Links {
    frame: Frame,
    words: &'static Words,
    site_url: String,
    links: Vec<NewLink>,
    /// Of a list, those who were on the roster already.
    known: usize,
}

impl Links {
    fn url_of(&self, new: &NewLink) -> String {
        link(&self.site_url, &new.token)
    }

    /// The page itself holds the file, since the server keeps no link.
    fn csv_address(&self) -> String {
        let row = |link: &NewLink| {
            vec![
                escape::cell(&link.id),
                escape::cell(&link.name),
                self.url_of(link),
            ]
        };
        let csv = CsvStyle::Commas.write(&["id", "name", "link"], self.links.iter().map(row));
        format!("data:text/csv,{}", reply::percent_encoded(&csv))
    }
}

fn show_links(visit: &Visit, links: Vec<NewLink>, known: usize) -> Reply {
    reply::page(&Links {
        frame: Frame::of(visit),
        words: visit.words(),
        site_url: visit.site.url.clone(),
        links,
        known,
    })
}

fn newcomers(text: &str, files: &[Upload], words: &Words) -> Result<Vec<Newcomer>> {
    let typed = say!(words, "roster-typed-list");
    let files = files
        .iter()
        .map(|file| (escape::name(&file.name), &file.bytes[..]));
    let mut newcomers = Vec::new();
    for (name, bytes) in files.chain([(typed, text.as_bytes())]) {
        if !bytes.trim_ascii().is_empty() {
            newcomers.extend(roster::parse(&text::decode(bytes, &name)?, &name)?);
        }
    }
    if newcomers.is_empty() {
        return Err(Refusal::NoStudents.into());
    }
    Ok(newcomers)
}

#[derive(Deserialize)]
pub struct RosterForm {
    #[serde(default)]
    text: String,
}

pub async fn enrol(visit: Visit, WithFiles(form, files): WithFiles<RosterForm>) -> Reply {
    let newcomers = match newcomers(&form.text, &files, visit.words()) {
        Ok(newcomers) => newcomers,
        Err(error) => {
            return reply::refused_page(&roster_page(&visit, &form.text, Some(&error))?, &error);
        }
    };
    let listed = newcomers.len();
    let links = visit.course().enrol_the_new(newcomers)?;
    let known = listed - links.len();
    show_links(&visit, links, known)
}

pub async fn reissue(visit: Visit, Path(number): Path<PersonNumber>) -> Reply {
    let course = visit.course();
    show_links(
        &visit,
        course.reissue_links(vec![course.student(number)?])?,
        0,
    )
}

#[derive(Deserialize)]
pub struct ConfirmForm {
    #[serde(default)]
    confirm: Ticked,
}

pub async fn reissue_all(visit: Visit, Form(form): Form<ConfirmForm>) -> Reply {
    if !form.confirm.0 {
        return Err(Refusal::NotConfirmed.into());
    }
    let course = visit.course();
    show_links(&visit, course.reissue_links(course.students()?)?, 0)
}

#[derive(Template)]
#[template(path = "student.html")]
struct StudentPage {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    history: History,
    adjustments: AdjustmentsForm,
    was_saved: bool,
    student: Person,
}

pub async fn student(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Query(query): Query<AfterSaving>,
) -> Reply {
    let student = visit.course().student(number)?;
    reply::page(&StudentPage {
        frame: Frame::of(&visit),
        words: visit.words(),
        schedule: visit.course().settings()?.schedule,
        history: History::of(&student, &visit)?,
        adjustments: AdjustmentsForm::of(&student, &visit)?,
        was_saved: query.was_saved(),
        student,
    })
}

#[derive(Deserialize)]
pub struct ExtensionForm {
    #[serde(default)]
    until: String,
}

pub async fn extend(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(form): Form<ExtensionForm>,
) -> Reply {
    let course = visit.course();
    course.extend(&course.student(number)?, &form.until)?;
    reply::go_to(&format!("/students/{number}?saved"))
}

pub async fn remove(visit: Visit, Path(number): Path<PersonNumber>) -> Reply {
    let course = visit.course();
    course.remove(&course.student(number)?)?;
    reply::go_to("/students")
}
