//! The instructor and the students, and their links.

use crate::course::refusal::Refusal;
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use sweepbox_basics::table::fold;
use sweepbox_basics::{escape, secret, sha256_hex};
use sweepbox_grading::{Cells, ROSTER};
use unicode_normalization::UnicodeNormalization;

pub type PersonNumber = i64;

pub const INSTRUCTOR: PersonNumber = 1;
const MOST_STUDENTS: usize = 10_000;
const LONGEST_ID: usize = 64;
const LONGEST_NAME: usize = 120;

#[derive(Clone)]
pub struct Person {
    pub number: PersonNumber,
    /// This and the name are empty for the instructor.
    pub id: String,
    pub name: String,
    pub pseudonym: String,
    /// Their own deadline.
    pub extension: Option<Moment>,
    /// The submission that counts, if it is not to be the latest.
    pub chosen: Option<i64>,
}

impl Person {
    pub fn is_instructor(&self) -> bool {
        self.number == INSTRUCTOR
    }

    fn of_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            number: row.get("number")?,
            id: row.get::<_, Option<String>>("id")?.unwrap_or_default(),
            name: row.get("name")?,
            pseudonym: row.get("pseudonym")?,
            extension: row.get("extension")?,
            chosen: row.get("chosen")?,
        })
    }
}

/// A student to enrol, whose id and name have been checked.
pub struct Newcomer {
    pub id: String,
    pub name: String,
}

impl Newcomer {
    pub fn new(id: &str, name: &str) -> Result<Self, Refusal> {
        let id: String = id.trim().nfc().collect();
        // An export has a folder of this name.
        let is_fit = id.starts_with(char::is_alphanumeric)
            && id
                .chars()
                .all(|c| c.is_alphanumeric() || "._@-".contains(c))
            && !id.ends_with('.')
            && id.len() <= LONGEST_ID
            && !id.eq_ignore_ascii_case(ROSTER);
        if !is_fit {
            return Err(Refusal::BadId {
                id: escape::name(&id),
                most: LONGEST_ID,
            });
        }
        let name = Vec::from_iter(name.split_whitespace()).join(" ");
        let name: String = name.nfc().collect();
        if name.is_empty() || name.chars().count() > LONGEST_NAME {
            return Err(Refusal::BadName { most: LONGEST_NAME });
        }
        let name = escape::line(&name);
        Ok(Self { id, name })
    }
}

pub fn link(url: &str, token: &str) -> String {
    format!("{url}/join/{token}")
}

/// `condition` is one of our own, in SQL.
pub fn one_where(db: &Connection, condition: &str, values: impl Params) -> Result<Option<Person>> {
    let mut query = db.prepare_cached(&format!("SELECT * FROM people WHERE {condition}"))?;
    Ok(query.query_row(values, Person::of_row).optional()?)
}

pub fn with_number(db: &Connection, number: PersonNumber) -> Result<Person> {
    Ok(one_where(db, "number = ?", [number])?.ok_or(Refusal::NotFound)?)
}

/// In any letter case.
pub fn with_id(db: &Connection, id: &str) -> Result<Option<Person>> {
    one_where(db, "folded_id = ?", [id.to_lowercase()])
}

pub fn with_token(db: &Connection, token: &str) -> Result<Option<Person>> {
    one_where(db, "token_hash = ?", [sha256_hex(token)])
}

/// In name order.
pub fn students(db: &Connection) -> Result<Vec<Person>> {
    let mut query = db.prepare_cached("SELECT * FROM people WHERE id IS NOT NULL")?;
    let students = query.query_map([], Person::of_row)?;
    let mut students = students.collect::<Result<Vec<_>, _>>()?;
    students.sort_by_cached_key(|student| (fold(&student.name), student.id.clone()));
    Ok(students)
}

pub fn count_students(db: &Connection) -> Result<usize> {
    let count: u32 = db.query_row("SELECT count(id) FROM people", [], |row| row.get(0))?;
    Ok(count as usize)
}

pub fn has_instructor(db: &Connection) -> Result<bool> {
    Ok(one_where(db, "number = ?", [INSTRUCTOR])?.is_some())
}

/// Returns their token, unless the course already has its instructor.
pub fn add_instructor(db: &Connection) -> Result<Option<String>> {
    let token = secret()?;
    let added = db.execute(
        "INSERT OR IGNORE INTO people (number, name, pseudonym, token_hash) VALUES (?, '', '', ?)",
        params![INSTRUCTOR, sha256_hex(&token)],
    )?;
    Ok((added == 1).then_some(token))
}

/// Returns their token, which is kept only as a hash.
pub fn enrol(db: &Connection, Newcomer { id, name }: &Newcomer) -> Result<String> {
    if with_id(db, id)?.is_some() {
        return Err(Refusal::IdTaken { id: id.clone() }.into());
    }
    if count_students(db)? >= MOST_STUDENTS {
        return Err(Refusal::RosterFull {
            most: MOST_STUDENTS,
        }
        .into());
    }
    let token = secret()?;
    db.execute(
        "INSERT INTO people (id, folded_id, name, pseudonym, token_hash) VALUES (?, ?, ?, ?, ?)",
        params![
            id,
            id.to_lowercase(),
            name,
            free_pseudonym(db)?,
            sha256_hex(&token)
        ],
    )?;
    Ok(token)
}

fn free_pseudonym(db: &Connection) -> Result<String> {
    loop {
        let pseudonym = format!("robot-{}", &secret()?[..5]);
        if one_where(db, "pseudonym = ?", [&pseudonym])?.is_none() {
            return Ok(pseudonym);
        }
    }
}

/// Returns a new token. The old one stops working, and so does every session that it began.
pub fn reissue(db: &Connection, person: PersonNumber) -> Result<String> {
    let token = secret()?;
    db.execute(
        "UPDATE people SET token_hash = ? WHERE number = ?",
        params![sha256_hex(&token), person],
    )?;
    db.execute("DELETE FROM sessions WHERE person = ?", [person])?;
    Ok(token)
}

/// Only of someone who has handed in nothing: a receipt is never taken back.
pub fn remove(db: &Connection, person: PersonNumber) -> Result<()> {
    let removed = db.execute(
        "DELETE FROM people WHERE number = ?1
         AND NOT EXISTS (SELECT 1 FROM submissions WHERE person = ?1)",
        [person],
    )?;
    if removed == 0 {
        return Err(Refusal::HasSubmissions.into());
    }
    Ok(())
}

pub fn set_extension(db: &Connection, person: PersonNumber, until: Option<Moment>) -> Result<()> {
    db.execute(
        "UPDATE people SET extension = ? WHERE number = ?",
        params![until, person],
    )?;
    Ok(())
}

pub fn adjustments(db: &Connection, person: PersonNumber) -> Result<Cells> {
    let mut query = db.prepare_cached("SELECT adjustments FROM people WHERE number = ?")?;
    let json: String = query.query_row([person], |row| row.get(0))?;
    Ok(serde_json::from_str(&json)?)
}

pub fn set_adjustments(db: &Connection, person: PersonNumber, cells: &Cells) -> Result<()> {
    let change = "UPDATE people SET adjustments = ? WHERE number = ?";
    db.execute(change, params![serde_json::to_string(cells)?, person])?;
    Ok(())
}
