//! Adding a list's students to the roster, and finding those who are on it already.

use super::assignment::Assignment;
use super::database::log::{self, Act, Subject};
use super::database::people::{self, Person};
use super::database::worksheet_ids::{self, WorksheetId};
use super::deed::Deed;
use super::links::Issue;
use super::refusal::Refusal;
use super::roster::{self, Listed, Match, Newcomer};
use super::state::Course;
use super::teams::{self, Consent, TypedTeam};
use rusqlite::Connection;
use std::collections::{BTreeMap, HashMap, HashSet};
use sweepbox_basics::{BadInput, Result, escape};

/// A list, and what the instructor has said of it.
pub struct Enrolment<'a> {
    pub rows: &'a [Listed],
    /// By the index of a row that was asked about: the id of the student whom it stands for.
    /// Nothing means someone new.
    pub answers: HashMap<usize, String>,
    /// Given if its groups are to take the place of the assignment's teams.
    pub teams: Option<Consent>,
    /// For the links.
    pub key: &'a str,
}

fn matches(
    db: &Connection,
    assignment: &Assignment,
    rows: &[Listed],
) -> anyhow::Result<Vec<Match>> {
    let earlier = worksheet_ids::of_assignment(db, assignment.number)?;
    Ok(roster::match_rows(rows, &people::students(db)?, &earlier))
}

fn worksheet_id(assignment: &Assignment, row: &Listed, student: &Person) -> WorksheetId {
    WorksheetId {
        assignment: assignment.number,
        id: row.student.id.clone(),
        name: row.student.name.clone(),
        person: student.number,
        is_confirmed: false,
    }
}

fn unclear(row: &Listed) -> anyhow::Error {
    let name = escape::name(&row.student.name);
    at(row, Refusal::UnclearStudent { name })
}

fn at(row: &Listed, refusal: Refusal) -> anyhow::Error {
    sweepbox_basics::Error::from(BadInput::at(&row.file, row.line, refusal)).into()
}

impl Course {
    /// One for each of `rows`.
    pub fn match_rows(&self, assignment: &Assignment, rows: &[Listed]) -> Result<Vec<Match>> {
        self.read(|db| matches(db, assignment, rows))
    }

    /// Returns the student of each row. Whoever is on the roster already only gains an email
    /// that they lacked, so a longer list can be given again.
    pub fn enrol_all(
        &self,
        assignment: &Assignment,
        enrolment: &Enrolment<'_>,
        act: Act,
    ) -> Result<Vec<Person>> {
        let students = self.write(|db| {
            let students = enrol_all(db, assignment, enrolment, act)?;
            if let Some(consent) = &enrolment.teams {
                let groups = groups(enrolment.rows, &students);
                teams::replace(db, assignment.number, &groups, consent, act)?;
            }
            Ok(students)
        })?;
        assignment.forget_leaderboard();
        Ok(students)
    }
}

fn enrol_all(
    db: &Connection,
    assignment: &Assignment,
    enrolment: &Enrolment<'_>,
    act: Act,
) -> anyhow::Result<Vec<Person>> {
    let Enrolment {
        rows, answers, key, ..
    } = enrolment;
    let issue = Issue::of(db, key)?;
    let listed_ids = HashSet::from_iter(rows.iter().map(|row| row.student.id.to_lowercase()));
    let before = people::count_students(db)?;
    let mut students = Vec::new();
    let mut found = HashSet::new();
    let mut asked = Vec::new();
    for (index, (row, found_as)) in rows.iter().zip(matches(db, assignment, rows)?).enumerate() {
        let was_asked = found_as.is_asked();
        let is_new = matches!(found_as, Match::New);
        let known = match found_as {
            Match::Confirmed(before) => match answers.get(&index) {
                // A form that is sent again meets the newcomer whom it enrolled.
                Some(id) if !issue.has_gone_to(db, &before)? => {
                    reconsidered(db, row, before, id.trim())?
                }
                _ => Some(before),
            },
            Match::Known(student) => Some(with_email(db, student, row)?),
            Match::HasTheId(student) => Some(student),
            Match::New => None,
            Match::Unclear { .. } => {
                let answer = answers.get(&index).ok_or_else(|| unclear(row))?;
                answered(db, row, answer.trim())?
            }
        };
        let student = match known {
            Some(student) => student,
            None => {
                let newcomer = with_free_id(db, &row.student, &listed_ids)?;
                people::enrol(db, &newcomer, &issue.token_for(&newcomer.id))?
            }
        };
        if !found.insert(student.number) {
            return Err(at(row, Refusal::TwoRowsOfOne { id: student.id }));
        }
        if row.is_of_a_worksheet() {
            // Nothing else may tell of a newcomer who was given another id.
            let is_confirmed = was_asked || (is_new && student.id != row.student.id);
            let kept = WorksheetId {
                is_confirmed,
                ..worksheet_id(assignment, row, &student)
            };
            worksheet_ids::keep(db, &kept)?;
        }
        asked.extend(was_asked.then_some(index));
        students.push(student);
    }
    // Only now is each email free, since two namesakes may have changed places.
    for index in asked {
        let student = people::with_number(db, students[index].number)?;
        students[index] = with_email(db, student, &rows[index])?;
    }
    people::refuse_if_too_many(db)?;
    let count = people::count_students(db)? - before;
    if count > 0 {
        log::add(db, act, Subject::course(), Deed::Enrolled { count })?;
    }
    Ok(students)
}

fn answered(db: &Connection, row: &Listed, id: &str) -> anyhow::Result<Option<Person>> {
    if id.is_empty() {
        return Ok(None);
    }
    let unknown = || {
        at(
            row,
            Refusal::UnknownStudent {
                id: escape::name(id),
            },
        )
    };
    Ok(Some(people::with_id(db, id)?.ok_or_else(unknown)?))
}

/// Of a row that was confirmed for `before`. If it is another's after all, so is its email.
fn reconsidered(
    db: &Connection,
    row: &Listed,
    mut before: Person,
    id: &str,
) -> anyhow::Result<Option<Person>> {
    let student = answered(db, row, id)?;
    let is_another = student
        .as_ref()
        .is_none_or(|one| one.number != before.number);
    if is_another && before.email.eq_ignore_ascii_case(&row.student.email) {
        before.email.clear();
        people::save(db, &before)?;
    }
    Ok(student)
}

fn with_email(db: &Connection, mut student: Person, row: &Listed) -> anyhow::Result<Person> {
    if student.email.is_empty() && !row.student.email.is_empty() {
        student.email.clone_from(&row.student.email);
        people::save(db, &student)?;
    }
    Ok(student)
}

/// A participant's number may be the id that another assignment's worksheet gave to someone else.
fn with_free_id(
    db: &Connection,
    listed: &Newcomer,
    listed_ids: &HashSet<String>,
) -> anyhow::Result<Newcomer> {
    let mut newcomer = listed.clone();
    let others = (2..).map(|copy| format!("{}-{copy}", listed.id));
    let mut others = others.filter(|id| !listed_ids.contains(&id.to_lowercase()));
    while people::with_id(db, &newcomer.id)?.is_some() {
        newcomer.id = others.next().expect("the numbers are endless");
    }
    Ok(newcomer)
}

fn groups(rows: &[Listed], students: &[Person]) -> Vec<TypedTeam> {
    let mut groups: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (row, student) in rows
        .iter()
        .zip(students)
        .filter(|(row, _)| !row.group.is_empty())
    {
        groups
            .entry(&row.group)
            .or_default()
            .push(student.id.clone());
    }
    let team = |(name, members): (&str, _)| TypedTeam {
        name: name.into(),
        members,
    };
    groups.into_iter().map(team).collect()
}

/// The id of the student whom each row of a worksheet surely stands for, by the row's id.
/// A row that may stand for one stops it, since that student's mark would not be sent.
pub(super) fn students_of_worksheet(
    db: &Connection,
    assignment: &Assignment,
    rows: &[Listed],
) -> anyhow::Result<HashMap<String, String>> {
    let mut students = HashMap::new();
    for (row, found) in rows.iter().zip(matches(db, assignment, rows)?) {
        let student = match found {
            Match::Known(student) => {
                worksheet_ids::keep(db, &worksheet_id(assignment, row, &student))?;
                student
            }
            Match::Confirmed(student) => student,
            Match::Unclear { .. } => return Err(unclear(row)),
            Match::HasTheId(_) | Match::New => continue,
        };
        students.insert(row.student.id.clone(), student.id);
    }
    Ok(students)
}
