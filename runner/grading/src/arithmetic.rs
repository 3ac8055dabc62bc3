//! How a mark is made up: `max(0, min(cap, base + rank bonus + beats + criteria + add) − penalty)`.

use crate::rubric::{Beating, Rubric};
use serde::Serialize;

pub struct Arithmetic {
    /// From the scale, or as given by the instructor. It is not yet rounded.
    pub base: f64,
    pub base_is_given: bool,
    pub rank_bonus: f64,
    /// The best of the rubric's built-ins that was beaten beyond luck.
    pub beaten: Option<Beating>,
    /// One for each of the rubric's.
    pub criteria: Vec<CriterionMark>,
    pub add: f64,
    /// For lateness.
    pub penalty: f64,
}

/// JSON gives these fields.
#[derive(Serialize)]
pub struct CriterionMark {
    pub name: String,
    pub worth: f64,
    /// `None` while it is open.
    pub marks: Option<f64>,
}

impl Arithmetic {
    pub fn beats_bonus(&self) -> f64 {
        self.beaten.as_ref().map_or(0.0, |beaten| beaten.bonus)
    }

    fn earned(&self) -> f64 {
        let criteria: f64 = self.criteria.iter().filter_map(|one| one.marks).sum();
        self.base + self.rank_bonus + self.beats_bonus() + criteria + self.add
    }

    pub fn mark(&self, rubric: &Rubric) -> f64 {
        // A cap with more decimals than the marks have is still given whole.
        let highest = if self.penalty > 0.0 {
            rubric.round(rubric.cap - self.penalty)
        } else {
            rubric.cap
        };
        let mark = rubric.round(self.earned() - self.penalty).min(highest);
        if mark > 0.0 { mark } else { 0.0 }
    }

    /// What the cap cut off.
    pub fn above_cap(&self, rubric: &Rubric) -> f64 {
        rubric.round(self.earned() - rubric.cap).max(0.0)
    }

    /// How far below 0 the mark would be.
    pub fn below_zero(&self, rubric: &Rubric) -> f64 {
        let shortfall = self.penalty - self.earned().min(rubric.cap);
        rubric.round(shortfall).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cap_comes_before_the_penalty_and_no_mark_is_negative() {
        let rubric = Rubric::default();
        for ([base, rank_bonus, add, penalty], expected) in [
            ([8.344, 1.0, 0.0, 0.0], [9.34, 0.0, 0.0]),
            ([9.5, 1.0, 0.5, 2.0], [8.0, 1.0, 0.0]),
            ([9.5, 1.0, -2.0, 0.3], [8.2, 0.0, 0.0]),
            ([1.5, 0.0, 0.0, 2.0], [0.0, 0.0, 0.5]),
            ([1.0, 0.0, -1.001, 0.0], [0.0, 0.0, 0.0]),
        ] {
            let sum = Arithmetic {
                base,
                base_is_given: false,
                rank_bonus,
                beaten: None,
                criteria: Vec::new(),
                add,
                penalty,
            };
            let mark = sum.mark(&rubric);
            let found = [mark, sum.above_cap(&rubric), sum.below_zero(&rubric)];
            assert_eq!(found, expected);
            assert!(mark.is_sign_positive());
        }
    }
}
