//! What a link or a launch is exchanged for. A link keeps working, so a mail scanner cannot use it up.

use super::contexts::ContextNumber;
use super::people::{self, Person, PersonNumber};
use crate::course::schedule::{DAY, Moment};
use anyhow::Result;
use rusqlite::{Connection, params};
use sweepbox_basics::sha256_hex;

pub const SESSION_LIFETIME: Moment = 120 * DAY;
/// Another is a click away, and so the platform soon has its say on who may come in.
pub const LAUNCHED_SESSION_LIFETIME: Moment = DAY;
/// For each person and each way in. A new one ends the oldest.
const MOST: u32 = 20;

/// Its `key` is kept only as a hash. `context` is given if a launch begins it.
pub fn begin(
    db: &Connection,
    person: PersonNumber,
    key: &str,
    context: Option<ContextNumber>,
    now: Moment,
) -> Result<()> {
    db.execute(
        "INSERT INTO sessions VALUES (?, ?, ?, ?)",
        params![sha256_hex(key), person, now, context],
    )?;
    db.execute(
        "DELETE FROM sessions WHERE hash IN
         (SELECT hash FROM sessions WHERE person = ? AND context IS ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        params![person, context, MOST],
    )?;
    Ok(())
}

pub fn owner(db: &Connection, key: &str, now: Moment) -> Result<Option<Person>> {
    let condition = "number = (SELECT person FROM sessions WHERE hash = ? AND began > iif(context IS NULL, ?, ?))";
    let values = params![
        sha256_hex(key),
        now - SESSION_LIFETIME,
        now - LAUNCHED_SESSION_LIFETIME
    ];
    people::one_where(db, condition, values)
}

pub fn end(db: &Connection, key: &str) -> Result<()> {
    db.execute("DELETE FROM sessions WHERE hash = ?", [sha256_hex(key)])?;
    Ok(())
}

pub fn end_all_from(db: &Connection, context: ContextNumber) -> Result<()> {
    db.execute("DELETE FROM sessions WHERE context = ?", [context])?;
    Ok(())
}

/// Those that their link began go on.
pub fn end_launched(db: &Connection, person: PersonNumber) -> Result<()> {
    db.execute(
        "DELETE FROM sessions WHERE person = ? AND context IS NOT NULL",
        [person],
    )?;
    Ok(())
}
