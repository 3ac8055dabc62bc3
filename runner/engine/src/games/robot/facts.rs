//! The robot game, as far as it is plain data.

use super::board::SIZE;
use super::check::FILLS;
use super::referee::ROW_BYTES;
use crate::faults::EntryFlaw;
use crate::games::Layer::{self, Array, Pointer, Scalar};
use crate::games::choice::DEFAULT_COUNT;
use crate::games::facts::{BuiltIn, CBinding, Facts, Header, KnownMoves, Starters, Wrapping};
use crate::games::match_files::MatchFiles;
use crate::games::scale::{BaselineMean, ScalePoint};
use crate::games::scoring::Scoring;
use crate::hosts::{Abi, Parameters};

pub static FACTS: Facts = Facts {
    name: "robot",
    abi: Abi {
        entry: "fdm",
        parameters: Parameters::Buffer,
        buffer: "fdm_buffer",
        fixed_length: Some(SIZE * (4 + ROW_BYTES)),
        any_buffer: None,
        declaration: "dir_t fdm(char **board)",
    },
    c: CBinding {
        exports: include_str!("exports.c"),
        wrapping: Wrapping::WithChecks,
        header: Header::OF_THE_SDK,
        flaw_of,
    },
    starters: Starters {
        c: include_str!("starters/robot.c"),
        cpp: include_str!("starters/robot.cpp"),
        rust: include_str!("starters/robot.rs"),
        zig: include_str!("starters/robot.zig"),
        has_simulation: true,
        sample: None,
    },
    built_ins: &[
        BuiltIn {
            name: "random",
            module: include_bytes!("built-ins/random.wasm"),
            is_simple: true,
        },
        BuiltIn {
            name: "eager",
            module: include_bytes!("built-ins/eager.wasm"),
            is_simple: true,
        },
        BuiltIn {
            name: "backtracking",
            module: include_bytes!("built-ins/backtracking.wasm"),
            is_simple: false,
        },
        BuiltIn {
            name: "champion",
            module: include_bytes!("built-ins/champion.wasm"),
            is_simple: false,
        },
    ],
    // Playing them would take most of a check's time, so a test does that instead.
    baselines: &[
        BaselineMean::of("random", 1654.0),
        BaselineMean::of("eager", 4236.0),
        BaselineMean::of("backtracking", 4364.0),
        BaselineMean::of("champion", 4392.0),
    ],
    known_moves: Some(KnownMoves {
        examples: &[
            ("clusters.c", "d23d2e68428ea736"),
            ("two_ahead.cpp", "5e9f7441273a4329"),
            ("gravity.zig", "1180b7e130ced152"),
        ],
        starter: "eda07fa8de207c86",
    }),
    files: MatchFiles::OneEach {
        folder: "fills",
        stem: "fill",
    },
    public_matches: FILLS,
    leaderboard_matches: 50,
    graded_matches: DEFAULT_COUNT,
    scoring: Scoring::Points,
    scale: &[
        ScalePoint::at(0.0, 0.0),
        ScalePoint::at(1700.0, 2.0),
        ScalePoint::at(3500.0, 5.0),
        ScalePoint::at(4250.0, 8.0),
        ScalePoint::at(4400.0, 9.5),
    ],
    rank_bonuses: &[1.0, 0.5, 0.25],
    // Nearly every strategy that seeks garbage scores above this, and within 200 points of it.
    crowd_from: Some(4200.0),
    lacks_par: None,
};

fn flaw_of(board: &[Layer]) -> Option<EntryFlaw> {
    match board {
        [Pointer, Pointer, Scalar { bytes: 1 }, ..] => None,
        [Pointer, Scalar { .. }, ..]
        | [Pointer, Array, Scalar { .. }, ..]
        | [Pointer, Pointer, Scalar { .. } | Pointer, ..] => Some(EntryFlaw::WrongBoardType),
        _ => None,
    }
}
