//! The leap game, as far as it is plain data.

use super::practice::PUBLIC_GAMES;
use crate::faults::EntryFlaw;
use crate::games::Layer::{self, Pointer, Scalar};
use crate::games::choice::DEFAULT_COUNT;
use crate::games::facts::{BuiltIn, CBinding, Facts, Header, Starters, Wrapping};
use crate::games::match_files::MatchFiles;
use crate::games::scale::{BaselineMean, ScalePoint};
use crate::games::scoring::Scoring;
use crate::hosts::{Abi, Parameters};
use sweepbox_basics::message;

const SAMPLE: &str = "3\n10 3\n0001100011\n11 4\n0 0 0 1 0 1 0 1 0 0 1\n6 2\n0 0 1 1 0 0\n";

/// As students' commands name it.
pub const GAMES_FILE: &str = "data.txt";

pub static FACTS: Facts = Facts {
    name: "leap",
    abi: Abi {
        entry: "leap_move",
        parameters: Parameters::BufferAndNumbers,
        buffer: "leap_buffer",
        fixed_length: None,
        any_buffer: None,
        declaration: "int leap_move(const char *cells, int n, int leap, int position)",
    },
    c: CBinding {
        exports: include_str!("exports.c"),
        wrapping: Wrapping::Never,
        header: Header::OF_THE_SDK,
        flaw_of,
    },
    starters: Starters {
        c: include_str!("starters/leap.c"),
        cpp: include_str!("starters/leap.c"),
        rust: include_str!("starters/leap.rs"),
        zig: include_str!("starters/leap.zig"),
        has_simulation: false,
        sample: Some((GAMES_FILE, SAMPLE)),
    },
    built_ins: &[
        BuiltIn {
            name: "eager",
            module: include_bytes!("built-ins/eager.wasm"),
            is_simple: true,
        },
        BuiltIn {
            name: "backtracking",
            module: include_bytes!("built-ins/backtracking.wasm"),
            is_simple: true,
        },
    ],
    baselines: &[
        BaselineMean::of("eager", 0.7),
        BaselineMean::of("backtracking", 1.0),
    ],
    known_moves: None,
    files: MatchFiles::AllInOne {
        kept: "games.txt",
        public: GAMES_FILE,
    },
    public_matches: PUBLIC_GAMES,
    leaderboard_matches: 100,
    graded_matches: DEFAULT_COUNT,
    scoring: Scoring::RightAnswers,
    scale: &[ScalePoint::at(50.0, 0.0), ScalePoint::at(100.0, 10.0)],
    rank_bonuses: &[],
    crowd_from: None,
    lacks_par: Some(|| message!("usage-par-of-leap")),
};

fn flaw_of(cells: &[Layer]) -> Option<EntryFlaw> {
    let is_wide = matches!(cells, [Pointer, Scalar { bytes: 2.. } | Pointer, ..]);
    is_wide.then_some(EntryFlaw::WrongCellType)
}
