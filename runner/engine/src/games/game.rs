//! All that sweepbox asks of a game.

use super::choice::{FillNote, PUBLIC_SEED};
use super::custom::{self, CustomGame};
use super::facts::Facts;
use super::match_set::MatchSet;
use super::played::Stage;
use super::robot::{self, Symbols};
use super::scoring::Scoring;
use super::showing::{Entrant, Practice, StarterStep, ToSee, Topic, WrongAnswer};
use crate::checks::{Check, CodeChecker, FindingOn};
use crate::hosts::wasm::Compiled;
use crate::hosts::wasm::board_mark::Sizes;
use crate::hosts::{Abi, Stop};
use crate::matches::referee::Contestant;
use crate::matches::{Code, Job, Strategy, Supervisor, Workers};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;
use sweepbox_basics::{Explain, Phrase, Result, Words};

/// A game. Those methods that have a body are for what a game can do without.
pub trait Game: Sync + std::panic::RefUnwindSafe {
    fn facts(&self) -> &'static Facts;

    /// What it is stored as. No two games share it, though two may share a name.
    fn id(&self) -> &str {
        self.facts().name
    }

    fn as_custom(&self) -> Option<&CustomGame> {
        None
    }

    /// The machine code of the module that rules on its moves, if one does.
    fn referee(&self, _workers: &Workers) -> Result<Option<Arc<Compiled>>> {
        Ok(None)
    }

    /// Referees `job`, which this game made. It runs in a worker.
    fn play(&self, job: &Job, contestant: Contestant<'_, '_>) -> Result<(), Stop>;

    /// The first `count` matches of `seed`. They must never change.
    fn matches_of_seed(&self, seed: String, count: u64) -> Box<dyn MatchSet>;

    /// The text of the file at `index`, of those that hold the same matches.
    fn file_of_seed(&self, seed: &str, count: u64, index: usize) -> String {
        self.matches_of_seed(seed.into(), count).file(index)
    }

    /// There is at least one of `files`.
    fn read_matches(
        &self,
        files: Vec<PathBuf>,
        note: &dyn Fn(FillNote),
    ) -> Result<Box<dyn MatchSet>>;

    /// What `check` tries on a strategy, as it will be graded.
    fn check(&self, check: &mut Check, strategy: &mut Supervisor, symbols: Symbols) -> Result<()>;

    /// What `check` tries on the same source, built to stop at its mistakes.
    fn check_code(&self, checker: &mut CodeChecker, symbols: Symbols) -> Result<Vec<FindingOn>>;

    /// The editor's *Run*. `number` is that of the public file that the student chose.
    fn practise(
        &self,
        own: Entrant,
        rival: Option<Entrant>,
        number: u64,
        words: &Words,
    ) -> Result<Practice>;

    fn say(&self, topic: Topic<'_>, words: &Words) -> String;

    /// What a starter tells its student to type: to play `source`, and to improve it.
    fn first_steps(&self, source: &str, words: &Words) -> [StarterStep; 2];

    /// A command to paste. `strategy` and `flags` are fit for a shell, each flag after a space.
    fn command(&self, to_see: ToSee<'_>, strategy: &str, flags: &str) -> String;

    /// The public match of this `number`, in a game that viewers can draw.
    fn public_stage(&self, _number: u64) -> Option<Stage> {
        None
    }

    /// The index of the simplest public match that `strategy` answers wrongly, if any is to be shown.
    fn simplest_wrong(&self, _strategy: &dyn Fn() -> Result<Supervisor>) -> Result<Option<usize>> {
        Ok(None)
    }

    /// What that match teaches.
    fn wrong_answer(&self, _index: usize, _words: &Words) -> Option<WrongAnswer> {
        None
    }
}

/// A likely mistake that only one game has.
pub trait OwnFinding: Explain {
    /// Whether it is of wrong answers, and quotes a match to try.
    fn quotes_a_match(&self) -> bool {
        false
    }

    /// If it is of how one match went: from which move.
    fn first_move(&self) -> Option<usize> {
        None
    }
}

/// What a game's check was trying a strategy on.
pub trait OwnSituation: Phrase {
    /// Its number among the public matches, if it is one of them.
    fn public_match(&self) -> Option<u64> {
        None
    }

    /// For a student who knows the public matches from the server, and not from `check`.
    fn phrase_in_a_course(&self, words: &Words) -> String {
        self.phrase(words)
    }

    /// What stands in a command for the file of its match, if it is no public one. Fit for a shell.
    fn as_argument(&self) -> Option<String> {
        None
    }
}

/// One of the registry's games, or a custom game that this process has opened. It is stored as its id.
#[derive(Clone, Copy)]
pub struct GameKind(pub(super) &'static dyn Game);

impl GameKind {
    /// Of the registry, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|game| game.name().eq_ignore_ascii_case(name))
    }

    /// As flags, rubrics and JSON give it.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// As an instructor's rubric gives it: a custom game by the file that lies beside the rubric.
    pub fn in_a_rubric(self) -> String {
        self.custom()
            .map_or_else(|| self.name().into(), CustomGame::private_file_name)
    }

    pub fn custom(self) -> Option<&'static CustomGame> {
        self.0.as_custom()
    }

    /// Those that `fdm` meets. A built-in game has the robot's.
    pub fn sizes(self) -> Sizes {
        let of_the_robot = custom::Size {
            rows: robot::SIZE,
            cols: robot::SIZE,
            moves: robot::MOVES,
        };
        let size = self.custom().map_or(of_the_robot, CustomGame::size);
        [size.rows, size.cols, size.moves].map(|number| number as u32)
    }

    /// `words`, as they speak of this game.
    pub fn words(self, words: &Words) -> &'static Words {
        match self.custom() {
            Some(_) => words.about_a_custom_game(),
            None => words.about_a_built_in_game(),
        }
    }

    pub fn abi(self) -> &'static Abi {
        &self.facts().abi
    }

    pub fn scoring(self) -> Scoring {
        self.facts().scoring
    }

    /// From the weakest to the strongest.
    pub fn built_ins(self) -> impl Iterator<Item = Strategy> {
        self.facts().built_ins.iter().map(|built_in| Strategy {
            name: built_in.name.into(),
            argument: built_in.name.into(),
            code: Code::module(built_in.module),
        })
    }

    /// Those that anyone may see whole.
    pub fn public_matches(self) -> Box<dyn MatchSet> {
        self.matches_of_seed(PUBLIC_SEED.into(), self.facts().public_matches)
    }

    /// Those of the registry that a module can be told to play instead.
    pub fn others(self) -> impl Iterator<Item = Self> {
        let all = Self::ALL.iter().copied();
        all.filter(move |other| other.abi().entry != self.abi().entry)
    }
}

impl Default for GameKind {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl Deref for GameKind {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for GameKind {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl fmt::Debug for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Phrase for GameKind {
    fn phrase(&self, words: &Words) -> String {
        self.say(Topic::Name, words)
    }
}

impl Serialize for GameKind {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for GameKind {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        Self::named(&name)
            .or_else(|| custom::with_id(&name))
            .ok_or_else(|| de::Error::custom(format!("no game is called {name}")))
    }
}
