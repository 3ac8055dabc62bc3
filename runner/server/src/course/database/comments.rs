//! Markers' comments on lines of source.

use super::assignments::AssignmentNumber;
use super::people::PersonNumber;
use super::submissions::{Submission, WorkNumber};
use anyhow::Result;
use rusqlite::{Connection, params};
use sweepbox_grading::LineComment;

pub type CommentNumber = i64;

pub struct Comment {
    pub number: CommentNumber,
    pub on_line: LineComment,
    pub made_by: PersonNumber,
    /// That person's name.
    pub by: String,
}

/// In the order of their lines.
pub fn of_work(db: &Connection, work: WorkNumber) -> Result<Vec<Comment>> {
    let mut query = db.prepare_cached(
        "SELECT comments.*, name FROM comments JOIN people ON people.number = made_by
         WHERE work = ? ORDER BY path, line, comments.number",
    )?;
    let comments = query.query_map([work], |row| {
        Ok(Comment {
            number: row.get("number")?,
            on_line: LineComment {
                path: row.get("path")?,
                line: row.get::<_, u32>("line")? as usize,
                text: row.get("text")?,
            },
            made_by: row.get("made_by")?,
            by: row.get("name")?,
        })
    })?;
    Ok(comments.collect::<Result<_, _>>()?)
}

pub fn add(
    db: &Connection,
    submission: &Submission,
    comment: &LineComment,
    made_by: PersonNumber,
) -> Result<()> {
    let LineComment { path, line, text } = comment;
    db.execute(
        "INSERT INTO comments (assignment, work, path, line, made_by, text) VALUES (?, ?, ?, ?, ?, ?)",
        params![submission.assignment, submission.work, path, *line as u32, made_by, text],
    )?;
    Ok(())
}

pub fn rewrite(db: &Connection, number: CommentNumber, text: &str) -> Result<()> {
    let change = "UPDATE comments SET text = ? WHERE number = ?";
    db.execute(change, params![text, number])?;
    Ok(())
}

pub fn delete(db: &Connection, number: CommentNumber) -> Result<()> {
    db.execute("DELETE FROM comments WHERE number = ?", [number])?;
    Ok(())
}

/// Each text once: the commonest first, and then the latest.
pub fn texts(db: &Connection, assignment: AssignmentNumber, count: u32) -> Result<Vec<String>> {
    let mut query = db.prepare_cached(
        "SELECT text FROM comments WHERE assignment = ?
         GROUP BY text ORDER BY count(*) DESC, max(number) DESC LIMIT ?",
    )?;
    let texts = query.query_map(params![assignment, count], |row| row.get(0))?;
    Ok(texts.collect::<Result<_, _>>()?)
}
