//! The list of students, and adding to it.

use super::links::{self, Key};
use super::parts::Row;
use crate::course::roster::{self, Newcomer, Roster};
use crate::course::schedule::Schedule;
use crate::course::{Person, Refusal};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, WithFiles};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use std::collections::{HashMap, HashSet};
use sweepbox_basics::{Error, Result, Words, escape, say, secret, text};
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
    /// For new links.
    key: String,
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
        key: secret()?,
        typed,
        error: error.map(|error| error.report(words)),
    })
}

pub async fn page(visit: Visit) -> Reply {
    reply::page(&roster_page(&visit, "", None)?)
}

#[derive(Deserialize)]
pub struct RosterForm {
    #[serde(default)]
    text: String,
}

/// What was understood of a list, before anyone is enrolled.
#[derive(Template)]
#[template(path = "preview.html")]
struct Preview {
    frame: Frame,
    words: &'static Words,
    rows: Vec<Understood>,
    passed_over: Vec<String>,
    /// JSON, for the form that enrols them.
    students: String,
    key: String,
}

struct Understood {
    student: Newcomer,
    /// The name that their id has on the roster, if it is there already.
    known_as: Option<String>,
}

impl Preview {
    fn count_new(&self) -> usize {
        self.rows
            .iter()
            .filter(|row| row.known_as.is_none())
            .count()
    }
}

fn read_all(text: &str, files: &[Upload], words: &Words) -> Result<Roster> {
    let typed = say!(words, "roster-typed-list");
    let files = files
        .iter()
        .map(|file| (escape::name(&file.name), &file.bytes[..]));
    let mut all = Roster::default();
    for (name, bytes) in files.chain([(typed, text.as_bytes())]) {
        if !bytes.trim_ascii().is_empty() {
            let Roster {
                students,
                passed_over,
            } = roster::parse(&text::decode(bytes, &name)?, &name)?;
            all.students.extend(students);
            all.passed_over.extend(passed_over);
        }
    }
    let mut seen = HashSet::new();
    match all
        .students
        .iter()
        .find(|one| !seen.insert(one.id.to_lowercase()))
    {
        Some(again) => Err(Refusal::RepeatedId {
            id: again.id.clone(),
        }
        .into()),
        None if all.students.is_empty() => Err(Refusal::NoStudents.into()),
        None => Ok(all),
    }
}

pub async fn preview(visit: Visit, WithFiles(form, files): WithFiles<RosterForm>) -> Reply {
    let roster = match read_all(&form.text, &files, visit.words()) {
        Ok(roster) => roster,
        Err(error) => {
            return reply::refused_page(&roster_page(&visit, &form.text, Some(&error))?, &error);
        }
    };
    let students = serde_json::to_string(&roster.students).map_err(Error::internal)?;
    let understood = |student: Newcomer| {
        let known_as = visit
            .course()
            .student_with_id(&student.id)?
            .map(|known| known.name);
        Ok(Understood { student, known_as })
    };
    reply::page(&Preview {
        frame: Frame::of(&visit),
        words: visit.words(),
        rows: roster
            .students
            .into_iter()
            .map(understood)
            .collect::<Result<_>>()?,
        passed_over: roster.passed_over,
        students,
        key: secret()?,
    })
}

#[derive(Deserialize)]
pub struct EnrolForm {
    students: String,
    key: Key,
}

pub async fn enrol(visit: Visit, Form(form): Form<EnrolForm>) -> Reply {
    let sent: Vec<Newcomer> =
        serde_json::from_str(&form.students).map_err(|_| Refusal::Malformed)?;
    let students = sent
        .iter()
        .map(Newcomer::checked)
        .collect::<Result<Vec<_>, _>>()?;
    visit.course().enrol_the_new(&students, &form.key.0)?;
    links::go_to_page(&form.key)
}
