//! What a party may hand in or choose, and when.

use super::assignments::{self, AssignmentNumber};
use super::parties::{self, Party, SUBMISSIONS};
use super::people::{Person, PersonNumber};
use super::submissions::{NO_KEY, Submission, SubmissionId, WorkNumber, add_authors, with_id};
use crate::course::refusal::Refusal;
use crate::course::schedule::{DAY, MINUTE, Moment};
use crate::course::uploads;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};
use sweepbox_basics::Bytes;
use sweepbox_grading::Upload;

/// Of all that one student sends to one assignment.
const QUOTA: u64 = 64 << 20;
/// A student may hand in at most so many in so long.
const RATES: [(u32, Moment); 2] = [(20, MINUTE), (200, DAY)];

/// Stores `uploads`, which are tidied, unless the assignment or a limit refuses them.
pub fn receive(
    db: &Connection,
    assignment: AssignmentNumber,
    sender: &Person,
    uploads: &[Upload],
    received: Moment,
) -> Result<Submission> {
    let party = parties::of(db, assignment, sender.number)?;
    refuse_if_closed(db, &party, received)?;
    let bytes = uploads::bytes_of(uploads);
    refuse_if_too_much(db, assignment, sender.number, bytes, received)?;

    let sha256 = uploads::hash_of(uploads);
    let earlier_work = work_with(db, &party, &sha256, &uploads[0].name)?;
    let is_scored = scored_left(db, &party, received)? > 0;
    db.execute(
        "INSERT INTO submissions (assignment, person, received, sha256, bytes, is_scored)
         VALUES (?, ?, ?, ?, ?, ?)",
        params![
            assignment,
            sender.number,
            received,
            sha256,
            bytes as i64,
            is_scored
        ],
    )?;
    let id = db.last_insert_rowid();
    let change = "UPDATE submissions SET work = ? WHERE id = ?";
    db.execute(change, [earlier_work.unwrap_or(id), id])?;
    for file in uploads {
        db.execute(
            "INSERT INTO files VALUES (?, ?, ?)",
            params![id, file.name, file.bytes],
        )?;
    }
    add_authors(db, &party, id)?;
    match party.chosen {
        Some(_) => parties::recount(db, &party, party.chosen)?,
        // It takes the place of what any of them had chosen before a move, too.
        None => parties::choose(db, &party, None)?,
    }
    with_id(db, NO_KEY, id)
}

/// The hash of a single file leaves out its name, which comments on its lines have.
fn work_with(
    db: &Connection,
    party: &Party,
    sha256: &str,
    first_file: &str,
) -> Result<Option<WorkNumber>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT work FROM submissions JOIN files ON submission = id
         WHERE id IN {SUBMISSIONS} AND sha256 = ?3 AND name = ?4
         ORDER BY id IS ?5 DESC, id DESC"
    ))?;
    let values = params![
        party.assignment,
        party.numbers(),
        sha256,
        first_file,
        party.counting
    ];
    Ok(query.query_row(values, |row| row.get(0)).optional()?)
}

/// `None` goes back to whichever is the latest.
pub fn choose(
    db: &Connection,
    party: &Party,
    chosen: Option<SubmissionId>,
    now: Moment,
) -> Result<()> {
    if let Some(id) = chosen {
        if !parties::has(db, party, id)? {
            return Err(Refusal::NotFound.into());
        }
        if with_id(db, NO_KEY, id)?.is_set_aside {
            return Err(Refusal::SetAside.into());
        }
    }
    refuse_if_closed(db, party, now)?;
    parties::choose(db, party, chosen)
}

/// Staff may always try it.
fn refuse_if_closed(db: &Connection, party: &Party, moment: Moment) -> Result<()> {
    let schedule = assignments::settings(db, party.assignment)?.schedule;
    if !party.first().is_staff() && schedule.extended(party.extension()).is_closed(moment) {
        return Err(Refusal::Closed.into());
    }
    Ok(())
}

fn refuse_if_too_much(
    db: &Connection,
    assignment: AssignmentNumber,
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
    let query = "SELECT coalesce(sum(bytes), 0) FROM submissions
                 WHERE person = ? AND assignment = ? AND NOT is_sender_erased";
    let stored: i64 = db.query_row(query, [person, assignment], |row| row.get(0))?;
    if stored as u64 + bytes > QUOTA {
        return Err(Refusal::OverQuota {
            limit: Bytes(QUOTA),
        }
        .into());
    }
    Ok(())
}

/// How many more may play the leaderboard's matches now. One that could not be played cost none.
pub fn scored_left(db: &Connection, party: &Party, now: Moment) -> Result<u32> {
    let mut query = db.prepare_cached(&format!(
        "SELECT count(*) FROM submissions LEFT JOIN verdicts ON submission = id
         WHERE id IN {SUBMISSIONS} AND received > ?3 AND is_scored AND coalesce(was_played, 1)"
    ))?;
    let values = params![party.assignment, party.numbers(), now - DAY];
    let used: u32 = query.query_row(values, |row| row.get(0))?;
    let allowed = assignments::settings(db, party.assignment)?.scored_a_day;
    Ok(allowed.saturating_sub(used))
}
