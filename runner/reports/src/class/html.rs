//! What the class's pages share. They need no network, and their templates
//! escape every value.

use super::remarks;
use sweepbox_basics::Words;
use sweepbox_grading::{MarkedClass, Standing};

/// A standing's figures, as a table shows them. An entry with no result has none.
#[derive(Default)]
pub struct Figures {
    pub rank: String,
    pub rank_range: String,
    pub mean: String,
    pub bonus: String,
}

impl Figures {
    pub fn of(class: &MarkedClass, standing: &Standing, words: &Words) -> Self {
        if !standing.assessed.has_result() {
            return Self::default();
        }
        let bonus = standing.arithmetic.rank_bonus + standing.arithmetic.beats_bonus();
        Self {
            rank: standing
                .rank()
                .map(|rank| rank.to_string())
                .unwrap_or_default(),
            rank_range: match standing.place.map(|place| place.range) {
                Some([best, worst]) if best == worst => best.to_string(),
                Some([best, worst]) => format!("{best}–{worst}"),
                None => String::new(),
            },
            mean: remarks::mean(class, standing, words),
            bonus: if bonus > 0.0 {
                format!("+{}", words.number(class.rubric.round(bonus)))
            } else {
                String::new()
            },
        }
    }
}
