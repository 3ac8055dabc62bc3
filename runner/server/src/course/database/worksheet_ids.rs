//! Whom the rows of each assignment's worksheets were found to stand for.

use super::assignments::AssignmentNumber;
use super::people::PersonNumber;
use anyhow::Result;
use rusqlite::{Connection, Params, params};

/// A row, as its worksheet has it.
pub struct WorksheetId {
    pub assignment: AssignmentNumber,
    pub id: String,
    pub name: String,
    pub person: PersonNumber,
    /// By the instructor. Any other is kept only so that an erasure finds it.
    pub is_confirmed: bool,
}

pub fn keep(db: &Connection, row: &WorksheetId) -> Result<()> {
    db.execute(
        "REPLACE INTO worksheet_ids VALUES (?, ?, ?, ?, ?)",
        params![
            row.assignment,
            row.id,
            row.name,
            row.person,
            row.is_confirmed
        ],
    )?;
    Ok(())
}

pub fn of_assignment(db: &Connection, assignment: AssignmentNumber) -> Result<Vec<WorksheetId>> {
    all_where(db, "assignment = ?", [assignment])
}

pub fn of_person(db: &Connection, person: PersonNumber) -> Result<Vec<WorksheetId>> {
    all_where(db, "person = ?", [person])
}

fn all_where(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<WorksheetId>> {
    let mut query = db.prepare_cached(&format!("SELECT * FROM worksheet_ids WHERE {condition}"))?;
    let rows = query.query_map(values, |row| {
        Ok(WorksheetId {
            assignment: row.get("assignment")?,
            id: row.get("id")?,
            name: row.get("name")?,
            person: row.get("person")?,
            is_confirmed: row.get("is_confirmed")?,
        })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}
