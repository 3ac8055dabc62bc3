//! Likely mistakes in a strategy. Unlike a fault, a finding ends no match.
//!
//! To add one, add a variant here, detect it in `check/` or `diagnose.rs`, and give
//! it words in `reports/wording/findings.rs` and each catalogue of `locales/`.
//! Output folders store these, and JSON gives each variant's name as `kind`, so
//! none is ever renamed.

use crate::faults::StoredText;
use crate::games::leap::Puzzle;
use crate::games::robot::Symbols;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Finding {
    /// It scores well only if it is shown `board[col][row]`.
    SwappedAxes {
        score: u32,
        mirrored_score: u32,
    },
    /// It scores well only if it is shown the `expected` symbols.
    OtherSymbols {
        score: u32,
        shown: Symbols,
        expected: Symbols,
        expected_score: u32,
    },
    /// `malloc` returned NULL, and the strategy played on.
    RefusedMemory,
    WastedMoves {
        percent: usize,
    },
    WorseThanRandom,
    /// It answers NO to leap games that can be won.
    MissedGames {
        count: usize,
        smallest: LeapGame,
    },
    /// The build used these, and handing in its folder would leave them out.
    FilesOutside {
        files: Vec<String>,
    },
    /// The build used these, and handing in the named file alone would leave them out.
    FilesBeside {
        files: Vec<String>,
    },
    OnlySystemCompiler,
    #[serde(untagged)]
    Text(StoredText),
}

/// A leap game, short enough to quote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeapGame {
    pub size: usize,
    pub leap: usize,
    /// The first few, as digits.
    pub cells: String,
}

impl From<Puzzle<'_>> for LeapGame {
    fn from(puzzle: Puzzle<'_>) -> Self {
        const QUOTED: usize = 40;
        let digits = puzzle
            .cells
            .iter()
            .take(QUOTED)
            .map(|cell| char::from(b'0' + cell));
        let ellipsis = (puzzle.cells.len() > QUOTED).then_some('…');
        Self {
            size: puzzle.cells.len(),
            leap: puzzle.leap,
            cells: digits.chain(ellipsis).collect(),
        }
    }
}
