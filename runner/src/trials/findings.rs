//! Likely mistakes in a strategy. Unlike a fault, a finding ends no match.
//!
//! To add one, add a variant here, detect it in `check/` or `diagnose.rs`, and give
//! it words in `reports/wording/findings.rs` and each catalogue of `locales/`.
//! A mistake in the code itself goes in `faults/code.rs` instead.
//! Output folders store these, and JSON gives each variant's name as `kind`, so
//! none is ever renamed.

use crate::faults::{MistakeAt, StoredText, kind_of};
use crate::games::leap::Puzzle;
use crate::games::robot::Symbols;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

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
    /// It plays far better if its `main`, which is at `place`, is run first.
    SetUpInMain {
        place: Option<String>,
    },
    /// The source was saved after the module was built.
    StaleModule {
        module: String,
        source: String,
    },
    /// The module was built with `--debug`.
    HasChecks,
    #[serde(untagged)]
    InCode(MistakeAt),
    #[serde(untagged)]
    Text(StoredText),
}

/// What to deal with first comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// Every other finding may be of old code, or may follow from this one.
    ExplainsTheRest,
    InCode,
    Misunderstanding,
    HandingIn,
    Symptom,
}

impl From<MistakeAt> for Finding {
    fn from(mistake: MistakeAt) -> Self {
        Self::InCode(mistake)
    }
}

impl Finding {
    /// `file:line`, where one is to blame.
    pub fn place(&self) -> Option<&str> {
        match self {
            Self::InCode(MistakeAt { place, .. }) | Self::SetUpInMain { place } => place.as_deref(),
            _ => None,
        }
    }

    pub fn is_in_code(&self) -> bool {
        matches!(self, Self::InCode(_) | Self::SetUpInMain { .. })
    }

    fn urgency(&self) -> Urgency {
        match self {
            Self::StaleModule { .. } | Self::HasChecks | Self::SetUpInMain { .. } => {
                Urgency::ExplainsTheRest
            }
            Self::InCode(_) => Urgency::InCode,
            Self::FilesOutside { .. } | Self::FilesBeside { .. } => Urgency::HandingIn,
            Self::WastedMoves { .. } | Self::WorseThanRandom => Urgency::Symptom,
            _ => Urgency::Misunderstanding,
        }
    }

    /// The most urgent first, and only the first of one kind at one place.
    pub fn in_order<T>(mut items: Vec<T>, finding_of: impl Fn(&T) -> &Self) -> Vec<T> {
        let mut seen = HashSet::new();
        items.retain(|item| {
            let finding = finding_of(item);
            seen.insert((kind_of(finding), finding.place().map(str::to_owned)))
        });
        items.sort_by_key(|item| finding_of(item).urgency());
        items
    }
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
