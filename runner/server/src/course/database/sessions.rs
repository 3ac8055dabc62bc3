//! What a link is exchanged for. A link keeps working, so a mail scanner cannot use it up.

use super::people::{self, Person, PersonNumber};
use crate::course::schedule::{DAY, Moment};
use anyhow::Result;
use rusqlite::{Connection, params};
use sweepbox_basics::sha256_hex;

pub const SESSION_LIFETIME: Moment = 120 * DAY;
/// For each person. A new one ends the oldest.
const MOST: u32 = 20;

/// Its `key` is kept only as a hash.
pub fn begin(db: &Connection, person: PersonNumber, key: &str, now: Moment) -> Result<()> {
    db.execute(
        "INSERT INTO sessions VALUES (?, ?, ?)",
        params![sha256_hex(key), person, now],
    )?;
    db.execute(
        "DELETE FROM sessions WHERE hash IN
         (SELECT hash FROM sessions WHERE person = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        params![person, MOST],
    )?;
    Ok(())
}

pub fn owner(db: &Connection, key: &str, now: Moment) -> Result<Option<Person>> {
    let condition = "number = (SELECT person FROM sessions WHERE hash = ? AND began > ?)";
    people::one_where(
        db,
        condition,
        params![sha256_hex(key), now - SESSION_LIFETIME],
    )
}

pub fn end(db: &Connection, key: &str) -> Result<()> {
    db.execute("DELETE FROM sessions WHERE hash = ?", [sha256_hex(key)])?;
    Ok(())
}
