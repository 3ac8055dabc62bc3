//! What a game is asked to say and to show, and what it answers with.

use super::choice::{PUBLIC_SEED, match_of_seed};
use super::robot::Symbols;
use super::source_language::SourceLanguage;
use super::timeline::Timeline;
use crate::matches::{Conditions, Record, Supervisor};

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
    /// One that `check` plays and that is not public, by what stands for its file.
    OfCheck { argument: &'a str },
    /// The match that an output folder keeps in this file.
    Kept { path: &'a str },
}

impl ToSee<'_> {
    /// What names it to `run`, fit for a shell.
    pub fn as_argument(&self) -> String {
        match *self {
            Self::Public { number } => match_of_seed(PUBLIC_SEED, number),
            Self::OfSeed { seed, index, .. } => match_of_seed(seed, Some(index as u64 + 1)),
            Self::OfCheck { argument } => argument.into(),
            Self::Kept { path } => path.into(),
        }
    }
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
