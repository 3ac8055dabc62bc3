//! Staff's decisions about one student's mark. Each is for the work that counts then.

use super::assignment::Assignment;
use super::database::adjustments::{self, Decision};
use super::database::log::{self, Act, Subject};
use super::database::parties::{self, Party};
use super::database::people::{Person, PersonNumber};
use super::database::submissions;
use super::deed::Deed;
use super::refusal::Refusal;
use super::seen::Seen;
use super::state::Course;
use rusqlite::Connection;
use std::collections::BTreeMap;
use sweepbox_basics::{Error, Result, escape};
use sweepbox_grading::{
    Adjustments, AdjustmentsMistake, Cells, DECISION_COLUMNS, Upload, WrittenFor,
};

/// Columns whose text may name someone, and so stays out of the log.
const FREE_TEXT: [&str; 3] = ["reason", "comment", "file"];

/// What a form of adjustments shows.
pub struct Adjusted {
    pub party: Party,
    student: PersonNumber,
    /// Of each member.
    decisions: BTreeMap<PersonNumber, Decision>,
}

pub struct Adjustment {
    /// They take the place of a whole row.
    pub cells: Cells,
    pub is_for_the_team: bool,
    pub seen: Seen,
}

impl Adjusted {
    fn read(
        db: &Connection,
        assignment: &Assignment,
        student: PersonNumber,
    ) -> anyhow::Result<Self> {
        let party = parties::of(db, assignment.number, student)?;
        let of_member = |one: &Person| {
            Ok((
                one.number,
                adjustments::of_person(db, assignment.number, one.number)?,
            ))
        };
        let decisions = party
            .people()
            .map(of_member)
            .collect::<anyhow::Result<_>>()?;
        Ok(Self {
            party,
            student,
            decisions,
        })
    }

    /// The student's own.
    pub fn decision(&self) -> &Decision {
        &self.decisions[&self.student]
    }

    /// Whether saving for the whole team would undo nothing that a partner has alone.
    pub fn is_alike_for_the_team(&self) -> bool {
        self.decisions
            .values()
            .all(|other| other.cells == self.decision().cells)
    }

    pub fn seen(&self) -> Seen {
        let numbers = Vec::from_iter(self.decisions.values().map(|decision| decision.number));
        Seen::of(&(numbers, self.party.counting))
    }
}

impl Course {
    pub fn adjustments_of(&self, assignment: &Assignment, student: &Person) -> Result<Adjusted> {
        self.read(|db| Adjusted::read(db, assignment, student.number))
    }

    /// Its cells are checked as grading will check them.
    pub fn adjust(
        &self,
        assignment: &Assignment,
        student: &Person,
        new: Adjustment,
        act: Act,
    ) -> Result<()> {
        let cells = filled_in(new.cells)?;
        Adjustments::check_cells(&cells, &assignment.rules().rubric)?;
        self.write(|db| {
            let before = Adjusted::read(db, assignment, student.number)?;
            for (&person, old) in &before.decisions {
                let is_as_it_was = old.cells == cells && old.written_for == WrittenFor::ThisWork;
                if is_as_it_was || (person != student.number && !new.is_for_the_team) {
                    continue;
                }
                if !new.seen.is_still(&before.seen()) {
                    return Err(Refusal::WorkChanged.into());
                }
                if let Some(id) = before.party.counting
                    && let Some(chosen) = cells.get("file")
                {
                    refuse_unless_among(chosen, &submissions::file_names(db, id)?, student)?;
                }
                adjustments::add(db, &before.party, person, &cells, act)?;
                let subject = Subject::assignment(assignment.number).about(person);
                log::add(db, act, subject, deed_of(&cells))?;
            }
            Ok(())
        })?;
        assignment.forget_leaderboard();
        Ok(())
    }
}

fn deed_of(cells: &Cells) -> Deed {
    let shown = |(column, cell): (&String, &String)| {
        if FREE_TEXT.contains(&&**column) {
            column.clone()
        } else {
            format!("{column} = {cell}")
        }
    };
    Deed::Adjusted {
        cells: cells.iter().map(shown).collect(),
    }
}

fn filled_in(cells: Cells) -> Result<Cells> {
    let mut filled = Cells::new();
    for (column, cell) in cells {
        if !DECISION_COLUMNS.contains(&&*column) {
            let column = escape::name(&column);
            let known = DECISION_COLUMNS.join(", ");
            return Err(Refusal::UnknownColumn { column, known }.into());
        }
        // No text file can hold one, so the bundle's adjustments could not be read.
        if cell.contains('\0') {
            return Err(Refusal::Malformed.into());
        }
        if !cell.trim().is_empty() {
            filled.insert(column, cell.trim().into());
        }
    }
    Ok(filled)
}

/// Only a worker looks into an archive, so there a wrong name shows when the class is graded.
fn refuse_unless_among(chosen: &str, names: &[String], student: &Person) -> Result<(), Error> {
    if names
        .iter()
        .any(|name| name == chosen || Upload::is_archive(name))
    {
        return Ok(());
    }
    let mistake = AdjustmentsMistake::NoSuchFile {
        file: escape::name(chosen),
        id: student.id.clone(),
        files: names.iter().collect(),
    };
    Err(mistake.into())
}
