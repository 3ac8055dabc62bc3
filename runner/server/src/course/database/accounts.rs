//! People as their platforms know them, and which of the course's people each one is.

use super::people::PersonNumber;
use crate::course::refusal::Refusal;
use crate::course::roster::checked_email;
use crate::lti::Identity;
use anyhow::Result;
use rusqlite::{Connection, Params, Row, params};
use sweepbox_basics::{Language, escape};

pub type AccountNumber = i64;

#[derive(Clone)]
pub struct Account {
    pub number: AccountNumber,
    /// These two say who it is. Nothing else does.
    pub issuer: String,
    pub sub: String,
    /// Each of these may be empty.
    pub name: String,
    pub email: String,
    pub sourced_id: String,
    /// Of their last launch.
    pub language: Option<Language>,
    /// `None` until the instructor says who they are.
    pub person: Option<PersonNumber>,
}

impl Account {
    pub(super) fn of_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        let language: Option<String> = row.get("language")?;
        Ok(Self {
            number: row.get("number")?,
            issuer: row.get("issuer")?,
            sub: row.get("sub")?,
            name: row.get("name")?,
            email: row.get("email")?,
            sourced_id: row.get("sourced_id")?,
            language: language.and_then(|code| code.parse().ok()),
            person: row.get("person")?,
        })
    }
}

/// That of `who`, with what is now said of them. What is left unsaid stays.
pub fn note(db: &Connection, issuer: &str, who: &Identity) -> Result<Account> {
    let email = who.email.as_deref().and_then(|it| checked_email(it).ok());
    let sourced_id = who.sourced_id.as_deref().map(escape::name);
    let mut change = db.prepare_cached(
        "INSERT INTO accounts (issuer, sub, name, email, sourced_id) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT (issuer, sub) DO UPDATE SET name = iif(?3 = '', name, ?3),
             email = iif(?4 = '', email, ?4), sourced_id = iif(?5 = '', sourced_id, ?5)
         RETURNING *",
    )?;
    let [email, sourced_id] = [email, sourced_id].map(Option::unwrap_or_default);
    let values = params![issuer, who.sub, who.name(), email, sourced_id];
    Ok(change.query_row(values, Account::of_row)?)
}

pub fn set_language(db: &Connection, account: AccountNumber, language: &Language) -> Result<()> {
    db.execute(
        "UPDATE accounts SET language = ? WHERE number = ?",
        params![language.to_string(), account],
    )?;
    Ok(())
}

pub fn set_person(
    db: &Connection,
    account: AccountNumber,
    person: Option<PersonNumber>,
) -> Result<()> {
    db.execute(
        "UPDATE accounts SET person = ?, enrolled_after = NULL WHERE number = ?",
        params![person, account],
    )?;
    Ok(())
}

/// The same, for a person who was added because of it.
pub fn set_new_person(db: &Connection, account: AccountNumber, person: PersonNumber) -> Result<()> {
    db.execute(
        "UPDATE accounts SET person = ?, enrolled_after = (SELECT coalesce(max(number), 0) FROM gradings)
         WHERE number = ?",
        [person, account],
    )?;
    Ok(())
}

/// Whether its person was added because of it, and has nothing else: they never came in,
/// nothing was decided of them, and no grading's files list them.
pub fn has_untouched_person(db: &Connection, account: AccountNumber) -> Result<bool> {
    let mut query = db.prepare_cached(
        "SELECT 1 FROM accounts JOIN people ON people.number = accounts.person
         WHERE accounts.number = ? AND NOT has_come_in
         AND enrolled_after = (SELECT coalesce(max(number), 0) FROM gradings)
         AND NOT EXISTS (SELECT 1 FROM accounts AS other WHERE other.person = people.number AND other.number != accounts.number)
         AND NOT EXISTS (SELECT 1 FROM participants WHERE participants.person = people.number)
         AND NOT EXISTS (SELECT 1 FROM log WHERE log.person = people.number)
         AND NOT EXISTS (SELECT 1 FROM adjustments WHERE adjustments.person = people.number)
         AND NOT EXISTS (SELECT 1 FROM worksheet_ids WHERE worksheet_ids.person = people.number)",
    )?;
    Ok(query.exists([account])?)
}

pub fn delete(db: &Connection, account: AccountNumber) -> Result<()> {
    db.execute("DELETE FROM accounts WHERE number = ?", [account])?;
    Ok(())
}

/// Those that are nobody, and that no accepted course lists.
pub fn delete_those_nobody_needs(db: &Connection) -> Result<()> {
    db.execute(
        "DELETE FROM accounts WHERE person IS NULL
         AND NOT EXISTS (SELECT 1 FROM memberships WHERE account = number AND NOT has_left)",
        [],
    )?;
    Ok(())
}

pub fn with_number(db: &Connection, number: AccountNumber) -> Result<Account> {
    let found = all_where(db, "number = ?", [number])?.pop();
    Ok(found.ok_or(Refusal::NotFound)?)
}

pub fn with_sub(db: &Connection, issuer: &str, sub: &str) -> Result<Option<Account>> {
    Ok(all_where(db, "issuer = ? AND sub = ?", [issuer, sub])?.pop())
}

pub fn of_person(db: &Connection, person: PersonNumber) -> Result<Vec<Account>> {
    all_where(db, "person = ?", [person])
}

/// Those that are nobody yet.
pub fn waiting(db: &Connection) -> Result<Vec<Account>> {
    all_where(db, "person IS NULL", [])
}

pub fn all(db: &Connection) -> Result<Vec<Account>> {
    all_where(db, "true", [])
}

/// Those that are in no accepted course.
pub fn adrift(db: &Connection) -> Result<Vec<Account>> {
    all_where(db, "number NOT IN (SELECT account FROM memberships)", [])
}

/// `condition` is one of our own, in SQL.
fn all_where(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<Account>> {
    let mut query = db.prepare_cached(&format!("SELECT * FROM accounts WHERE {condition}"))?;
    let all = query.query_map(values, Account::of_row)?;
    Ok(all.collect::<Result<_, _>>()?)
}
