//! What judging made of each submission. `key` is the assignment's, throughout.

use super::people::PersonNumber;
use super::submissions::SubmissionId;
use crate::course::schedule::{MINUTE, Moment};
use crate::course::verdict::{Details, Verdict};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};

/// After a first timeout. Each wait is four times the last, so work that is truly slow costs little.
const FIRST_RETRY: Moment = MINUTE / 2;
const MOST_GROWTHS: u32 = 8;

/// `?1` is the key, and `?2` the time.
const DUE: &str = "submissions LEFT JOIN verdicts ON submission = id
    WHERE NOT is_set_aside AND (judged_under IS NOT ?1 OR retry_at <= ?2)";

pub struct Due {
    pub id: SubmissionId,
    pub person: PersonNumber,
    /// Under another rubric, or with a timeout.
    pub was_judged: bool,
}

pub fn details(db: &Connection, key: &str, id: SubmissionId) -> Result<Option<Details>> {
    let query = "SELECT details FROM verdicts WHERE submission = ? AND judged_under = ?";
    let json = db.query_row(query, params![id, key], |row| row.get::<_, String>(0));
    Ok(json
        .optional()?
        .as_deref()
        .map(serde_json::from_str)
        .transpose()?)
}

pub fn save(
    db: &Connection,
    key: &str,
    id: SubmissionId,
    verdict: &Verdict,
    now: Moment,
) -> Result<()> {
    let Verdict { outcome, details } = verdict;
    let query = "SELECT timeouts_in_a_row FROM verdicts WHERE submission = ? AND judged_under = ?";
    let earlier = db.query_row(query, params![id, key], |row| row.get(0));
    let earlier: u32 = earlier.optional()?.unwrap_or(0);
    let wait = FIRST_RETRY * Moment::pow(4, earlier.min(MOST_GROWTHS));
    db.execute(
        "REPLACE INTO verdicts
         (submission, judged_under, was_played, outcome, details, retry_at, timeouts_in_a_row)
         VALUES (?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            key,
            outcome.was_played,
            serde_json::to_string(outcome)?,
            serde_json::to_string(details)?,
            outcome.ran_out_of_time.then_some(now + wait),
            if outcome.ran_out_of_time {
                earlier + 1
            } else {
                0
            },
        ],
    )?;
    Ok(())
}

/// Whether it was played is kept, for the day's limit.
pub fn forget(db: &Connection, id: SubmissionId) -> Result<()> {
    db.execute(
        "UPDATE verdicts SET judged_under = 'forgotten' WHERE submission = ?",
        [id],
    )?;
    Ok(())
}

pub fn is_due(db: &Connection, key: &str, id: SubmissionId, now: Moment) -> Result<bool> {
    let mut query = db.prepare_cached(&format!("SELECT 1 FROM {DUE} AND id = ?3"))?;
    Ok(query.exists(params![key, now, id])?)
}

/// The latest first.
pub fn all_due(db: &Connection, key: &str, now: Moment) -> Result<Vec<Due>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT id, person, judged_under IS NOT NULL FROM {DUE} ORDER BY id DESC"
    ))?;
    let due = query.query_map(params![key, now], |row| {
        Ok(Due {
            id: row.get(0)?,
            person: row.get(1)?,
            was_judged: row.get(2)?,
        })
    })?;
    Ok(due.collect::<Result<_, _>>()?)
}
