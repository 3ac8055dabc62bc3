//! What is stored of each submission.

use super::assignments::AssignmentNumber;
use super::parties::{self, Party, SUBMISSIONS};
use super::people::PersonNumber;
use crate::course::refusal::Refusal;
use crate::course::schedule::Moment;
use crate::course::uploads;
use crate::course::verdict::Outcome;
use anyhow::Result;
use rusqlite::types::Null;
use rusqlite::{Connection, Params, params};
use sweepbox_grading::Upload;

pub type SubmissionId = i64;
/// The same files, handed in again by the same party, are the same work, and keep their marking.
pub type WorkNumber = i64;

/// Nothing is judged under it, so with it a submission is read without its verdict.
pub const NO_KEY: &str = "";

pub struct Submission {
    pub id: SubmissionId,
    pub assignment: AssignmentNumber,
    /// Who sent it, or their partner if they are erased.
    pub person: PersonNumber,
    pub is_sender_erased: bool,
    pub work: WorkNumber,
    pub received: Moment,
    pub sha256: String,
    /// Whether it plays the leaderboard's matches.
    pub is_scored: bool,
    pub is_set_aside: bool,
    /// `None` until it is judged under the rubric as it is now.
    pub outcome: Option<Outcome>,
}

/// Makes a member of `party` an author. Work that has no team yet is then that team's own.
pub fn add_author(
    db: &Connection,
    party: &Party,
    id: SubmissionId,
    person: PersonNumber,
) -> Result<()> {
    let change = "INSERT OR IGNORE INTO authors VALUES (?, ?, ?)";
    if db.execute(change, [person, party.assignment, id])? > 0 {
        let change = "UPDATE submissions SET team = ? WHERE id = ? AND team IS NULL";
        db.execute(change, params![party.team_number(), id])?;
    }
    Ok(())
}

pub fn add_authors(db: &Connection, party: &Party, id: SubmissionId) -> Result<()> {
    party
        .people()
        .try_for_each(|person| add_author(db, party, id, person.number))
}

pub fn has_any(db: &Connection, person: PersonNumber) -> Result<bool> {
    let mut query = db.prepare_cached(
        "SELECT 1 FROM authors WHERE person = ?1
         UNION ALL SELECT 1 FROM participants WHERE person = ?1 AND counting IS NOT NULL",
    )?;
    Ok(query.exists([person])?)
}

pub fn authors_of(db: &Connection, id: SubmissionId) -> Result<Vec<PersonNumber>> {
    let mut query = db.prepare_cached("SELECT person FROM authors WHERE submission = ?")?;
    let authors = query.query_map([id], |row| row.get(0))?;
    Ok(authors.collect::<Result<_, _>>()?)
}

/// `condition` is one of our own, in SQL. `?3` is the key of the rules in force, since a
/// party takes the first two.
fn all_where(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<Submission>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT submissions.*, outcome
         FROM submissions LEFT JOIN verdicts ON submission = id AND judged_under = ?3
         WHERE {condition}"
    ))?;
    let submissions = query.query_and_then(values, |row| {
        let outcome: Option<String> = row.get("outcome")?;
        Ok(Submission {
            id: row.get("id")?,
            assignment: row.get("assignment")?,
            person: row.get("person")?,
            is_sender_erased: row.get("is_sender_erased")?,
            work: row.get("work")?,
            received: row.get("received")?,
            sha256: row.get("sha256")?,
            is_scored: row.get("is_scored")?,
            is_set_aside: row.get("is_set_aside")?,
            outcome: outcome.as_deref().map(serde_json::from_str).transpose()?,
        })
    })?;
    submissions.collect()
}

/// `key` is that of the rules in force, here and below.
pub fn with_id(db: &Connection, key: &str, id: SubmissionId) -> Result<Submission> {
    Ok(all_where(db, "id = ?1", params![id, Null, key])?
        .pop()
        .ok_or(Refusal::NotFound)?)
}

/// The latest first.
pub fn of_party(db: &Connection, key: &str, party: &Party) -> Result<Vec<Submission>> {
    let condition = format!("id IN {SUBMISSIONS} ORDER BY id DESC");
    all_where(
        db,
        &condition,
        params![party.assignment, party.numbers(), key],
    )
}

/// The latest of the party's that has played the leaderboard's matches.
pub fn last_scored(db: &Connection, key: &str, party: &Party) -> Result<Option<Submission>> {
    let condition = format!(
        "id IN {SUBMISSIONS} AND is_scored AND NOT is_set_aside AND was_played ORDER BY id DESC LIMIT 1"
    );
    let values = params![party.assignment, party.numbers(), key];
    Ok(all_where(db, &condition, values)?.pop())
}

/// The one that will be graded.
pub fn counting(db: &Connection, key: &str, party: &Party) -> Result<Option<Submission>> {
    party.counting.map(|id| with_id(db, key, id)).transpose()
}

pub fn set_aside(db: &Connection, id: SubmissionId, is_set_aside: bool) -> Result<()> {
    db.execute(
        "UPDATE submissions SET is_set_aside = ? WHERE id = ?",
        params![is_set_aside, id],
    )?;
    parties::recount_all_with(db, id)
}

/// The latest first. `condition` is one of our own, in SQL.
pub fn ids_where(
    db: &Connection,
    condition: &str,
    values: impl Params,
) -> Result<Vec<SubmissionId>> {
    let query = format!("SELECT id FROM submissions WHERE {condition} ORDER BY id DESC");
    let mut query = db.prepare(&query)?;
    let ids = query.query_map(values, |row| row.get(0))?;
    Ok(ids.collect::<Result<_, _>>()?)
}

/// With its files, its verdict, and any marking that no other submission shares.
pub fn delete(db: &Connection, id: SubmissionId) -> Result<()> {
    let work = with_id(db, NO_KEY, id)?.work;
    db.execute("DELETE FROM files WHERE submission = ?", [id])?;
    db.execute("DELETE FROM verdicts WHERE submission = ?", [id])?;
    db.execute("DELETE FROM submissions WHERE id = ?", [id])?;
    if ids_where(db, "work = ?", [work])?.is_empty() {
        db.execute("DELETE FROM criteria WHERE work = ?", [work])?;
        db.execute("DELETE FROM comments WHERE work = ?", [work])?;
    }
    Ok(())
}

/// Deletes those that `person` alone is an author of. Any other that they sent passes to a partner.
pub fn erase_those_of(db: &Connection, person: PersonNumber) -> Result<()> {
    const PARTNER: &str =
        "(SELECT min(person) FROM authors WHERE submission = id AND person != ?1)";
    for id in ids_where(db, &format!("person = ?1 AND {PARTNER} IS NULL"), [person])? {
        delete(db, id)?;
    }
    let change = format!(
        "UPDATE submissions SET person = {PARTNER}, is_sender_erased = 1 WHERE person = ?1"
    );
    db.execute(&change, [person])?;
    Ok(())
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
