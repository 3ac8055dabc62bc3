//! The queue of what is to be done on the platforms. It is here, so that a restart loses none of it.

use super::assignments::AssignmentNumber;
use super::contexts::ContextNumber;
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::{Connection, Params, params};
use sweepbox_basics::StoredError;

pub type ErrandNumber = i64;

/// Asking makes an errand due at once.
const ASK_AGAIN: &str =
    "ON CONFLICT DO UPDATE SET due = 0, asked = asked + 1, failures_in_a_row = 0";

#[derive(Clone)]
pub struct Errand {
    pub number: ErrandNumber,
    pub context: ContextNumber,
    /// Whose marks it sends. With none, it reads the roster and the list of columns.
    pub assignment: Option<AssignmentNumber>,
    /// It stays in the past while the errand runs.
    pub due: Moment,
    asked: i64,
    pub failures_in_a_row: u32,
    /// When it last ended, and what had gone wrong.
    pub ended: Option<Moment>,
    pub failure: Option<StoredError>,
}

/// If that course is accepted.
pub fn ask_for_roster(db: &Connection, context: ContextNumber) -> Result<()> {
    let change = format!(
        "INSERT INTO errands (context, due) SELECT number, 0 FROM contexts
         WHERE number = ? AND is_accepted {ASK_AGAIN}"
    );
    db.execute(&change, [context])?;
    Ok(())
}

/// Those that are published of `assignment`, or of any, to each accepted course.
pub fn ask_for_marks(db: &Connection, assignment: Option<AssignmentNumber>) -> Result<()> {
    let change = format!(
        "INSERT INTO errands (context, assignment, due) SELECT contexts.number, assignment, 0
         FROM contexts, gradings
         WHERE is_accepted AND is_published AND assignment = coalesce(?, assignment) {ASK_AGAIN}"
    );
    db.execute(&change, [assignment])?;
    Ok(())
}

/// Stores how it ended. If it was asked for again meanwhile, it stays due.
pub fn end(db: &Connection, ended: &Errand) -> Result<()> {
    let failure = ended
        .failure
        .as_ref()
        .map(serde_json::to_string)
        .transpose()?;
    db.execute(
        "UPDATE errands SET ended = ?, failure = ? WHERE number = ?",
        params![ended.ended, failure, ended.number],
    )?;
    db.execute(
        "UPDATE errands SET due = ?, failures_in_a_row = ? WHERE number = ? AND asked = ?",
        params![
            ended.due,
            ended.failures_in_a_row,
            ended.number,
            ended.asked
        ],
    )?;
    Ok(())
}

pub fn delete_all(db: &Connection, context: ContextNumber) -> Result<()> {
    db.execute("DELETE FROM errands WHERE context = ?", [context])?;
    Ok(())
}

/// The longest due first.
pub fn due(db: &Connection, now: Moment) -> Result<Vec<Errand>> {
    all_where(db, "due <= ? ORDER BY due, ended", [now])
}

pub fn of(
    db: &Connection,
    context: ContextNumber,
    assignment: Option<AssignmentNumber>,
) -> Result<Option<Errand>> {
    Ok(all_where(
        db,
        "context = ? AND assignment IS ?",
        params![context, assignment],
    )?
    .pop())
}

/// `condition` is one of our own, in SQL.
fn all_where(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<Errand>> {
    let mut query = db.prepare_cached(&format!("SELECT * FROM errands WHERE {condition}"))?;
    let all = query.query_and_then(values, |row| {
        let failure: Option<String> = row.get("failure")?;
        Ok(Errand {
            number: row.get("number")?,
            context: row.get("context")?,
            assignment: row.get("assignment")?,
            due: row.get("due")?,
            asked: row.get("asked")?,
            failures_in_a_row: row.get("failures_in_a_row")?,
            ended: row.get("ended")?,
            failure: failure.as_deref().map(serde_json::from_str).transpose()?,
        })
    })?;
    all.collect()
}
