//! What is left of a row once the student has handed in other work, for a keeper of
//! adjustments who knows the work that each was written for.

use super::file::{Cells, read_cells};
use crate::review::Hold;
use crate::rubric::Rubric;

#[derive(Clone, Copy, PartialEq)]
pub enum WrittenFor {
    ThisWork,
    OtherWork,
    /// Nothing had been handed in, and now something has.
    NoWork,
}

#[derive(Default)]
pub struct InForce {
    pub cells: Cells,
    /// Until a person has seen to the rest.
    pub hold: Option<Hold>,
}

impl InForce {
    pub fn of(mut cells: Cells, written_for: WrittenFor, rubric: &Rubric) -> Self {
        // A row that cannot be read is passed on, and holds its student itself.
        let read = read_cells(&cells, rubric).ok().flatten();
        let Some(row) = read.filter(|_| written_for != WrittenFor::ThisWork) else {
            return Self { cells, hold: None };
        };
        if let Some(overridden) = &row.overridden {
            let mark = overridden.mark;
            return Self::held(Hold::OverrideOutdated { mark });
        }
        if written_for == WrittenFor::NoWork {
            if row.gives_a_mark() {
                return Self::held(Hold::MarkedAsAbsent);
            }
            // An extension, say, may be given for work that is still to come.
            cells.remove("accept");
            return Self { cells, hold: None };
        }
        let columns = row.decisions().into_iter().map(|(column, _)| column);
        let columns = Vec::from_iter(columns.map(String::from));
        if columns.iter().all(|column| only_lapses(column, rubric)) {
            return Self::default();
        }
        Self::held(Hold::AdjustmentOutdated { columns })
    }

    fn held(hold: Hold) -> Self {
        Self {
            cells: Cells::new(),
            hold: Some(hold),
        }
    }
}

/// Whether `column` can be dropped without a word, once it is for other work.
/// Days that cost nothing can mislead no mark.
pub fn only_lapses(column: &str, rubric: &Rubric) -> bool {
    column == "accept" || (column == "days_late" && rubric.late_per_day == 0.0)
}
