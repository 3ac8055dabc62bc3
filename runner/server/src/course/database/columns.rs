//! The gradebooks' columns, and whose marks go in each.

use super::assignments::AssignmentNumber;
use super::contexts::ContextNumber;
use crate::lti::path_of;
use anyhow::Result;
use rusqlite::{Connection, params};

pub type ColumnNumber = i64;

#[derive(Clone)]
pub struct Column {
    pub number: ColumnNumber,
    pub url: String,
    pub assignment: Option<AssignmentNumber>,
    /// What the platform's list of columns has said of it since it got its assignment.
    pub resource_id: Option<String>,
}

/// Returns whether that is news.
pub fn assign(
    db: &Connection,
    context: ContextNumber,
    url: &str,
    assignment: Option<AssignmentNumber>,
) -> Result<bool> {
    let changed = db.execute(
        "INSERT INTO columns (context, path, url, assignment, turn)
         VALUES (?1, ?2, ?3, ?4, (SELECT coalesce(max(turn), 0) + 1 FROM columns))
         ON CONFLICT (context, path) DO UPDATE
         SET url = ?3, assignment = ?4, turn = iif(assignment IS ?4, turn, excluded.turn),
             resource_id = iif(assignment IS ?4, resource_id, NULL)
         WHERE url != ?3 OR assignment IS NOT ?4",
        params![context, path_of(url), url, assignment],
    )?;
    Ok(changed > 0)
}

pub fn set_resource_id(db: &Connection, context: ContextNumber, url: &str, id: &str) -> Result<()> {
    db.execute(
        "UPDATE columns SET resource_id = ? WHERE context = ? AND path = ?",
        params![id, context, path_of(url)],
    )?;
    Ok(())
}

pub fn delete(db: &Connection, number: ColumnNumber) -> Result<()> {
    db.execute("DELETE FROM columns WHERE number = ?", [number])?;
    Ok(())
}

/// In the order in which they got their assignments, so that none displaces one that has its marks.
pub fn of_context(db: &Connection, context: ContextNumber) -> Result<Vec<Column>> {
    let mut query = db.prepare_cached("SELECT * FROM columns WHERE context = ? ORDER BY turn")?;
    let all = query.query_map([context], |row| {
        Ok(Column {
            number: row.get("number")?,
            url: row.get("url")?,
            assignment: row.get("assignment")?,
            resource_id: row.get("resource_id")?,
        })
    })?;
    Ok(all.collect::<Result<_, _>>()?)
}

pub fn of_assignment(
    db: &Connection,
    context: ContextNumber,
    assignment: AssignmentNumber,
) -> Result<Vec<Column>> {
    let mut all = of_context(db, context)?;
    all.retain(|column| column.assignment == Some(assignment));
    Ok(all)
}
