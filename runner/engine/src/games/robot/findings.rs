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
        /// For so many `moves` it keeps to these `cells`, each a row and a column, though there is garbage.
        Oscillates { first_move: usize, moves: usize, cells: Vec<[usize; 2]> } => {
            let names = Vec::from_iter(cells.iter().map(|[row, col]| format!("{row},{col}")));
            let [first_move, moves] = [*first_move, *moves];
            match &names[..] {
                [cell] => explain!(words, "finding-stands-still", first_move, moves, cell),
                [first, second] => explain!(words, "finding-back-and-forth", first_move, moves, first, second),
                _ => explain!(words, "finding-goes-round", first_move, moves, cells = names.join(" → ")),
            }
        },
    }
}

impl OwnFinding for Finding {
    fn first_move(&self) -> Option<usize> {
        match self {
            Self::Oscillates { first_move, .. } => Some(*first_move),
            _ => None,
        }
    }
}

worded! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Situation: Phrase(words) {
        /// A public one.
        Fill(number: u64) => "situation-fill",
        EmptyBoard => "situation-empty-board",
        CrowdedBoard => "situation-crowded-board",
        RobotIn(corner: Corner) => { corner.phrase(words) },
    }
}

worded! {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Corner: Phrase(words) {
        TopLeft => "situation-top-left",
        TopRight => "situation-top-right",
        BottomLeft => "situation-bottom-left",
        BottomRight => "situation-bottom-right",
    }
}

impl OwnSituation for Situation {
    fn public_match(&self) -> Option<u64> {
        match self {
            Self::Fill(number) => Some(*number),
            _ => None,
        }
    }

    fn as_argument(&self) -> Option<String> {
        Some(format!("--board {}", super::check::name_of(self)?))
    }

    fn phrase_in_a_course(&self, words: &Words) -> String {
        match self {
            Self::Fill(number) => say!(words, "situation-public-fill", number),
            other => other.phrase(words),
        }
    }
}
