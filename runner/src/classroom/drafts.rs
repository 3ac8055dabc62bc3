//! What each student has in the editor.

use super::people::PersonNumber;
use super::schedule::Moment;
use crate::errors::{Refusal, Result};
use rusqlite::{Connection, OptionalExtension, params};

const MOST_BYTES: u64 = 128 << 10;

pub fn save(
    db: &Connection,
    person: PersonNumber,
    file: &str,
    text: &str,
    now: Moment,
) -> Result<()> {
    refuse_if_too_long(text)?;
    db.execute(
        "REPLACE INTO drafts VALUES (?, ?, ?, ?)",
        params![person, file, now, text],
    )?;
    Ok(())
}

pub fn refuse_if_too_long(text: &str) -> Result<()> {
    if text.len() as u64 > MOST_BYTES {
        return Err(Refusal::TooLarge { limit: MOST_BYTES }.into());
    }
    Ok(())
}

pub fn text(db: &Connection, person: PersonNumber, file: &str) -> Result<Option<String>> {
    let query = "SELECT text FROM drafts WHERE person = ? AND file = ?";
    Ok(db
        .query_row(query, params![person, file], |row| row.get(0))
        .optional()?)
}

/// The one that they last changed.
pub fn last_file(db: &Connection, person: PersonNumber) -> Result<Option<String>> {
    let query = "SELECT file FROM drafts WHERE person = ? ORDER BY saved DESC";
    Ok(db.query_row(query, [person], |row| row.get(0)).optional()?)
}
