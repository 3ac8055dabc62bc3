//! How each person's last run in the editor went.

use super::assignments::AssignmentNumber;
use super::people::PersonNumber;
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Row, params};
use std::collections::HashMap;
use sweepbox_engine::checks::Finding;

pub struct LastRun {
    pub at: Moment,
    pub failures_in_a_row: u32,
    /// As its student was shown it.
    pub error: Option<String>,
    pub findings: Vec<Finding>,
}

impl LastRun {
    fn of_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            at: row.get("ran")?,
            failures_in_a_row: row.get("failures_in_a_row")?,
            error: row.get("error")?,
            // Another version may have known other findings.
            findings: serde_json::from_str(&row.get::<_, String>("findings")?).unwrap_or_default(),
        })
    }
}

/// Nothing is kept of someone who was erased, or of an assignment that was removed, while it ran.
pub fn note(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
    error: Option<&str>,
    at: Moment,
) -> Result<()> {
    db.execute(
        "INSERT INTO runs SELECT ?1, ?2, ?3, ?4 IS NOT NULL, ?4, '[]'
         FROM assignments, people WHERE assignments.number = ?1 AND people.number = ?2
         ON CONFLICT DO UPDATE SET ran = ?3, error = ?4, findings = '[]',
             failures_in_a_row = iif(?4 IS NULL, 0, failures_in_a_row + 1)",
        params![assignment, person, at, error],
    )?;
    Ok(())
}

pub fn add_findings(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
    findings: &[&Finding],
) -> Result<()> {
    db.execute(
        "UPDATE runs SET findings = ? WHERE assignment = ? AND person = ?",
        params![serde_json::to_string(findings)?, assignment, person],
    )?;
    Ok(())
}

pub fn of_person(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
) -> Result<Option<LastRun>> {
    let mut query = db.prepare_cached("SELECT * FROM runs WHERE assignment = ? AND person = ?")?;
    Ok(query
        .query_row([assignment, person], LastRun::of_row)
        .optional()?)
}

pub fn all(
    db: &Connection,
    assignment: AssignmentNumber,
) -> Result<HashMap<PersonNumber, LastRun>> {
    let mut query = db.prepare_cached("SELECT * FROM runs WHERE assignment = ?")?;
    let runs = query.query_and_then([assignment], |row| {
        Ok((row.get("person")?, LastRun::of_row(row)?))
    })?;
    runs.collect()
}
