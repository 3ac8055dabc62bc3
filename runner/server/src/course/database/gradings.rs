//! Every grading. Once one has ended, only publishing it or erasing a student changes it.

use super::assignments::AssignmentNumber;
use super::people::PersonNumber;
use crate::course::refusal::Refusal;
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::{Connection, Params, params};
use sweepbox_basics::StoredError;

pub type GradingNumber = i64;

pub struct Grading {
    /// Among those of the whole course.
    pub number: GradingNumber,
    /// A hash of all that was graded.
    pub basis: String,
    /// `None` until every row of its marks is written.
    pub finished: Option<Moment>,
    /// What `grade` would have said.
    pub summary: String,
    pub failure: Option<StoredError>,
    /// `None` if it has no files, as one of database 1 may not.
    pub bundle_hash: Option<String>,
    pub is_published: bool,
    /// The highest mark. One of database 1 lacks it.
    pub cap: Option<f64>,
}

pub fn begin(
    db: &Connection,
    assignment: AssignmentNumber,
    number: GradingNumber,
    basis: &str,
    seed: &str,
    made_by: PersonNumber,
) -> Result<()> {
    db.execute(
        "INSERT INTO gradings (assignment, number, basis, seed, made_by) VALUES (?, ?, ?, ?, ?)",
        params![assignment, number, basis, seed, made_by],
    )?;
    Ok(())
}

pub fn set_bundle(db: &Connection, number: GradingNumber, hash: &str) -> Result<()> {
    db.execute(
        "UPDATE gradings SET bundle_hash = ? WHERE number = ?",
        params![hash, number],
    )?;
    Ok(())
}

pub fn finish(
    db: &Connection,
    number: GradingNumber,
    summary: &str,
    cap: f64,
    now: Moment,
) -> Result<()> {
    let change = "UPDATE gradings SET finished = ?, summary = ?, cap = ? WHERE number = ?";
    db.execute(change, params![now, summary, cap, number])?;
    Ok(())
}

pub fn fail(db: &Connection, number: GradingNumber, failure: &StoredError) -> Result<()> {
    let change = "UPDATE gradings SET failure = ? WHERE number = ?";
    db.execute(change, params![serde_json::to_string(failure)?, number])?;
    db.execute("DELETE FROM marks WHERE grading = ?", [number])?;
    Ok(())
}

/// What it said, or why it failed, may name a student who is being erased.
pub fn forget_words(db: &Connection, number: GradingNumber) -> Result<()> {
    let change = "UPDATE gradings SET summary = NULL, failure = NULL WHERE number = ?";
    db.execute(change, [number])?;
    Ok(())
}

/// `None` takes back whichever was published.
pub fn publish(
    db: &Connection,
    assignment: AssignmentNumber,
    number: Option<GradingNumber>,
) -> Result<()> {
    let change = "UPDATE gradings SET is_published = (number IS ?) WHERE assignment = ?";
    db.execute(change, params![number, assignment])?;
    Ok(())
}

pub fn with_number(
    db: &Connection,
    assignment: AssignmentNumber,
    number: GradingNumber,
) -> Result<Grading> {
    Ok(
        all_where(db, "assignment = ? AND number = ?", [assignment, number])?
            .pop()
            .ok_or(Refusal::NotFound)?,
    )
}

/// Of the whole course. 0 if there is none.
pub fn highest_number(db: &Connection) -> Result<GradingNumber> {
    let query = "SELECT coalesce(max(number), 0) FROM gradings";
    Ok(db.query_row(query, [], |row| row.get(0))?)
}

/// Of every assignment, however they ended.
pub fn all(db: &Connection) -> Result<Vec<Grading>> {
    all_where(db, "true", [])
}

/// The last that was begun.
pub fn last(db: &Connection, assignment: AssignmentNumber) -> Result<Option<Grading>> {
    Ok(all_where(
        db,
        "assignment = ? ORDER BY number DESC LIMIT 1",
        [assignment],
    )?
    .pop())
}

/// The latest first.
pub fn finished(db: &Connection, assignment: AssignmentNumber) -> Result<Vec<Grading>> {
    let condition = "assignment = ? AND finished IS NOT NULL ORDER BY number DESC";
    all_where(db, condition, [assignment])
}

pub fn published(db: &Connection, assignment: AssignmentNumber) -> Result<Option<Grading>> {
    Ok(all_where(db, "assignment = ? AND is_published", [assignment])?.pop())
}

/// `condition` is one of our own, in SQL.
fn all_where(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<Grading>> {
    let mut query = db.prepare_cached(&format!("SELECT * FROM gradings WHERE {condition}"))?;
    let gradings = query.query_and_then(values, |row| {
        let failure: Option<String> = row.get("failure")?;
        Ok(Grading {
            number: row.get("number")?,
            basis: row.get("basis")?,
            finished: row.get("finished")?,
            summary: row.get::<_, Option<String>>("summary")?.unwrap_or_default(),
            failure: failure.as_deref().map(serde_json::from_str).transpose()?,
            bundle_hash: row.get("bundle_hash")?,
            is_published: row.get("is_published")?,
            cap: row.get("cap")?,
        })
    })?;
    gradings.collect()
}
