//! The marks and pages of the last grading, and of the published one. Students see
//! only the second, so grading again changes nothing for them until it is published.

use crate::course::refusal::Refusal;
use crate::course::schedule::Moment;
use anyhow::Result;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::{Connection, OptionalExtension, params};
use std::collections::HashMap;
use std::io::{Read, Write};
use sweepbox_basics::Language;

pub struct Grading {
    pub number: i64,
    pub basis: String,
    pub finished: Moment,
    /// What `grade` would have said.
    pub summary: String,
    pub is_published: bool,
}

pub struct Mark {
    /// `None` where a person must decide.
    pub mark: Option<f64>,
    pub reason: Option<String>,
}

/// One student's, in one language.
pub struct NewMark {
    pub id: String,
    pub language: Language,
    pub mark: Mark,
    /// From [`compressed`].
    pub page: Vec<u8>,
}

pub fn compressed(page: &str) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(page.as_bytes())?;
    Ok(encoder.finish()?)
}

/// Returns its number.
pub fn begin(db: &Connection, basis: &str) -> Result<i64> {
    db.execute("INSERT INTO gradings (basis) VALUES (?)", [basis])?;
    Ok(db.last_insert_rowid())
}

pub fn add(db: &Connection, grading: i64, new: &NewMark) -> Result<()> {
    let Mark { mark, reason } = &new.mark;
    db.execute(
        "INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?)",
        params![
            grading,
            new.id,
            new.language.to_string(),
            mark,
            reason,
            new.page
        ],
    )?;
    Ok(())
}

pub fn finish(db: &Connection, grading: i64, summary: &str, now: Moment) -> Result<()> {
    let change = "UPDATE gradings SET finished = ?, summary = ? WHERE number = ?";
    db.execute(change, params![now, summary, grading])?;
    db.execute(
        "DELETE FROM gradings WHERE number < ? AND NOT is_published",
        [grading],
    )?;
    Ok(())
}

/// The last that was finished.
pub fn latest(db: &Connection) -> Result<Option<Grading>> {
    let query = "SELECT * FROM gradings WHERE finished IS NOT NULL ORDER BY number DESC";
    let grading = db.query_row(query, [], |row| {
        Ok(Grading {
            number: row.get("number")?,
            basis: row.get("basis")?,
            finished: row.get("finished")?,
            summary: row.get("summary")?,
            is_published: row.get("is_published")?,
        })
    });
    Ok(grading.optional()?)
}

pub fn is_any_published(db: &Connection) -> Result<bool> {
    Ok(db
        .prepare_cached("SELECT 1 FROM gradings WHERE is_published")?
        .exists([])?)
}

/// `None` takes back whichever was published.
pub fn publish(db: &Connection, grading: Option<i64>) -> Result<()> {
    db.execute(
        "UPDATE gradings SET is_published = (number IS ?)",
        [grading],
    )?;
    Ok(())
}

/// By id.
pub fn all_of(db: &Connection, grading: i64, language: &Language) -> Result<HashMap<String, Mark>> {
    let query = "SELECT id, mark, reason FROM marks WHERE grading = ? AND language = ?";
    let mut query = db.prepare_cached(query)?;
    let marks = query.query_map(params![grading, language.to_string()], |row| {
        let mark = Mark {
            mark: row.get("mark")?,
            reason: row.get("reason")?,
        };
        Ok((row.get("id")?, mark))
    })?;
    Ok(marks.collect::<Result<_, _>>()?)
}

pub fn is_published_for(db: &Connection, id: &str) -> Result<bool> {
    let query =
        "SELECT 1 FROM marks JOIN gradings ON grading = number WHERE is_published AND id = ?";
    Ok(db.prepare_cached(query)?.exists([id])?)
}

/// In `language`, if the grading had it.
pub fn published_page(db: &Connection, id: &str, language: &Language) -> Result<String> {
    let query = "SELECT page FROM marks JOIN gradings ON grading = number
                 WHERE is_published AND id = ? ORDER BY language = ? DESC";
    let stored = db.query_row(query, params![id, language.to_string()], |row| row.get(0));
    let stored: Vec<u8> = stored.optional()?.ok_or(Refusal::NotFound)?;
    let mut page = String::new();
    GzDecoder::new(&stored[..]).read_to_string(&mut page)?;
    Ok(page)
}
