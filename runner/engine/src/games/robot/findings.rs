//! What the robot's checks try, and what only they can find.

use super::symbols::Symbols;
use crate::games::game::{OwnFinding, OwnSituation};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Phrase, Words, explain, say, worded};

worded! {
    /// Output folders store these, so none is ever renamed.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Finding: Explain(words) {
        /// It scores well only if it is shown `board[col][row]`.
        SwappedAxes { score: u32, mirrored_score: u32 } => "finding-swapped-axes",
        /// It scores well only if it is shown the `expected` symbols.
        OtherSymbols { score: u32, shown: Symbols, expected: Symbols, expected_score: u32 } => {
            let expected = expected.to_string();
            let [robot, garbage, empty] = shown.characters();
            explain!(words, "finding-other-symbols", score, expected, expected_score; robot, garbage, empty)
        },
    }
}

impl OwnFinding for Finding {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Situation {
    /// The number of a public fill.
    Fill(u64),
    EmptyBoard,
    CrowdedBoard,
    RobotIn(Corner),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl OwnSituation for Situation {
    fn public_match(&self) -> Option<u64> {
        match self {
            Self::Fill(number) => Some(*number),
            _ => None,
        }
    }

    fn phrase_in_a_course(&self, words: &Words) -> String {
        match self {
            Self::Fill(number) => say!(words, "situation-public-fill", number),
            other => other.phrase(words),
        }
    }
}

impl Phrase for Situation {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Fill(number) => say!(words, "situation-fill", number),
            Self::EmptyBoard => say!(words, "situation-empty-board"),
            Self::CrowdedBoard => say!(words, "situation-crowded-board"),
            Self::RobotIn(Corner::TopLeft) => say!(words, "situation-top-left"),
            Self::RobotIn(Corner::TopRight) => say!(words, "situation-top-right"),
            Self::RobotIn(Corner::BottomLeft) => say!(words, "situation-bottom-left"),
            Self::RobotIn(Corner::BottomRight) => say!(words, "situation-bottom-right"),
        }
    }
}
