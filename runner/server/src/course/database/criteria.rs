//! What markers have given each piece of work for the rubric's criteria.

use super::assignments::AssignmentNumber;
use super::people::PersonNumber;
use super::submissions::WorkNumber;
use anyhow::Result;
use rusqlite::{Connection, params};
use std::collections::BTreeSet;
use sweepbox_grading::Criterion;

/// One criterion, for one piece of work.
pub struct Scored {
    pub criterion: Criterion,
    /// `None` while it is open.
    pub given: Option<Given>,
}

pub struct Given {
    /// As in the adjustments: `yes`, `no` or a number.
    pub cell: String,
    pub marks: f64,
    /// The marker's name.
    pub by: String,
}

/// One for each of `criteria`. A number that is above what a criterion is now worth leaves it open.
pub fn of_work(db: &Connection, work: WorkNumber, criteria: &[Criterion]) -> Result<Vec<Scored>> {
    let open = |criterion: &Criterion| Scored {
        criterion: criterion.clone(),
        given: None,
    };
    let mut scored = Vec::from_iter(criteria.iter().map(open));
    let mut query = db.prepare_cached(
        "SELECT criteria.name, cell, people.name FROM criteria JOIN people ON number = made_by
         WHERE work = ?",
    )?;
    let mut rows = query.query([work])?;
    while let Some(row) = rows.next()? {
        let name: String = row.get(0)?;
        let cell: String = row.get(1)?;
        let by = row.get(2)?;
        if let Some(one) = scored.iter_mut().find(|one| one.criterion.name == name) {
            let marks = one.criterion.marks_in(&cell);
            one.given = marks.map(|marks| Given { cell, marks, by });
        }
    }
    Ok(scored)
}

/// The names under which work that counts has marks that `criteria` do not take.
pub fn lapsed(
    db: &Connection,
    assignment: AssignmentNumber,
    criteria: &[Criterion],
) -> Result<BTreeSet<String>> {
    let mut query = db.prepare_cached(
        "SELECT DISTINCT name, cell FROM participants JOIN submissions ON id = counting JOIN criteria USING (work)
         WHERE participants.assignment = ? AND cell != ''",
    )?;
    let mut rows = query.query([assignment])?;
    let mut names = BTreeSet::new();
    while let Some(row) = rows.next()? {
        let name: String = row.get(0)?;
        let cell: String = row.get(1)?;
        let criterion = criteria.iter().find(|one| one.name == name);
        if criterion.and_then(|one| one.marks_in(&cell)).is_none() {
            names.insert(name);
        }
    }
    Ok(names)
}

/// An empty `cell` opens it again.
pub fn set(
    db: &Connection,
    work: WorkNumber,
    name: &str,
    cell: &str,
    made_by: PersonNumber,
) -> Result<()> {
    let change = "REPLACE INTO criteria VALUES (?, ?, ?, ?)";
    db.execute(change, params![work, name, cell, made_by])?;
    Ok(())
}
