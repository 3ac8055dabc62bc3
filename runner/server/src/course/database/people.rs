//! The instructor and the students, and their links.

use crate::course::refusal::Refusal;
use crate::course::roster::Newcomer;
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use sweepbox_basics::table::fold;
use sweepbox_basics::{secret, sha256_hex};

pub type PersonNumber = i64;

pub const INSTRUCTOR: PersonNumber = 1;
pub const MOST_STUDENTS: usize = 10_000;

#[derive(Clone)]
pub struct Person {
    pub number: PersonNumber,
    /// This and the name are empty for the instructor.
    pub id: String,
    pub name: String,
    /// May be empty.
    pub email: String,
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
            email: row.get("email")?,
            pseudonym: row.get("pseudonym")?,
            extension: row.get("extension")?,
            chosen: row.get("chosen")?,
        })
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
    if has_instructor(db)? {
        return Ok(None);
    }
    let token = secret()?;
    db.execute(
        "INSERT INTO people (number, name, pseudonym, token_hash) VALUES (?, '', '', ?)",
        params![INSTRUCTOR, sha256_hex(&token)],
    )?;
    Ok(Some(token))
}

/// Their `token` is kept only as a hash.
pub fn enrol(db: &Connection, newcomer: &Newcomer, token: &str) -> Result<()> {
    let Newcomer { id, name, email } = newcomer;
    if with_id(db, id)?.is_some() {
        return Err(Refusal::IdTaken { id: id.clone() }.into());
    }
    db.execute(
        "INSERT INTO people (id, folded_id, name, email, pseudonym, token_hash) VALUES (?, ?, ?, ?, ?, ?)",
        params![id, id.to_lowercase(), name, email, free_pseudonym(db)?, sha256_hex(token)],
    )?;
    Ok(())
}

/// For the end of a change that enrols.
pub fn refuse_if_too_many(db: &Connection) -> Result<()> {
    if count_students(db)? > MOST_STUDENTS {
        return Err(Refusal::RosterFull {
            most: MOST_STUDENTS,
        }
        .into());
    }
    Ok(())
}

pub fn set_email(db: &Connection, person: PersonNumber, email: &str) -> Result<()> {
    db.execute(
        "UPDATE people SET email = ? WHERE number = ?",
        params![email, person],
    )?;
    Ok(())
}

fn free_pseudonym(db: &Connection) -> Result<String> {
    loop {
        let pseudonym = format!("robot-{}", &secret()?[..5]);
        if one_where(db, "pseudonym = ?", [&pseudonym])?.is_none() {
            return Ok(pseudonym);
        }
    }
}

/// The old token stops working, and so does every session that it began.
pub fn reissue(db: &Connection, person: PersonNumber, token: &str) -> Result<()> {
    let changed = db.execute(
        "UPDATE people SET token_hash = ?1 WHERE number = ?2 AND token_hash != ?1",
        params![sha256_hex(token), person],
    )?;
    if changed > 0 {
        db.execute("DELETE FROM sessions WHERE person = ?", [person])?;
    }
    Ok(())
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
