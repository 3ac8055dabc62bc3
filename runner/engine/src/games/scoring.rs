//! What a match's score stands for, and so how a mean of them is shown.

use sweepbox_basics::{Words, say};

#[derive(Clone, Copy, PartialEq)]
pub enum Scoring {
    Points,
    /// 1 for a right answer, and else 0. A mean is shown, and marked, as a percentage.
    RightAnswers,
}

impl Scoring {
    /// In the unit of a rubric's scale.
    pub fn on_scale(self, mean: f64) -> f64 {
        match self {
            Self::Points => mean,
            Self::RightAnswers => 100.0 * mean,
        }
    }

    pub fn shown(self, mean: f64, words: &Words) -> String {
        match self {
            Self::Points => words.tenths(mean),
            Self::RightAnswers => words.percent(mean, 1),
        }
    }

    pub fn column_heading(self, words: &Words) -> String {
        match self {
            Self::Points => say!(words, "column-mean"),
            Self::RightAnswers => say!(words, "column-right"),
        }
    }

    /// Under a student's own mean.
    pub fn caption(self, words: &Words) -> String {
        match self {
            Self::Points => say!(words, "feedback-mean"),
            Self::RightAnswers => say!(words, "feedback-right"),
        }
    }

    pub fn scale_heading(self, words: &Words) -> String {
        match self {
            Self::Points => say!(words, "feedback-mean"),
            Self::RightAnswers => say!(words, "report-right"),
        }
    }
}
