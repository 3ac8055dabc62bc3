//! What a game is asked to say and to show, and what it answers with.

use super::robot::Symbols;
use super::source_language::SourceLanguage;
use crate::matches::{Conditions, Record, Supervisor};
use serde::Serialize;
use std::collections::BTreeMap;

/// What `Game::say` is to put in words.
pub enum Topic<'a> {
    /// `robot game`, inside a sentence.
    Name,
    /// Of the server's page with the rules.
    Title,
    /// A line for each.
    Rules(Symbols),
    /// For a strategy that was given to another game's command.
    WhichCommand,
    /// `100 fills`.
    Matches {
        count: usize,
    },
    /// `fill 3`.
    Match {
        number: usize,
    },
    WhatEveryonePlayed {
        count: usize,
    },
    CheckHeading {
        name: &'a str,
        played: usize,
    },
    /// At the top of a starter.
    StarterIdea,
    /// Above a starter's entry.
    StarterEntry(SourceLanguage),
    /// What `new` says first.
    Started {
        file: &'a str,
    },
}

/// What `Game::command` is to show.
pub enum ToSee<'a> {
    /// With no number, any public match, or the one that a message has quoted.
    Public { number: Option<u64> },
    /// One of the first `count` matches of a seed.
    OfSeed {
        seed: &'a str,
        index: usize,
        count: usize,
    },
    /// The match that an output folder keeps in this file.
    Kept { path: &'a str },
}

/// The arguments of a `sweepbox` command, and what it is for.
pub struct StarterStep {
    pub arguments: String,
    pub purpose: String,
}

/// A strategy that is loaded for the editor's *Run*.
pub struct Entrant {
    pub name: String,
    pub strategy: Supervisor,
    pub conditions: Conditions,
}

/// What came of that run. A game shows it as traces, or as timelines: the student's first.
#[derive(Default)]
pub struct Practice {
    pub headline: String,
    pub details: Vec<String>,
    pub went_wrong: bool,
    /// The student's match, if a fault in it is to be told.
    pub record: Record,
    /// Not yet safe to show.
    pub traces: Vec<Vec<u8>>,
    pub timelines: Vec<Timeline>,
}

/// A public match that a student answers wrongly.
pub struct WrongAnswer {
    pub introduction: String,
    /// The text of a file that has only this match.
    pub file: String,
    pub truth: String,
}

/// A match on a grid with the rules already applied, for pictures and pages that only draw.
/// Cells are counted row by row. The lists from `robot` to `returned` have an entry for each position.
#[derive(Serialize)]
pub struct Timeline {
    pub name: String,
    pub robot: Vec<usize>,
    pub score: Vec<u32>,
    /// Burnt on the way to each position. `None` for native code.
    pub(super) fuel: Option<Vec<u64>>,
    /// The points lost to overlap so far, and those on the board.
    pub(super) overlap: Vec<u32>,
    pub(super) left: Vec<u32>,
    /// What `fdm` returned on seeing it, as an index into `answers`.
    pub(super) returned: Vec<usize>,
    pub(super) answers: Vec<String>,
    pub(super) allowance: u64,
    pub pieces: Vec<Piece>,
    /// The positions from which a move was wasted.
    pub(super) wasted: Vec<usize>,
    pub(super) output: BTreeMap<usize, String>,
    pub(super) fault: Option<String>,
}

/// It lies there from one position on, and is gone at another.
#[derive(Serialize)]
pub struct Piece {
    pub cell: usize,
    pub from: usize,
    /// Where it stops being of the latest drop.
    pub(super) old: usize,
    pub until: usize,
}
