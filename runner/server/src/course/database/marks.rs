//! The marks and pages of each grading. Students see only those of the published one.

use super::gradings::GradingNumber;
use super::people::PersonNumber;
use super::submissions::SubmissionId;
use crate::course::refusal::Refusal;
use anyhow::Result;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::{Connection, OptionalExtension, Row, params};
use std::io::{Read, Write};
use sweepbox_basics::Language;

/// One student's, in one language.
pub struct Mark {
    /// `None` once they are removed. Their id may then be another's.
    pub person: Option<PersonNumber>,
    pub id: String,
    /// The one that was graded.
    pub submission: Option<SubmissionId>,
    /// `None` where a person must decide.
    pub mark: Option<f64>,
    pub reason: Option<String>,
}

impl Mark {
    fn of_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            person: row.get("person")?,
            id: row.get("id")?,
            submission: row.get("submission")?,
            mark: row.get("mark")?,
            reason: row.get("reason")?,
        })
    }
}

pub fn compressed(page: &str) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(page.as_bytes())?;
    Ok(encoder.finish()?)
}

/// `page` is from [`compressed`].
pub fn add(
    db: &Connection,
    grading: GradingNumber,
    language: &Language,
    new: &Mark,
    page: &[u8],
) -> Result<()> {
    db.execute(
        "INSERT INTO marks (grading, language, person, id, submission, mark, reason, page)
         VALUES (?, ?, (SELECT number FROM people WHERE number = ?), ?, ?, ?, ?, ?)",
        params![
            grading,
            language.to_string(),
            new.person,
            new.id,
            new.submission,
            new.mark,
            new.reason,
            page
        ],
    )?;
    Ok(())
}

/// In the order of their ids.
pub fn all_of(db: &Connection, grading: GradingNumber, language: &Language) -> Result<Vec<Mark>> {
    let mut query = db.prepare_cached(
        "SELECT person, id, submission, mark, reason FROM marks
         WHERE grading = ? AND language = ? ORDER BY id",
    )?;
    let marks = query.query_map(params![grading, language.to_string()], Mark::of_row)?;
    Ok(marks.collect::<Result<_, _>>()?)
}

pub fn published_for(db: &Connection, person: PersonNumber) -> Result<Option<Mark>> {
    let mut query = db.prepare_cached(
        "SELECT person, id, submission, mark, reason FROM marks JOIN gradings ON grading = number
         WHERE is_published AND person = ?",
    )?;
    Ok(query.query_row([person], Mark::of_row).optional()?)
}

/// In `language`, if the grading had it.
pub fn published_page(
    db: &Connection,
    person: PersonNumber,
    language: &Language,
) -> Result<String> {
    let query = "SELECT page FROM marks JOIN gradings ON grading = number
                 WHERE is_published AND person = ? ORDER BY language = ? DESC";
    let stored = db.query_row(query, params![person, language.to_string()], |row| {
        row.get(0)
    });
    let stored: Vec<u8> = stored.optional()?.ok_or(Refusal::NotFound)?;
    let mut page = String::new();
    GzDecoder::new(&stored[..]).read_to_string(&mut page)?;
    Ok(page)
}
