//! What staff have decided of each student, and for which work.

use super::assignments::AssignmentNumber;
use super::log::Act;
use super::parties::Party;
use super::people::PersonNumber;
use anyhow::Result;
use rusqlite::{Connection, Params, params};
use std::collections::HashMap;
use sweepbox_basics::table::yes_or_no;
use sweepbox_grading::{Cells, WrittenFor};

/// A student's latest row.
pub struct Decision {
    /// 0 if they have none.
    pub number: i64,
    pub cells: Cells,
    /// The same files, handed in again, are the same work.
    pub written_for: WrittenFor,
}

impl Default for Decision {
    fn default() -> Self {
        Self {
            number: 0,
            cells: Cells::new(),
            written_for: WrittenFor::ThisWork,
        }
    }
}

impl Decision {
    /// `None` for an empty cell.
    pub fn says_yes(&self, column: &str) -> Option<bool> {
        yes_or_no(self.cells.get(column)?)
    }

    /// Whatever work it was for, or handing in again would undo it.
    pub fn is_unranked(&self) -> bool {
        self.says_yes("ranked") == Some(false)
    }
}

/// It is for the work that counts for their `party`.
pub fn add(
    db: &Connection,
    party: &Party,
    person: PersonNumber,
    cells: &Cells,
    act: Act,
) -> Result<()> {
    let cells = serde_json::to_string(cells)?;
    db.execute(
        "INSERT INTO adjustments (assignment, person, submission, made_by, made, cells)
         VALUES (?, ?, ?, ?, ?, ?)",
        params![
            party.assignment,
            person,
            party.counting,
            act.by,
            act.at,
            cells
        ],
    )?;
    Ok(())
}

pub fn of_person(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
) -> Result<Decision> {
    let mut found = latest_where(db, "assignment = ? AND person = ?", [assignment, person])?;
    Ok(found.remove(&person).unwrap_or_default())
}

pub fn of_all(
    db: &Connection,
    assignment: AssignmentNumber,
) -> Result<HashMap<PersonNumber, Decision>> {
    latest_where(db, "assignment = ?", [assignment])
}

fn latest_where(
    db: &Connection,
    condition: &str,
    values: impl Params,
) -> Result<HashMap<PersonNumber, Decision>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT number, adjustments.person, cells, judged.sha256 AS judged, now.sha256 AS now
         FROM adjustments LEFT JOIN participants USING (assignment, person)
         LEFT JOIN submissions AS judged ON judged.id = adjustments.submission
         LEFT JOIN submissions AS now ON now.id = counting
         WHERE number IN (SELECT max(number) FROM adjustments WHERE {condition} GROUP BY person)"
    ))?;
    let decisions = query.query_and_then(values, |row| {
        let judged: Option<String> = row.get("judged")?;
        let written_for = match &judged {
            _ if judged == row.get("now")? => WrittenFor::ThisWork,
            Some(_) => WrittenFor::OtherWork,
            None => WrittenFor::NoWork,
        };
        let decision = Decision {
            number: row.get("number")?,
            cells: serde_json::from_str(&row.get::<_, String>("cells")?)?,
            written_for,
        };
        Ok((row.get("person")?, decision))
    })?;
    decisions.collect()
}
