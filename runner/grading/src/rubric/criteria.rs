//! What a person marks, such as style. Each criterion is a column of the adjustments.

use super::mistakes::RubricMistake;
use crate::adjustments::is_own_column;
use sweepbox_basics::escape;
use sweepbox_basics::table::{self, fold};

const MOST_CRITERIA: usize = 30;
/// In characters.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Criterion {
    pub name: String,
    /// The most marks that it gives.
    pub worth: f64,
}

impl Criterion {
    /// Yes gives its whole worth, no gives 0, and a number between them gives itself.
    /// `None` for any other cell, and for an empty one.
    pub fn marks_in(&self, cell: &str) -> Option<f64> {
        match table::yes_or_no(cell) {
            Some(true) => Some(self.worth),
            Some(false) => Some(0.0),
            None => table::number(cell.trim())
                .filter(|marks| (0.0..=self.worth).contains(marks))
                // `-0` would keep its sign wherever it is shown.
                .map(f64::abs),
        }
    }
}

/// Whether `name` can head a column that follows those of the `earlier` criteria.
pub(super) fn check_name(name: &str, earlier: &[Criterion]) -> Result<(), RubricMistake> {
    if earlier.len() == MOST_CRITERIA {
        let most = MOST_CRITERIA;
        return Err(RubricMistake::TooManyCriteria { most });
    }
    // A heading is found by its letters and digits alone.
    let folded = fold(name);
    let is_plain = escape::line(name) == name;
    if folded.is_empty() || !is_plain || name.chars().count() > LONGEST_NAME {
        let longest = LONGEST_NAME;
        return Err(RubricMistake::BadCriterionName { longest });
    }
    let name = name.to_owned();
    if is_own_column(&name) {
        return Err(RubricMistake::CriterionIsAColumn { name });
    }
    match earlier.iter().find(|other| fold(&other.name) == folded) {
        Some(other) => Err(RubricMistake::CriteriaAlike {
            name,
            other: other.name.clone(),
        }),
        None => Ok(()),
    }
}
