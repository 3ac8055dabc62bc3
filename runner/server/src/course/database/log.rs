//! Who changed what, and when. An entry is written in the same transaction as its change.

use super::assignments::AssignmentNumber;
use super::people::PersonNumber;
use super::submissions::{Submission, SubmissionId};
use crate::course::deed::Deed;
use crate::course::schedule::{self, Moment};
use anyhow::Result;
use rusqlite::{Connection, params};

/// Who makes a change, and when.
#[derive(Clone, Copy)]
pub struct Act {
    pub by: PersonNumber,
    pub at: Moment,
}

/// What a change is about.
#[derive(Clone, Copy, Default)]
pub struct Subject {
    assignment: Option<AssignmentNumber>,
    person: Option<PersonNumber>,
    submission: Option<SubmissionId>,
}

pub struct Entry {
    pub number: i64,
    pub at: Moment,
    /// A name. It is empty for the first instructor, and `None` for a change made in the folder.
    pub by: Option<String>,
    /// Its id.
    pub assignment: Option<String>,
    /// The name of the person whom it is about, or whose submission it is about.
    pub about: Option<String>,
    pub submission: Option<SubmissionId>,
    pub deed: Deed,
}

impl Subject {
    pub fn course() -> Self {
        Self::default()
    }

    pub fn assignment(assignment: AssignmentNumber) -> Self {
        Self {
            assignment: Some(assignment),
            ..Self::default()
        }
    }

    pub fn submission(submission: &Submission) -> Self {
        Self {
            submission: Some(submission.id),
            ..Self::assignment(submission.assignment)
        }
    }

    pub fn about(self, person: PersonNumber) -> Self {
        Self {
            person: Some(person),
            ..self
        }
    }
}

pub fn add(db: &Connection, act: Act, subject: Subject, deed: Deed) -> Result<()> {
    insert(db, Some(act.by), act.at, subject, deed)
}

/// Of a change by whoever has the course's folder: to a file, or on the command line.
pub fn add_from_folder(db: &Connection, subject: Subject, deed: Deed) -> Result<()> {
    insert(db, None, schedule::now(), subject, deed)
}

fn insert(
    db: &Connection,
    by: Option<PersonNumber>,
    at: Moment,
    subject: Subject,
    deed: Deed,
) -> Result<()> {
    let deed = serde_json::to_string(&deed)?;
    db.execute(
        "INSERT INTO log (made, made_by, assignment, person, submission, deed) VALUES (?, ?, ?, ?, ?, ?)",
        params![at, by, subject.assignment, subject.person, subject.submission, deed],
    )?;
    Ok(())
}

pub fn delete_all_by(db: &Connection, person: PersonNumber) -> Result<()> {
    db.execute("DELETE FROM log WHERE made_by = ?", [person])?;
    Ok(())
}

/// The latest first: at most `count`, whose numbers are below `before`.
pub fn read(db: &Connection, before: i64, count: u32) -> Result<Vec<Entry>> {
    let mut query = db.prepare_cached(
        "SELECT log.*, maker.name AS maker, assignments.id AS assignment_id, subject.name AS subject
         FROM log
         LEFT JOIN people AS maker ON maker.number = made_by
         LEFT JOIN assignments ON assignments.number = log.assignment
         LEFT JOIN submissions ON submissions.id = log.submission
         LEFT JOIN people AS subject ON subject.number = coalesce(log.person, submissions.person)
         WHERE log.number < ? ORDER BY log.number DESC LIMIT ?",
    )?;
    let entries = query.query_and_then(params![before, count], |row| {
        Ok(Entry {
            number: row.get("number")?,
            at: row.get("made")?,
            by: row.get("maker")?,
            assignment: row.get("assignment_id")?,
            about: row.get("subject")?,
            submission: row.get("submission")?,
            deed: serde_json::from_str(&row.get::<_, String>("deed")?)?,
        })
    })?;
    entries.collect()
}
