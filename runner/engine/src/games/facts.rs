//! What a game states as plain data.

use super::match_files::MatchFiles;
use super::scale::{BaselineMean, ScalePoint};
use super::scoring::Scoring;
use crate::faults::EntryFlaw;
use crate::hosts::Abi;
use sweepbox_basics::Message;

pub struct Facts {
    /// In lower case.
    pub name: &'static str,
    pub abi: Abi,
    pub c: CBinding,
    pub starters: Starters,
    /// From the weakest to the strongest.
    pub built_ins: &'static [BuiltIn],
    /// Of those, or of a custom game's baselines, in the public matches. The weakest is first.
    pub baselines: &'static [BaselineMean],
    /// `None` where good strategies all move alike, so that moves tell nothing of copying.
    pub known_moves: Option<KnownMoves>,
    pub files: MatchFiles,
    pub public_matches: u64,
    pub leaderboard_matches: u64,
    /// Unless the user asks for another number.
    pub graded_matches: u64,
    pub scoring: Scoring,
    /// The default rubric's. It is empty if there is nothing to make one of.
    pub scale: &'static [ScalePoint],
    /// The same rubric's, for rank 1, rank 2 and so on.
    pub rank_bonuses: &'static [f64],
    /// The score above which most of a class crowds, for a chart of its own.
    pub crowd_from: Option<f64>,
    /// Why `--par` is refused. `None` if its matches have one.
    pub lacks_par: Option<fn() -> Message>,
}

/// How C, C++ and Zig meet the ABI.
pub struct CBinding {
    /// C that is linked into every strategy. The toolchain's `shim.c` says what it may use.
    pub exports: &'static str,
    pub wrapping: Wrapping,
    pub header: Header,
    /// Of an entry whose first parameter has this type. Any pointer would link, and then
    /// read the buffer wrongly.
    pub flaw_of: fn(&[Layer]) -> Option<EntryFlaw>,
}

/// In which builds [`CBinding::exports`] exports the entry itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Wrapping {
    Never,
    WithChecks,
    Always,
}

/// What the source may include, with no copy of its own.
#[derive(Clone, Copy)]
pub struct Header {
    pub name: &'static str,
    pub text: &'static str,
}

impl Header {
    pub const OF_THE_SDK: Self = Self {
        name: "sweepbox.h",
        text: sweepbox_sdk::source::HEADER,
    };

    /// A `copy` of it, with the sizes that this one defines. No line moves.
    pub fn with_its_sizes(self, copy: &str) -> String {
        const SIZES: [&str; 3] = [
            "#define BOARD_ROWS ",
            "#define BOARD_COLS ",
            "#define MOST_MOVES ",
        ];
        let own_line = |line: &str| {
            let start = SIZES.iter().find(|start| line.starts_with(*start))?;
            self.text.lines().find(|own| own.starts_with(start))
        };
        Vec::from_iter(copy.split('\n').map(|line| own_line(line).unwrap_or(line))).join("\n")
    }
}

/// One step of a type in C, from the outside in: `char **` is two pointers and a scalar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Pointer,
    Array,
    Scalar { bytes: u64 },
    Other,
}

/// The file that a student edits. Its comments take the place of `@introduction` and `@entry`.
pub struct Starters {
    pub c: &'static str,
    pub cpp: &'static str,
    pub rust: &'static str,
    pub zig: &'static str,
    /// Whether C and C++ also get `sweepbox-simulate.h`.
    pub has_simulation: bool,
    /// The name and the text of a file of matches to begin with.
    pub sample: Option<(&'static str, &'static str)>,
}

/// An ordinary module, which `tools/embed` builds from `example-strategies/rust`.
pub struct BuiltIn {
    pub name: &'static str,
    pub module: &'static [u8],
    /// Whether many students would write the same by themselves.
    pub is_simple: bool,
}

/// Hashes of moves in the first public match, by which what ships with sweepbox is known.
/// A test plays each, and fails if one has changed.
pub struct KnownMoves {
    /// By the name of the example's file.
    pub examples: &'static [(&'static str, &'static str)],
    /// In every language.
    pub starter: &'static str,
}
