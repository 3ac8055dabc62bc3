//! A set of matches of any game, and what is kept of playing one.

use super::choice::match_of_seed;
use super::game::GameKind;
use super::robot::{Board, Lost};
use crate::checks::Finding;
use crate::faults::Fault;
use crate::games::robot::Symbols;
use crate::matches::{FuelUse, Job, Outcome, Record, Supervisor, directions};
use serde::{Deserialize, Serialize};
use std::fmt;
use sweepbox_basics::{BadInput, Result, sha256_hex};

/// Matches of one game, which every strategy of a batch or a class plays.
pub trait MatchSet: Send + Sync {
    fn game(&self) -> GameKind;

    fn count(&self) -> usize;

    /// `None` if they came from files.
    fn seed(&self) -> Option<&str>;

    /// The text of one of the files that hold them, as the game's `MatchFiles` count those.
    fn file(&self, index: usize) -> String;

    /// What names the match at `index` to `run`, fit for a shell.
    fn argument(&self, index: usize) -> String {
        match_of_seed(self.seed().unwrap_or_default(), Some(index as u64 + 1))
    }

    /// What there is to score in a match, on average. `None` if only its referee knows.
    fn mean_points(&self) -> Option<f64>;

    fn job(&self, index: usize, symbols: Symbols) -> Job;

    /// A hash of all that the game decides about this match. Its results are
    /// stored under it.
    fn key(&self, index: usize) -> String;

    fn keys(&self) -> Vec<String> {
        (0..self.count()).map(|index| self.key(index)).collect()
    }

    /// Scores a record by the game's rules.
    fn summarize(&self, index: usize, record: &Record) -> Summary;

    /// Whether the game's rules allow a stored result.
    fn is_possible(&self, _index: usize, _summary: &Summary) -> bool {
        true
    }

    /// Fails if a class must not be graded on them, though each can be played.
    fn refuse_if_damaged(&self) -> Result<(), BadInput> {
        Ok(())
    }

    /// What a player who knew the match in advance can score, if the game has a par.
    fn par(&self, _index: usize) -> Option<u32> {
        None
    }

    /// Whether this score in the first match is so low that a cause is worth
    /// looking for.
    fn is_poor(&self, _score: u32) -> bool {
        false
    }

    /// Looks for the cause of a poor `score` in the first match.
    fn diagnose(
        &self,
        _strategy: &mut Supervisor,
        _symbols: Symbols,
        _score: u32,
    ) -> Result<Option<Finding>> {
        Ok(None)
    }
}

/// After this many, counted in match order, a strategy's later matches score 0 unplayed.
pub const MAX_TIMEOUTS: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub outcome: Outcome,
    /// Where a game tells, and its points were not stored without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lost: Option<Lost>,
    pub fuel: Option<FuelUse>,
    /// A hash of the moves.
    pub moves: String,
    pub incident: Option<Box<Incident>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Incident {
    pub fault: Fault,
    pub at_move: usize,
    /// What the strategy was looking at. `None` during start-up, and in a game with no board.
    pub board: Option<Picture>,
}

impl Incident {
    pub fn with_no_board(fault: Fault, at_move: usize) -> Self {
        Self {
            fault,
            at_move,
            board: None,
        }
    }

    pub fn of(record: &Record, last_board: impl FnOnce() -> Option<Picture>) -> Option<Self> {
        let fault = record.fault()?.clone();
        let board = record.has_started().then(last_board).flatten();
        Some(Self {
            fault,
            at_move: record.current_move(),
            board,
        })
    }
}

pub fn hash_of_moves(record: &Record) -> String {
    sha256_hex(directions(&record.answers))[..16].to_owned()
}

/// A position, for a person to look at.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Picture {
    Text(String),
    /// It takes a tenth of the room of its text.
    Board(Board),
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Board(board) => board.fmt(f),
        }
    }
}
