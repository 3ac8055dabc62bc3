//! Receiving work, and what is stored of it.

use super::people::{self, PersonNumber};
use super::settings;
use crate::course::refusal::Refusal;
use crate::course::schedule::{DAY, MINUTE, Moment};
use crate::course::uploads;
use crate::course::verdict::Outcome;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Params, params};
use sweepbox_basics::Bytes;
use sweepbox_grading::Upload;

pub type SubmissionId = i64;

/// Nothing is judged under it, so with it a submission is read without its verdict.
pub const NO_KEY: &str = "";

/// Of all of one student's submissions.
const QUOTA: u64 = 64 << 20;
/// A student may hand in at most so many in so long.
const RATES: [(u32, Moment); 2] = [(20, MINUTE), (200, DAY)];

pub struct Submission {
    pub id: SubmissionId,
    pub person: PersonNumber,
    pub received: Moment,
    pub sha256: String,
    /// Whether it plays the leaderboard's matches.
    pub is_scored: bool,
    pub is_set_aside: bool,
    /// `None` until it is judged under the rubric as it is now.
    pub outcome: Option<Outcome>,
}

/// Stores `uploads`, which are tidied, unless the course or a limit refuses them.
pub fn receive(
    db: &Connection,
    person: PersonNumber,
    uploads: &[Upload],
    received: Moment,
) -> Result<Submission> {
    refuse_if_closed(db, person, received)?;
    let bytes = uploads::bytes_of(uploads);
    refuse_if_too_much(db, person, bytes, received)?;

    let sha256 = uploads::hash_of(uploads);
    let is_scored = scored_left(db, person, received)? > 0;
    db.execute(
        "INSERT INTO submissions (person, received, sha256, bytes, is_scored) VALUES (?, ?, ?, ?, ?)",
        params![person, received, sha256, bytes as i64, is_scored],
    )?;
    let id = db.last_insert_rowid();
    for file in uploads {
        db.execute(
            "INSERT INTO files VALUES (?, ?, ?)",
            params![id, file.name, file.bytes],
        )?;
    }
    Ok(Submission {
        id,
        person,
        received,
        sha256,
        is_scored,
        is_set_aside: false,
        outcome: None,
    })
}

fn refuse_if_closed(db: &Connection, person: PersonNumber, moment: Moment) -> Result<()> {
    let extension = people::with_number(db, person)?.extension;
    if settings::load(db)?
        .schedule
        .extended(extension)
        .is_closed(moment)
    {
        return Err(Refusal::Closed.into());
    }
    Ok(())
}

fn refuse_if_too_much(
    db: &Connection,
    person: PersonNumber,
    bytes: u64,
    now: Moment,
) -> Result<()> {
    for (most, period) in RATES {
        let query =
            "SELECT received FROM submissions WHERE person = ? ORDER BY id DESC LIMIT 1 OFFSET ?";
        let oldest = db.query_row(query, params![person, most - 1], |row| {
            row.get::<_, Moment>(0)
        });
        let wait = oldest.optional()?.map_or(0, |oldest| oldest + period - now);
        if wait > 0 {
            let seconds = (wait as u64).div_ceil(1000);
            return Err(Refusal::TooOften { seconds }.into());
        }
    }
    let query = "SELECT coalesce(sum(bytes), 0) FROM submissions WHERE person = ?";
    let stored: i64 = db.query_row(query, [person], |row| row.get(0))?;
    if stored as u64 + bytes > QUOTA {
        return Err(Refusal::OverQuota {
            limit: Bytes(QUOTA),
        }
        .into());
    }
    Ok(())
}

/// How many more may play the leaderboard's matches now. One that could not be played cost none.
pub fn scored_left(db: &Connection, person: PersonNumber, now: Moment) -> Result<u32> {
    let used: u32 = db.query_row(
        "SELECT count(*) FROM submissions LEFT JOIN verdicts ON submission = id
         WHERE person = ? AND received > ? AND is_scored AND coalesce(was_played, 1)",
        params![person, now - DAY],
        |row| row.get(0),
    )?;
    Ok(settings::load(db)?.scored_a_day.saturating_sub(used))
}

/// `condition` is one of our own, in SQL. The first of `values` is the assignment's key.
pub fn all_where(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<Submission>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT id, person, received, sha256, is_scored, is_set_aside, outcome
         FROM submissions LEFT JOIN verdicts ON submission = id AND judged_under = ?1
         WHERE {condition}"
    ))?;
    let submissions = query.query_and_then(values, |row| {
        let outcome: Option<String> = row.get("outcome")?;
        Ok(Submission {
            id: row.get("id")?,
            person: row.get("person")?,
            received: row.get("received")?,
            sha256: row.get("sha256")?,
            is_scored: row.get("is_scored")?,
            is_set_aside: row.get("is_set_aside")?,
            outcome: outcome.as_deref().map(serde_json::from_str).transpose()?,
        })
    })?;
    submissions.collect()
}

/// `key` is the assignment's, here and below.
pub fn with_id(db: &Connection, key: &str, id: SubmissionId) -> Result<Submission> {
    Ok(all_where(db, "id = ?2", params![key, id])?
        .pop()
        .ok_or(Refusal::NotFound)?)
}

/// The latest first.
pub fn of_person(db: &Connection, key: &str, person: PersonNumber) -> Result<Vec<Submission>> {
    all_where(db, "person = ?2 ORDER BY id DESC", params![key, person])
}

/// For each student who has handed in anything, the one that will be graded.
pub fn counting(db: &Connection, key: &str) -> Result<Vec<Submission>> {
    all_where(db, "id IN (SELECT submission FROM counting)", [key])
}

pub fn counting_id(db: &Connection, person: PersonNumber) -> Result<Option<SubmissionId>> {
    let mut query = db.prepare_cached("SELECT submission FROM counting WHERE person = ?")?;
    Ok(query.query_row([person], |row| row.get(0))?)
}

/// How many students have handed in anything.
pub fn count_senders(db: &Connection) -> Result<usize> {
    let query = "SELECT count(DISTINCT person) FROM submissions";
    Ok(db.query_row(query, [], |row| row.get::<_, u32>(0))? as usize)
}

/// `None` goes back to whichever is the latest.
pub fn choose(
    db: &Connection,
    person: PersonNumber,
    chosen: Option<SubmissionId>,
    now: Moment,
) -> Result<()> {
    match chosen.map(|id| with_id(db, NO_KEY, id)).transpose()? {
        Some(one) if one.person != person => return Err(Refusal::NotFound.into()),
        Some(one) if one.is_set_aside => return Err(Refusal::SetAside.into()),
        _ => {}
    }
    refuse_if_closed(db, person, now)?;
    db.execute(
        "UPDATE people SET chosen = ? WHERE number = ?",
        params![chosen, person],
    )?;
    Ok(())
}

pub fn set_aside(db: &Connection, id: SubmissionId, is_set_aside: bool) -> Result<()> {
    db.execute(
        "UPDATE submissions SET is_set_aside = ? WHERE id = ?",
        params![is_set_aside, id],
    )?;
    Ok(())
}

pub fn all_ids(db: &Connection) -> Result<Vec<SubmissionId>> {
    let mut query = db.prepare("SELECT id FROM submissions ORDER BY id DESC")?;
    let ids = query.query_map([], |row| row.get(0))?;
    Ok(ids.collect::<Result<_, _>>()?)
}

/// In name order, as is [`files_of`].
pub fn file_names(db: &Connection, id: SubmissionId) -> Result<Vec<String>> {
    let mut query =
        db.prepare_cached("SELECT name FROM files WHERE submission = ? ORDER BY name")?;
    let names = query.query_map([id], |row| row.get(0))?;
    Ok(names.collect::<Result<_, _>>()?)
}

/// `None` if they are not the files on the receipt.
pub fn files_of(db: &Connection, id: SubmissionId) -> Result<Option<Vec<Upload>>> {
    let query = "SELECT name, contents FROM files WHERE submission = ? ORDER BY name";
    let mut query = db.prepare_cached(query)?;
    let files = query.query_map([id], |row| {
        Ok(Upload {
            name: row.get(0)?,
            bytes: row.get(1)?,
        })
    })?;
    let files: Vec<Upload> = files.collect::<Result<_, _>>()?;
    Ok((uploads::hash_of(&files) == with_id(db, NO_KEY, id)?.sha256).then_some(files))
}
