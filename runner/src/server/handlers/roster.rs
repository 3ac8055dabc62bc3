//! The students, their links, and each one's page.

use super::parts::{AdjustmentsForm, History, Row, named_student};
use crate::basics::{escape, table::CsvStyle, text};
use crate::classroom::people::{self, Newcomer, Person};
use crate::classroom::schedule::Schedule;
use crate::classroom::{roster, settings, submissions};
use crate::errors::{Error, Refusal, Result};
use crate::reports::html::with_code;
use crate::reports::language::{Words, say};
use crate::reports::wording::error_report;
use crate::server::frame::Frame;
use crate::server::reply;
use crate::server::visit::Visit;
use askama::Template;
use axum::response::Response;
use std::collections::HashMap;

#[derive(Template)]
#[template(path = "server/students.html")]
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

fn roster_page<'a>(visit: &'a Visit, error: Option<&Error>) -> Result<Page<'a>> {
    let words = visit.words();
    let room = visit.room();
    let schedule = room.db.read(settings::load)?.schedule;
    let counting = room
        .db
        .read(|db| submissions::counting(db, &room.assignment().key))?;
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
        students: room
            .db
            .read(people::students)?
            .into_iter()
            .map(listed)
            .collect(),
        schedule,
        typed: visit.field("text"),
        error: error.map(|error| error_report(error, words)),
    })
}

pub fn page(visit: &Visit) -> Result<Response> {
    reply::page(&roster_page(visit, None)?)
}

#[derive(Template)]
#[template(path = "server/links.html")]
struct Links {
    frame: Frame,
    words: &'static Words,
    links: Vec<Link>,
    /// Of a list, those who were on the roster already.
    known: usize,
}

struct Link {
    id: String,
    name: String,
    url: String,
}

impl Link {
    fn new(id: &str, name: &str, token: &str, visit: &Visit) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            url: people::link(&visit.site.url, token),
        }
    }
}

impl Links {
    /// The page itself holds the file, since the server keeps no link.
    fn csv_address(&self) -> String {
        let row = |link: &Link| {
            vec![
                escape::cell(&link.id),
                escape::cell(&link.name),
                link.url.clone(),
            ]
        };
        let csv = CsvStyle::Commas.write(&["id", "name", "link"], self.links.iter().map(row));
        format!("data:text/csv,{}", reply::percent_encoded(&csv))
    }
}

fn show_links(visit: &Visit, links: Vec<Link>, known: usize) -> Result<Response> {
    reply::page(&Links {
        frame: Frame::of(visit),
        words: visit.words(),
        links,
        known,
    })
}

fn newcomers(visit: &Visit) -> Result<Vec<Newcomer>> {
    let typed = say!(visit.words(), "roster-typed-list");
    let files = visit
        .form
        .files
        .iter()
        .map(|file| (escape::name(&file.name), &file.bytes[..]));
    let mut newcomers = Vec::new();
    for (name, bytes) in files.chain([(typed, visit.field("text").as_bytes())]) {
        if !bytes.trim_ascii().is_empty() {
            newcomers.extend(roster::parse(&text::decode(bytes, &name)?, &name)?);
        }
    }
    if newcomers.is_empty() {
        return Err(Refusal::NoStudents.into());
    }
    Ok(newcomers)
}

/// Whoever is on the roster already stays as they are, so a longer list can be given again.
pub fn enrol(visit: &Visit) -> Result<Response> {
    let newcomers = match newcomers(visit) {
        Ok(newcomers) => newcomers,
        Err(error) => return reply::refused_page(&roster_page(visit, Some(&error))?, &error),
    };
    let links = visit.room().db.write(|db| {
        let mut links = Vec::new();
        for newcomer in &newcomers {
            if people::with_id(db, &newcomer.id)?.is_none() {
                let token = people::enrol(db, newcomer)?;
                links.push(Link::new(&newcomer.id, &newcomer.name, &token, visit));
            }
        }
        Ok(links)
    })?;
    let known = newcomers.len() - links.len();
    show_links(visit, links, known)
}

fn reissue_for(students: &[Person], visit: &Visit) -> Result<Response> {
    let links = visit.room().db.write(|db| {
        let link = |one: &Person| {
            Ok(Link::new(
                &one.id,
                &one.name,
                &people::reissue(db, one.number)?,
                visit,
            ))
        };
        students.iter().map(link).collect()
    })?;
    show_links(visit, links, 0)
}

pub fn reissue(visit: &Visit) -> Result<Response> {
    reissue_for(&[named_student(visit)?], visit)
}

pub fn reissue_all(visit: &Visit) -> Result<Response> {
    if !visit.is_ticked("confirm") {
        return Err(Refusal::NotConfirmed.into());
    }
    reissue_for(&visit.room().db.read(people::students)?, visit)
}

#[derive(Template)]
#[template(path = "server/student.html")]
struct StudentPage {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    history: History,
    adjustments: AdjustmentsForm,
    was_saved: bool,
    student: Person,
}

pub fn student(visit: &Visit) -> Result<Response> {
    let student = named_student(visit)?;
    reply::page(&StudentPage {
        frame: Frame::of(visit),
        words: visit.words(),
        schedule: visit.room().db.read(settings::load)?.schedule,
        history: History::of(&student, visit)?,
        adjustments: AdjustmentsForm::of(&student, visit)?,
        was_saved: visit.query("saved").is_some(),
        student,
    })
}

pub fn extend(visit: &Visit) -> Result<Response> {
    let number = named_student(visit)?.number;
    visit.room().db.write(|db| {
        let until = settings::load(db)?
            .schedule
            .moment_of(visit.field("until"))?;
        people::set_extension(db, number, until)
    })?;
    reply::go_to(&format!("/students/{number}?saved"))
}

pub fn remove(visit: &Visit) -> Result<Response> {
    let number = named_student(visit)?.number;
    visit.room().db.write(|db| people::remove(db, number))?;
    reply::go_to("/students")
}
