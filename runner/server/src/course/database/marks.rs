//! The marks and pages of each grading. Students see only those of the published one.

use super::assignments::AssignmentNumber;
use super::gradings::GradingNumber;
use super::gzip;
use super::people::PersonNumber;
use super::submissions::SubmissionId;
use crate::course::refusal::Refusal;
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Row, params};
use sweepbox_basics::Language;

/// One student's, in one language.
pub struct Mark {
    /// `None` if database 1 had removed them. Their id may then be another's.
    pub person: Option<PersonNumber>,
    pub id: String,
    /// The one that was graded.
    pub submission: Option<SubmissionId>,
    /// `None` where a person must decide.
    pub mark: Option<f64>,
    pub reason: Option<String>,
    /// Whether it would have a mark if its criteria were all marked.
    pub awaits_only_marking: bool,
}

impl Mark {
    fn of_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            person: row.get("person")?,
            id: row.get("id")?,
            submission: row.get("submission")?,
            mark: row.get("mark")?,
            reason: row.get("reason")?,
            awaits_only_marking: row.get("awaits_only_marking")?,
        })
    }
}

/// What a student reads beside their mark.
pub struct Feedback {
    /// From [`gzip::packed`].
    pub page: Vec<u8>,
    /// For a gradebook. It is `None` where there is no mark.
    pub comment: Option<String>,
}

/// A mark, as a gradebook takes it.
pub struct ToSend {
    pub mark: f64,
    pub cap: f64,
    pub comment: String,
    pub handed_in: Option<Moment>,
}

pub fn add(
    db: &Connection,
    grading: GradingNumber,
    language: &Language,
    new: &Mark,
    feedback: &Feedback,
) -> Result<()> {
    db.execute(
        "INSERT INTO marks (grading, language, person, id, submission, mark, reason, awaits_only_marking, page, comment)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            grading,
            language.to_string(),
            new.person,
            new.id,
            new.submission,
            new.mark,
            new.reason,
            new.awaits_only_marking,
            feedback.page,
            feedback.comment
        ],
    )?;
    Ok(())
}

/// In the order of their ids.
pub fn all_of(db: &Connection, grading: GradingNumber, language: &Language) -> Result<Vec<Mark>> {
    let mut query = db.prepare_cached(
        "SELECT person, id, submission, mark, reason, awaits_only_marking FROM marks
         WHERE grading = ? AND language = ? ORDER BY id",
    )?;
    let marks = query.query_map(params![grading, language.to_string()], Mark::of_row)?;
    Ok(marks.collect::<Result<_, _>>()?)
}

pub fn published_for(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
) -> Result<Option<Mark>> {
    let mut query = db.prepare_cached(
        "SELECT person, id, submission, mark, reason, awaits_only_marking FROM marks JOIN gradings ON grading = number
         WHERE is_published AND assignment = ? AND person = ?",
    )?;
    Ok(query
        .query_row([assignment, person], Mark::of_row)
        .optional()?)
}

/// `None` if they have no mark in `grading`, or it is one of database 1.
pub fn to_send(
    db: &Connection,
    grading: GradingNumber,
    person: PersonNumber,
    language: &Language,
) -> Result<Option<ToSend>> {
    let mut query = db.prepare_cached(
        "SELECT mark, cap, comment, received FROM marks JOIN gradings ON grading = number
         LEFT JOIN submissions ON submissions.id = marks.submission
         WHERE grading = ? AND marks.person = ? AND language = ? AND mark IS NOT NULL AND cap IS NOT NULL",
    )?;
    let found = query.query_row(params![grading, person, language.to_string()], |row| {
        Ok(ToSend {
            mark: row.get("mark")?,
            cap: row.get("cap")?,
            comment: row.get("comment")?,
            handed_in: row.get("received")?,
        })
    });
    Ok(found.optional()?)
}

/// In `language`, if the grading had it.
pub fn published_page(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
    language: &Language,
) -> Result<String> {
    let query = "SELECT page FROM marks JOIN gradings ON grading = number
                 WHERE is_published AND assignment = ? AND person = ? ORDER BY language = ? DESC";
    let stored = db.query_row(
        query,
        params![assignment, person, language.to_string()],
        |row| row.get(0),
    );
    let stored: Vec<u8> = stored.optional()?.ok_or(Refusal::NotFound)?;
    gzip::unpacked(&stored)
}

/// Those under `id` that database 1 could not tie to anyone. The rest go with their student.
pub fn delete_untied(db: &Connection, id: &str) -> Result<()> {
    db.execute("DELETE FROM marks WHERE person IS NULL AND id = ?", [id])?;
    Ok(())
}

/// Whether any grading has had `submission` as the work of `person`.
pub fn was_graded_for(
    db: &Connection,
    submission: SubmissionId,
    person: PersonNumber,
) -> Result<bool> {
    let mut query = db.prepare_cached("SELECT 1 FROM marks WHERE submission = ? AND person = ?")?;
    Ok(query.exists([submission, person])?)
}

/// Whether `person` has a row in `grading`, or in an earlier one of its assignment.
pub fn has_any_up_to(
    db: &Connection,
    grading: GradingNumber,
    person: PersonNumber,
) -> Result<bool> {
    let mut query = db.prepare_cached(
        "SELECT 1 FROM marks JOIN gradings ON grading = number WHERE person = ?2 AND number <= ?1
         AND assignment = (SELECT assignment FROM gradings WHERE number = ?1)",
    )?;
    Ok(query.exists([grading, person])?)
}
