//! What staff have decided of each student, and for which work.

use super::people::PersonNumber;
use super::submissions::SubmissionId;
use crate::course::schedule::Moment;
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

pub fn add(
    db: &Connection,
    person: PersonNumber,
    submission: Option<SubmissionId>,
    cells: &Cells,
    made_by: PersonNumber,
    now: Moment,
) -> Result<()> {
    db.execute(
        "INSERT INTO adjustments (person, submission, made_by, made, cells) VALUES (?, ?, ?, ?, ?)",
        params![
            person,
            submission,
            made_by,
            now,
            serde_json::to_string(cells)?
        ],
    )?;
    Ok(())
}

pub fn of_person(db: &Connection, person: PersonNumber) -> Result<Decision> {
    let mut found = latest_where(db, "person = ?", [person])?;
    Ok(found.remove(&person).unwrap_or_default())
}

pub fn of_all(db: &Connection) -> Result<HashMap<PersonNumber, Decision>> {
    latest_where(db, "true", [])
}

fn latest_where(
    db: &Connection,
    condition: &str,
    values: impl Params,
) -> Result<HashMap<PersonNumber, Decision>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT number, adjustments.person, cells, judged.sha256 AS judged, now.sha256 AS now
         FROM adjustments JOIN counting USING (person)
         LEFT JOIN submissions AS judged ON judged.id = adjustments.submission
         LEFT JOIN submissions AS now ON now.id = counting.submission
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
