//! Every grading. Once one has ended, only whether it is published can change.

use super::people::PersonNumber;
use crate::course::refusal::Refusal;
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::{Connection, Params, params};
use sweepbox_basics::StoredError;

pub type GradingNumber = i64;

pub struct Grading {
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
}

pub fn begin(
    db: &Connection,
    number: GradingNumber,
    basis: &str,
    seed: &str,
    made_by: PersonNumber,
) -> Result<()> {
    db.execute(
        "INSERT INTO gradings (number, basis, seed, made_by) VALUES (?, ?, ?, ?)",
        params![number, basis, seed, made_by],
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

pub fn finish(db: &Connection, number: GradingNumber, summary: &str, now: Moment) -> Result<()> {
    let change = "UPDATE gradings SET finished = ?, summary = ? WHERE number = ?";
    db.execute(change, params![now, summary, number])?;
    Ok(())
}

pub fn fail(db: &Connection, number: GradingNumber, failure: &StoredError) -> Result<()> {
    let change = "UPDATE gradings SET failure = ? WHERE number = ?";
    db.execute(change, params![serde_json::to_string(failure)?, number])?;
    db.execute("DELETE FROM marks WHERE grading = ?", [number])?;
    Ok(())
}

/// `None` takes back whichever was published.
pub fn publish(db: &Connection, number: Option<GradingNumber>) -> Result<()> {
    db.execute("UPDATE gradings SET is_published = (number IS ?)", [number])?;
    Ok(())
}

pub fn with_number(db: &Connection, number: GradingNumber) -> Result<Grading> {
    Ok(all_where(db, "number = ?", [number])?
        .pop()
        .ok_or(Refusal::NotFound)?)
}

/// The last that was begun.
pub fn last(db: &Connection) -> Result<Option<Grading>> {
    Ok(all_where(db, "true ORDER BY number DESC LIMIT 1", [])?.pop())
}

/// The latest first.
pub fn finished(db: &Connection) -> Result<Vec<Grading>> {
    all_where(db, "finished IS NOT NULL ORDER BY number DESC", [])
}

pub fn published(db: &Connection) -> Result<Option<Grading>> {
    Ok(all_where(db, "is_published", [])?.pop())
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
        })
    })?;
    gradings.collect()
}
