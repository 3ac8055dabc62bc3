//! A custom game's matches. Each is a stream of random words, which the referee makes what it will of.

use super::game::CustomGame;
use super::referee::Setup;
use super::view::View;
use crate::faults::Status;
use crate::games::robot::{Seed, Symbols};
use crate::games::{GameKind, Incident, MatchSet, Picture, Summary};
use crate::hosts::wasm::RandomWords;
use crate::matches::{Job, MAX_SCORE, Record};
use serde::{Deserialize, Serialize};
use sweepbox_basics::sha256_hex;

#[derive(Clone)]
pub struct Match {
    pub game: &'static CustomGame,
    /// Among those of its seed, counting from 1.
    pub number: u64,
    /// A hash of the referee and the stream. It gives neither away.
    pub key: String,
    pub(super) chance: Chance,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Chance {
    Stream {
        seed: Seed,
        number: u64,
    },
    /// Those that a match drew. A replay has these, since a seed would give its other matches away.
    Drawn(Vec<u32>),
}

impl Chance {
    pub(super) fn words(&self) -> RandomWords {
        match self {
            Self::Stream { seed, number } => Box::new(seed.words(*number)),
            // Only a strategy that has already parted from the replay can make it draw more.
            Self::Drawn(words) => Box::new(words.clone().into_iter().chain(Seed::new("").words(1))),
        }
    }
}

impl Match {
    pub fn of_seed(game: &'static CustomGame, seed: &str, number: u64) -> Self {
        Self::of_stream(game, Seed::new(seed), number)
    }

    fn of_stream(game: &'static CustomGame, seed: Seed, number: u64) -> Self {
        let deciding = postcard::to_stdvec(&(&game.rules_hash, seed, number));
        Self {
            game,
            number,
            key: sha256_hex(deciding.expect("it is plain data")),
            chance: Chance::Stream { seed, number },
        }
    }

    /// Its record has every board.
    pub fn job(&self) -> Job {
        Job::new(GameKind(self.game), &self.setup(true))
    }

    /// Its record has the score, and a board only if the strategy fails.
    pub fn unwatched_job(&self) -> Job {
        Job::new(GameKind(self.game), &self.setup(false))
    }

    /// Whether all of its chance is known, for a `record` of it to be played again.
    pub fn can_repeat(&self, record: &Record) -> bool {
        match &self.chance {
            Chance::Stream { .. } => true,
            Chance::Drawn(words) => words.len() as u64 == record.rulings.words_drawn,
        }
    }

    pub(super) fn setup(&self, is_watched: bool) -> Setup {
        Setup {
            size: self.game.size(),
            number: self.number,
            chance: self.chance.clone(),
            is_watched,
            script: Vec::new(),
        }
    }
}

pub(super) struct Matches {
    game: &'static CustomGame,
    text: String,
    seed: Seed,
    count: usize,
}

impl Matches {
    pub fn new(game: &'static CustomGame, text: String, count: u64) -> Self {
        Self {
            game,
            seed: Seed::new(&text),
            text,
            count: count as usize,
        }
    }

    fn get(&self, index: usize) -> Match {
        Match::of_stream(self.game, self.seed, index as u64 + 1)
    }
}

impl MatchSet for Matches {
    fn game(&self) -> GameKind {
        GameKind(self.game)
    }

    fn count(&self) -> usize {
        self.count
    }

    fn seed(&self) -> Option<&str> {
        Some(&self.text)
    }

    /// They lie in no file of their own, and a bundle has their seed in place of one.
    fn file(&self, _index: usize) -> String {
        self.text.clone()
    }

    fn mean_points(&self) -> Option<f64> {
        None
    }

    fn job(&self, index: usize, _symbols: Symbols) -> Job {
        self.get(index).unwatched_job()
    }

    fn key(&self, index: usize) -> String {
        self.get(index).key
    }

    fn summarize(&self, _index: usize, record: &Record) -> Summary {
        let answers = record
            .answers
            .iter()
            .flat_map(|answer| answer.to_le_bytes());
        Summary {
            outcome: View {
                game: self.game,
                record,
            }
            .outcome(),
            lost: None,
            fuel: record.fuel_use(),
            moves: sha256_hex(Vec::from_iter(answers))[..16].into(),
            incident: incident_of(self.game, record).map(Box::new),
        }
    }

    fn is_possible(&self, _index: usize, summary: &Summary) -> bool {
        let has_ended_early = summary.outcome.status != Status::Completed;
        summary.outcome.score <= MAX_SCORE && has_ended_early == summary.incident.is_some()
    }
}

pub(super) fn incident_of(game: &'static CustomGame, record: &Record) -> Option<Incident> {
    Incident::of(record, || {
        let view = View { game, record };
        let moves = record.answers.len();
        let is_known = !record.rulings.changes.is_empty() && view.has_board_at(moves);
        is_known.then(|| Picture::Text(view.text_of(&view.cells_after(moves))))
    })
}
