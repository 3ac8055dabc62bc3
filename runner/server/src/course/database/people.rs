//! The staff and the students, and their links.

use crate::course::refusal::Refusal;
use crate::course::roster::Newcomer;
use anyhow::Result;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use serde::{Deserialize, Serialize};
use sweepbox_basics::table::fold;
use sweepbox_basics::{secret, sha256_hex, worded};

pub type PersonNumber = i64;

/// The first instructor. The command line can give them a new link, so they always stay one.
pub const INSTRUCTOR: PersonNumber = 1;
pub const MOST_STUDENTS: usize = 10_000;

worded! {
    #[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Role: Phrase(words) {
        Student => "role-student",
        Assistant => "role-assistant",
        Instructor => "role-instructor",
        /// No longer of the staff. They are kept for what the log says of them.
        Former => "role-former",
    }
}

impl Role {
    pub fn named(name: &str) -> Option<Self> {
        let all = [
            Self::Student,
            Self::Assistant,
            Self::Instructor,
            Self::Former,
        ];
        all.into_iter().find(|role| role.name() == name)
    }

    /// In the database, and in the API.
    pub fn name(self) -> &'static str {
        match self {
            Self::Student => "student",
            Self::Assistant => "assistant",
            Self::Instructor => "instructor",
            Self::Former => "former",
        }
    }
}

impl FromSql for Role {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Self::named(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}

#[derive(Clone)]
pub struct Person {
    pub number: PersonNumber,
    pub role: Role,
    /// Empty for staff.
    pub id: String,
    /// The first instructor's may be empty.
    pub name: String,
    /// May be empty.
    pub email: String,
    pub pseudonym: String,
    /// Whether they have asked for anything since opening their link.
    pub has_come_in: bool,
}

impl Person {
    pub fn is_instructor(&self) -> bool {
        self.role == Role::Instructor
    }

    pub fn is_staff(&self) -> bool {
        matches!(self.role, Role::Instructor | Role::Assistant)
    }

    pub fn is_first_instructor(&self) -> bool {
        self.number == INSTRUCTOR
    }

    pub(super) fn of_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            number: row.get("number")?,
            role: row.get("role")?,
            id: row.get::<_, Option<String>>("id")?.unwrap_or_default(),
            name: row.get("name")?,
            email: row.get("email")?,
            pseudonym: row.get("pseudonym")?,
            has_come_in: row.get("has_come_in")?,
        })
    }
}

/// The order of every list of people.
pub fn name_order(person: &Person) -> (String, String) {
    (fold(&person.name), person.id.clone())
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

pub fn with_email(db: &Connection, email: &str) -> Result<Option<Person>> {
    one_where(db, "email != '' AND email = ? COLLATE NOCASE", [email])
}

pub fn with_token(db: &Connection, token: &str) -> Result<Option<Person>> {
    one_where(db, "token_hash = ?", [sha256_hex(token)])
}

/// In name order.
pub fn students(db: &Connection) -> Result<Vec<Person>> {
    all_where(db, "role = 'student'", [])
}

pub fn staff(db: &Connection) -> Result<Vec<Person>> {
    all_where(db, "role IN ('instructor', 'assistant')", [])
}

/// Those who have no account of that platform's.
pub fn students_unknown_to(db: &Connection, issuer: &str) -> Result<Vec<Person>> {
    let condition = "role = 'student' AND NOT EXISTS
                     (SELECT 1 FROM accounts WHERE person = people.number AND issuer = ?)";
    all_where(db, condition, [issuer])
}

fn all_where(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<Person>> {
    let mut query = db.prepare_cached(&format!("SELECT * FROM people WHERE {condition}"))?;
    let people = query.query_map(values, Person::of_row)?;
    let mut people = people.collect::<Result<Vec<_>, _>>()?;
    people.sort_by_cached_key(name_order);
    Ok(people)
}

pub fn count_students(db: &Connection) -> Result<usize> {
    let count: u32 = db.query_row("SELECT count(id) FROM people", [], |row| row.get(0))?;
    Ok(count as usize)
}

pub fn has_instructor(db: &Connection) -> Result<bool> {
    Ok(one_where(db, "number = ?", [INSTRUCTOR])?.is_some())
}

/// Returns the token of the instructor's link, unless the course already has an instructor.
pub fn add_instructor(db: &Connection) -> Result<Option<String>> {
    if has_instructor(db)? {
        return Ok(None);
    }
    let token = secret()?;
    db.execute(
        "INSERT INTO people (number, role, name, pseudonym, token_hash) VALUES (?, 'instructor', '', '', ?)",
        params![INSTRUCTOR, sha256_hex(&token)],
    )?;
    Ok(Some(token))
}

/// Their `token` is kept only as a hash.
pub fn enrol(db: &Connection, newcomer: &Newcomer, token: &str) -> Result<Person> {
    let Newcomer { id, name, email } = newcomer;
    if with_id(db, id)?.is_some() {
        return Err(Refusal::IdTaken { id: id.clone() }.into());
    }
    db.execute(
        "INSERT INTO people (id, folded_id, name, email, pseudonym, token_hash) VALUES (?, ?, ?, ?, ?, ?)",
        params![id, id.to_lowercase(), name, email, free_pseudonym(db)?, sha256_hex(token)],
    )?;
    with_number(db, db.last_insert_rowid())
}

pub fn add_to_staff(db: &Connection, name: &str, role: Role, token: &str) -> Result<Person> {
    db.execute(
        "INSERT INTO people (role, name, pseudonym, token_hash) VALUES (?, ?, ?, ?)",
        params![role.name(), name, free_pseudonym(db)?, sha256_hex(token)],
    )?;
    with_number(db, db.last_insert_rowid())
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

/// Stores their role, their name and their email.
pub fn save(db: &Connection, person: &Person) -> Result<()> {
    db.execute(
        "UPDATE people SET role = ?, name = ?, email = ? WHERE number = ?",
        params![person.role.name(), person.name, person.email, person.number],
    )?;
    Ok(())
}

pub fn note_coming_in(db: &Connection, person: PersonNumber) -> Result<()> {
    db.execute(
        "UPDATE people SET has_come_in = 1 WHERE number = ?",
        [person],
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
/// Returns whether `token` is new.
pub fn reissue(db: &Connection, person: PersonNumber, token: &str) -> Result<bool> {
    let changed = db.execute(
        "UPDATE people SET token_hash = ?1 WHERE number = ?2 AND token_hash != ?1",
        params![sha256_hex(token), person],
    )?;
    if changed > 0 {
        db.execute("DELETE FROM sessions WHERE person = ?", [person])?;
    }
    Ok(changed > 0)
}

/// They get a token that nobody knows.
pub fn shut_out(db: &Connection, person: PersonNumber) -> Result<()> {
    reissue(db, person, &secret()?).map(drop)
}

/// With every row that is theirs. They must have no submissions left.
pub fn delete(db: &Connection, person: PersonNumber) -> Result<()> {
    db.execute("DELETE FROM people WHERE number = ?", [person])?;
    Ok(())
}
