//! What judging made of each submission. `key` is that of the rules in force, throughout.

use super::assignments::AssignmentNumber;
use super::gzip;
use super::people::PersonNumber;
use super::submissions::SubmissionId;
use crate::course::schedule::{MINUTE, Moment};
use crate::course::verdict::{Details, Verdict};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};
use sweepbox_engine::checks::Finding;

/// After a first timeout. Each wait is four times the last, so work that is truly slow costs little.
const FIRST_RETRY: Moment = MINUTE / 2;
const MOST_GROWTHS: u32 = 8;
/// Due whatever the clock says.
const AT_ONCE: Moment = 0;

/// `?1` is the key, and `?2` the time.
const DUE: &str = "submissions LEFT JOIN verdicts INDEXED BY verdicts_in_brief ON submission = id
    WHERE NOT is_set_aside AND (judged_under IS NOT ?1 OR retry_at <= ?2)";

pub struct Due {
    pub id: SubmissionId,
    pub person: PersonNumber,
    /// Under another rubric, with a timeout, or for its score alone.
    pub was_judged: bool,
}

const DETAILS: &str =
    "details JOIN verdicts USING (submission) WHERE submission = ? AND judged_under = ?";

pub fn details(db: &Connection, key: &str, id: SubmissionId) -> Result<Option<Details>> {
    let mut query = db.prepare_cached(&format!("SELECT whole FROM {DETAILS}"))?;
    let stored = query.query_row(params![id, key], |row| row.get::<_, Vec<u8>>(0));
    let read = |stored: Vec<u8>| Ok(serde_json::from_str(&gzip::unpacked(&stored)?)?);
    stored.optional()?.map(read).transpose()
}

/// Those of its details, without reading the rest.
pub fn findings(db: &Connection, key: &str, id: SubmissionId) -> Result<Vec<Finding>> {
    let mut query = db.prepare_cached(&format!("SELECT findings FROM {DETAILS}"))?;
    let json = query.query_row(params![id, key], |row| row.get::<_, String>(0));
    Ok(serde_json::from_str(
        json.optional()?.as_deref().unwrap_or("[]"),
    )?)
}

pub fn save(
    db: &Connection,
    key: &str,
    id: SubmissionId,
    verdict: &Verdict,
    now: Moment,
) -> Result<()> {
    // It may have been erased while it played.
    if super::submissions::ids_where(db, "id = ?", [id])?.is_empty() {
        return Ok(());
    }
    let Verdict { outcome, details } = verdict;
    let query = "SELECT timeouts_in_a_row FROM verdicts WHERE submission = ? AND judged_under = ?";
    let earlier = db.query_row(query, params![id, key], |row| row.get(0));
    let earlier: u32 = earlier.optional()?.unwrap_or(0);
    let wait = FIRST_RETRY * Moment::pow(4, earlier.min(MOST_GROWTHS));
    let (retry_at, timeouts_in_a_row) = if outcome.awaits_findings {
        (Some(AT_ONCE), earlier)
    } else if outcome.ran_out_of_time {
        (Some(now + wait), earlier + 1)
    } else {
        (None, 0)
    };
    db.execute(
        "REPLACE INTO verdicts
         (submission, judged_under, was_played, outcome, retry_at, timeouts_in_a_row)
         VALUES (?, ?, ?, ?, ?, ?)",
        params![
            id,
            key,
            outcome.was_played,
            serde_json::to_string(outcome)?,
            retry_at,
            timeouts_in_a_row,
        ],
    )?;
    let findings = serde_json::to_string(&Vec::from_iter(details.findings()))?;
    let whole = gzip::packed(&serde_json::to_string(details)?)?;
    let change = "REPLACE INTO details VALUES (?, ?, ?)";
    db.execute(change, params![id, findings, whole])?;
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
pub fn all_due(
    db: &Connection,
    assignment: AssignmentNumber,
    key: &str,
    now: Moment,
) -> Result<Vec<Due>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT id, person, judged_under IS NOT NULL FROM {DUE} AND assignment = ?3 ORDER BY id DESC"
    ))?;
    let due = query.query_map(params![key, now, assignment], |row| {
        Ok(Due {
            id: row.get(0)?,
            person: row.get(1)?,
            was_judged: row.get(2)?,
        })
    })?;
    Ok(due.collect::<Result<_, _>>()?)
}
