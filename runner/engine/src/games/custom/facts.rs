//! A custom game, as far as it is plain data.

use super::description::Size;
use super::game::Seat;
use super::pack::{Baseline, Pack};
use crate::games::choice::DEFAULT_COUNT;
use crate::games::facts::{BuiltIn, CBinding, Facts, Header, Starters, Wrapping};
use crate::games::scale::{self, BaselineMean, ScalePoint};
use crate::games::{MatchFiles, Scoring, robot};
use crate::hosts::{Abi, Limits, Parameters};
use sweepbox_basics::{escape, message};
use sweepbox_sdk::source::{HEADER, REFEREE_HEADER};

/// More than the robot has, since luck weighs more in most games.
pub const PUBLIC_MATCHES: u64 = 20;

/// A robot's module plays unchanged, on a board that fits its buffer.
const PLAYER_ABI: Abi = Abi {
    entry: "fdm",
    parameters: Parameters::Buffer,
    buffer: "fdm_buffer",
    fixed_length: Some(300),
    any_buffer: Some("fdm_buffer_for"),
    declaration: "int fdm(char **board)",
};

pub static REFEREE_ABI: Abi = Abi {
    entry: "referee_move",
    parameters: Parameters::BufferAndMove,
    declaration: "void referee_move(char **board, int move)",
    ..PLAYER_ABI
};

/// No flag and no rubric changes them, so a game plays the same in every course.
pub const REFEREE_LIMITS: Limits = Limits {
    fuel: 2_000_000_000,
    fuel_per_move: 200_000_000,
    memory: 64 << 20,
    time_limit: 60.0,
};

pub(super) fn of(seat: Seat, pack: &'static Pack) -> Facts {
    let size = pack.description.size;
    let baseline = |one: &'static Baseline| {
        BaselineMean::of(&one.name, one.points as f64 / PUBLIC_MATCHES as f64)
    };
    let baselines = Vec::from_iter(pack.baselines.iter().map(baseline));
    let built_in = |one: &'static Baseline| {
        Some(BuiltIn {
            name: &one.name,
            module: one.module.as_ref()?,
            // No student was given one, so moving like it is no sign of copying.
            is_simple: true,
        })
    };
    let (abi, c) = match seat {
        Seat::Player => (PLAYER_ABI, binding_of_a_player(size)),
        Seat::Referee => (Abi { ..REFEREE_ABI }, binding_of_a_referee(size)),
    };
    Facts {
        name: pack.description.slug().leak(),
        abi,
        c,
        starters: starters(pack),
        built_ins: Vec::from_iter(pack.baselines.iter().filter_map(built_in)).leak(),
        scale: default_scale(pack, &baselines).leak(),
        baselines: baselines.leak(),
        known_moves: None,
        files: MatchFiles::None,
        public_matches: PUBLIC_MATCHES,
        leaderboard_matches: 50,
        graded_matches: pack.description.matches.unwrap_or(DEFAULT_COUNT),
        scoring: Scoring::Points,
        rank_bonuses: &[],
        crowd_from: None,
        lacks_par: Some(|| message!("custom-only-for-the-robot", flag = "--par")),
    }
}

fn binding_of_a_player(size: Size) -> CBinding {
    let own = include_str!("sweepbox.h");
    let from = |text: &str, start| text.find(start).expect("the header has it");
    let of_the_game = &own[..from(own, "/* What the host offers")];
    let of_the_host = &HEADER[from(HEADER, "/* The fuel")..];
    let text = with_size(&[of_the_game, of_the_host].concat(), size);
    CBinding {
        header: Header {
            name: "sweepbox.h",
            text,
        },
        ..robot::KIND.facts().c
    }
}

fn binding_of_a_referee(size: Size) -> CBinding {
    CBinding {
        exports: include_str!("exports.c"),
        wrapping: Wrapping::Always,
        header: Header {
            name: "sweepbox-referee.h",
            text: with_size(REFEREE_HEADER, size),
        },
        ..robot::KIND.facts().c
    }
}

/// Each template is written for the robot's size, so that it can be linted as it is.
fn with_size(template: &str, size: Size) -> &'static str {
    let names = [
        ("BOARD_ROWS", 15, size.rows),
        ("BOARD_COLS", 15, size.cols),
        ("MOST_MOVES", 1000, size.moves),
    ];
    let mut text = template.to_owned();
    for (name, written, own) in names {
        for between in [" ", " = "] {
            text = text.replace(
                &format!("{name}{between}{written}"),
                &format!("{name}{between}{own}"),
            );
        }
    }
    text.leak()
}

fn starters(pack: &Pack) -> Starters {
    let blank = include_str!("starters/blank.c");
    let own = pack
        .starter
        .as_ref()
        .map(|text| &*format!("// @introduction\n{}", escape::text(text.as_bytes())).leak());
    Starters {
        c: own.unwrap_or(blank),
        cpp: blank,
        rust: include_str!("starters/blank.rs"),
        zig: with_size(include_str!("starters/blank.zig"), pack.description.size),
        has_simulation: false,
        sample: None,
    }
}

/// The author's, or else one over the baselines that are clearly apart.
fn default_scale(pack: &Pack, baselines: &[BaselineMean]) -> Vec<ScalePoint> {
    const CLEARLY_APART: f64 = 1.2;
    let typed = &pack.description.scale;
    if !typed.is_empty() {
        return scale::resolve(typed, baselines, Scoring::Points).unwrap_or_default();
    }
    let mut apart = Vec::from_iter(baselines.iter().copied().filter(|one| one.mean > 0.0));
    apart.dedup_by(|next, kept| next.mean < CLEARLY_APART * kept.mean);
    scale::suggest(&apart)
}
