//! Receiving work, and what is stored of it.

use super::people::{self, PersonNumber};
use super::settings;
use crate::course::refusal::Refusal;
use crate::course::schedule::{DAY, MINUTE, Moment};
use crate::course::verdict::{Details, Outcome, Verdict};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Params, params};
use std::collections::HashSet;
use sweepbox_basics::{Bytes, escape, files, sha256_hex};
use sweepbox_grading::Upload;
use unicode_normalization::UnicodeNormalization;

pub type SubmissionId = i64;

/// Of all the files of one submission.
pub const MOST_BYTES: u64 = 8 << 20;
pub const MOST_FILES: usize = 40;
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
    /// `None` until it is judged under the rubric as it is now.
    pub outcome: Option<Outcome>,
}

/// Stores `uploads`, unless the course or a limit refuses them.
pub fn receive(
    db: &Connection,
    person: PersonNumber,
    uploads: &[Upload],
    received: Moment,
) -> Result<Submission> {
    refuse_if_closed(db, person, received)?;
    let names = names_of(uploads)?;
    let bytes: u64 = uploads.iter().map(|file| file.bytes.len() as u64).sum();
    if bytes > MOST_BYTES {
        return Err(Refusal::too_large(MOST_BYTES).into());
    }
    refuse_if_too_much(db, person, bytes, received)?;

    let sha256 = hash_of(&names, uploads);
    let is_scored = scored_left(db, person, received)? > 0;
    db.execute(
        "INSERT INTO submissions (person, received, sha256, bytes, is_scored) VALUES (?, ?, ?, ?, ?)",
        params![person, received, sha256, bytes as i64, is_scored],
    )?;
    let id = db.last_insert_rowid();
    for (name, file) in names.iter().zip(uploads) {
        db.execute(
            "INSERT INTO files VALUES (?, ?, ?)",
            params![id, name, file.bytes],
        )?;
    }
    Ok(Submission {
        id,
        person,
        received,
        sha256,
        is_scored,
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

/// Each without its folders, and fit for any file system.
fn names_of(uploads: &[Upload]) -> Result<Vec<String>, Refusal> {
    const LONGEST: usize = 100;
    match uploads.len() {
        0 => return Err(Refusal::NoFiles),
        1..=MOST_FILES => {}
        _ => return Err(Refusal::TooManyFiles { most: MOST_FILES }),
    }
    let mut seen = HashSet::new();
    let mut names = Vec::new();
    for upload in uploads {
        let name: String = files::without_folders(&upload.name).nfc().collect();
        let name = escape::line(&name).replace(['\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        // Its end says what kind of file it is. A dot at its start would hide it.
        let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST))..];
        let name = Some(name.trim_matches(['.', ' '])).filter(|name| !name.is_empty());
        let name = String::from(name.unwrap_or("file"));
        if !seen.insert(name.to_lowercase()) {
            return Err(Refusal::RepeatedFile { name });
        }
        names.push(name);
    }
    Ok(names)
}

/// That of the one file, or else of what `sha256sum` prints for the files in name order.
fn hash_of(names: &[String], uploads: &[Upload]) -> String {
    if let [only] = uploads {
        return sha256_hex(&only.bytes);
    }
    let mut files = Vec::from_iter(names.iter().zip(uploads));
    files.sort_by_key(|(name, _)| *name);
    let line = |(name, file): (&String, &Upload)| format!("{}  {name}\n", sha256_hex(&file.bytes));
    sha256_hex(String::from_iter(files.into_iter().map(line)))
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
        "SELECT id, person, received, sha256, is_scored, outcome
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
    let condition = "id IN (SELECT coalesce(chosen, (SELECT max(own.id) FROM submissions AS own
                                                     WHERE own.person = number)) FROM people)";
    all_where(db, condition, [key])
}

pub fn counting_id(db: &Connection, person: PersonNumber) -> Result<Option<SubmissionId>> {
    let query = "SELECT max(id) FROM submissions WHERE person = ?";
    let latest: Option<SubmissionId> = db.query_row(query, [person], |row| row.get(0))?;
    Ok(people::with_number(db, person)?.chosen.or(latest))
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
    if let Some(id) = chosen
        && with_id(db, "", id)?.person != person
    {
        return Err(Refusal::NotFound.into());
    }
    refuse_if_closed(db, person, now)?;
    db.execute(
        "UPDATE people SET chosen = ? WHERE number = ?",
        params![chosen, person],
    )?;
    Ok(())
}

/// In name order, as is [`files_of`].
pub fn file_names(db: &Connection, id: SubmissionId) -> Result<Vec<String>> {
    let mut query =
        db.prepare_cached("SELECT name FROM files WHERE submission = ? ORDER BY name")?;
    let names = query.query_map([id], |row| row.get(0))?;
    Ok(names.collect::<Result<_, _>>()?)
}

pub fn files_of(db: &Connection, id: SubmissionId) -> Result<Vec<Upload>> {
    let query = "SELECT name, contents FROM files WHERE submission = ? ORDER BY name";
    let mut query = db.prepare_cached(query)?;
    let files = query.query_map([id], |row| {
        Ok(Upload {
            name: row.get(0)?,
            bytes: row.get(1)?,
        })
    })?;
    Ok(files.collect::<Result<_, _>>()?)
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

pub fn save_verdict(db: &Connection, key: &str, id: SubmissionId, verdict: &Verdict) -> Result<()> {
    let Verdict { outcome, details } = verdict;
    db.execute(
        "REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?)",
        params![
            id,
            key,
            outcome.was_played,
            serde_json::to_string(outcome)?,
            serde_json::to_string(details)?
        ],
    )?;
    Ok(())
}

pub struct Unjudged {
    pub id: SubmissionId,
    pub person: PersonNumber,
    /// Under another rubric.
    pub was_judged: bool,
}

/// The latest first.
pub fn unjudged(db: &Connection, key: &str) -> Result<Vec<Unjudged>> {
    let mut query = db.prepare_cached(
        "SELECT id, person, judged_under IS NOT NULL FROM submissions
         LEFT JOIN verdicts ON submission = id WHERE judged_under IS NOT ? ORDER BY id DESC",
    )?;
    let unjudged = query.query_map([key], |row| {
        Ok(Unjudged {
            id: row.get(0)?,
            person: row.get(1)?,
            was_judged: row.get(2)?,
        })
    })?;
    Ok(unjudged.collect::<Result<_, _>>()?)
}
