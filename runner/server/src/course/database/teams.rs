//! The teams of each assignment.

use super::assignments::AssignmentNumber;
use super::people::PersonNumber;
use anyhow::Result;
use rusqlite::{Connection, params};

pub type TeamNumber = i64;

#[derive(Clone, PartialEq)]
pub struct Team {
    pub number: TeamNumber,
    pub name: String,
}

pub fn add(db: &Connection, assignment: AssignmentNumber, name: &str) -> Result<TeamNumber> {
    let change = "INSERT INTO teams (assignment, name) VALUES (?, ?)";
    db.execute(change, params![assignment, name])?;
    Ok(db.last_insert_rowid())
}

pub fn rename(db: &Connection, team: TeamNumber, name: &str) -> Result<()> {
    let change = "UPDATE teams SET name = ? WHERE number = ?";
    db.execute(change, params![name, team])?;
    Ok(())
}

pub fn remove_the_empty(db: &Connection) -> Result<()> {
    let change =
        "DELETE FROM teams WHERE NOT EXISTS (SELECT 1 FROM participants WHERE team = number)";
    db.execute(change, [])?;
    Ok(())
}

/// Those that `person` is in, or has handed in with, in any assignment.
pub fn all_of(db: &Connection, person: PersonNumber) -> Result<Vec<Team>> {
    let mut query = db.prepare(
        "SELECT number, name FROM teams WHERE number IN (
             SELECT team FROM participants WHERE person = ?1
             UNION SELECT team FROM authors JOIN submissions ON id = submission WHERE authors.person = ?1)",
    )?;
    let teams = query.query_map([person], |row| {
        Ok(Team {
            number: row.get(0)?,
            name: row.get(1)?,
        })
    })?;
    Ok(teams.collect::<Result<_, _>>()?)
}
