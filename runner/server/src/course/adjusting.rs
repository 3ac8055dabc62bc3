//! The instructor's decisions about one student's mark. Each is for the work that counts then.

use super::database::adjustments::{self, Decision};
use super::database::people::{Person, PersonNumber};
use super::database::submissions::{self, SubmissionId};
use super::refusal::Refusal;
use super::schedule::Moment;
use super::seen::Seen;
use super::state::Course;
use rusqlite::Connection;
use sweepbox_basics::{Error, Result, escape};
use sweepbox_grading::{
    Adjustments, AdjustmentsMistake, Cells, DECISION_COLUMNS, Upload, WrittenFor,
};

/// What a form of adjustments shows.
pub struct Adjusted {
    pub decision: Decision,
    pub counting: Option<SubmissionId>,
}

impl Adjusted {
    fn read(db: &Connection, person: PersonNumber) -> anyhow::Result<Self> {
        Ok(Self {
            decision: adjustments::of_person(db, person)?,
            counting: submissions::counting_id(db, person)?,
        })
    }

    pub fn seen(&self) -> Seen {
        Seen::of(&(self.decision.number, self.counting))
    }
}

impl Course {
    pub fn adjustments_of(&self, student: &Person) -> Result<Adjusted> {
        self.read(|db| Adjusted::read(db, student.number))
    }

    /// `cells` take the place of their whole row. They are checked as grading will check them.
    pub fn adjust(
        &self,
        student: &Person,
        cells: Cells,
        seen: &Seen,
        by: &Person,
        now: Moment,
    ) -> Result<()> {
        let cells = filled_in(cells)?;
        Adjustments::check_cells(&cells, self.assignment().rubric.cap)?;
        self.write(|db| {
            let before = Adjusted::read(db, student.number)?;
            let Decision { written_for, .. } = before.decision;
            if before.decision.cells == cells && written_for == WrittenFor::ThisWork {
                return Ok(());
            }
            if !seen.is_still(&before.seen()) {
                return Err(Refusal::WorkChanged.into());
            }
            if let Some(id) = before.counting
                && let Some(chosen) = cells.get("file")
            {
                refuse_unless_among(chosen, &submissions::file_names(db, id)?, student)?;
            }
            adjustments::add(db, student.number, before.counting, &cells, by.number, now)
        })?;
        self.forget_leaderboard();
        Ok(())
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
