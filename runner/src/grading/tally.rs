//! What is kept of a match, and of all the matches of one strategy.

use super::{diagnose::Finding, statistics};
use crate::basics::hash::sha256_hex;
use crate::games::robot::{Board, Fill};
use crate::hosts::{Fault, Status};
use crate::matches::robot::{Outcome, directions, game_after};
use crate::matches::{FuelUse, Record};
use serde::{Deserialize, Serialize};

/// After this many, counted in fill order, a strategy's later fills score 0 unplayed.
pub const MAX_TIMEOUTS: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub outcome: Outcome,
    pub fuel: Option<FuelUse>,
    /// A hash of the moves.
    pub moves: String,
    pub incident: Option<Box<Incident>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Incident {
    pub fault: Fault,
    pub at_move: usize,
    /// What the strategy was looking at. `None` during start-up.
    pub board: Option<Board>,
}

impl Summary {
    pub fn of(fill: &Fill, record: &Record) -> Self {
        let moves = sha256_hex(directions(&record.answers))[..16].to_owned();
        Self {
            outcome: Outcome::of(fill, record),
            fuel: record.fuel_use(),
            moves,
            incident: Incident::of(record, || game_after(fill, &record.answers).board)
                .map(Box::new),
        }
    }
}

impl Incident {
    pub fn of(record: &Record, last_board: impl FnOnce() -> Board) -> Option<Self> {
        let fault = record.fault()?.clone();
        let board = record.startup_fuel.map(|_| last_board());
        Some(Self {
            fault,
            at_move: record.current_move(),
            board,
        })
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// In fill order.
    pub scores: Vec<u32>,
    /// The matches that did not complete, unplayed ones included.
    pub faults: usize,
    pub timeouts: usize,
    pub unplayed: usize,
    /// With the index of its fill.
    pub first_fault: Option<(usize, Incident)>,
    /// The mean for a match and the most for a move. `None` for native code.
    pub fuel: Option<FuelUse>,
    /// Hashes of the moves on the first fill and on all. `None` if there was no move.
    pub moves: Option<[String; 2]>,
    /// Why it scores so little, if that was asked and could be told.
    pub finding: Option<Finding>,
}

impl Tally {
    /// `played` are the first of `fills` matches; the rest were not played.
    pub fn of(played: &[Summary], fills: usize) -> Self {
        let count = |wanted: fn(Status) -> bool| {
            played
                .iter()
                .filter(|summary| wanted(summary.outcome.status))
                .count()
        };
        let fuels: Option<Vec<FuelUse>> = played.iter().map(|summary| summary.fuel).collect();
        let all_moves = || {
            sha256_hex(
                played
                    .iter()
                    .map(|summary| &*summary.moves)
                    .collect::<String>(),
            )
        };
        Self {
            scores: (0..fills)
                .map(|fill| played.get(fill).map_or(0, |summary| summary.outcome.score))
                .collect(),
            faults: fills - count(|status| status == Status::Completed),
            timeouts: count(|status| status == Status::Timeout),
            unplayed: fills - played.len(),
            first_fault: played
                .iter()
                .enumerate()
                .find_map(|(fill, summary)| Some((fill, *summary.incident.clone()?))),
            fuel: fuels.map(|fuels| FuelUse {
                total: (fuels
                    .iter()
                    .map(|fuel| u128::from(fuel.total))
                    .sum::<u128>()
                    / fuels.len() as u128) as u64,
                peak: fuels.iter().map(|fuel| fuel.peak).max().unwrap_or(0),
            }),
            moves: played
                .iter()
                .any(|summary| summary.outcome.moves > 0)
                .then(|| [played[0].moves.clone(), all_moves()]),
            finding: None,
        }
    }

    /// For an entry with nothing to play.
    pub fn refused(fault: Fault, fills: usize) -> Self {
        let first_fault = Some((
            0,
            Incident {
                fault,
                at_move: 0,
                board: None,
            },
        ));
        Self {
            scores: vec![0; fills],
            faults: fills,
            first_fault,
            ..Self::default()
        }
    }

    pub fn status(&self) -> Status {
        self.first_fault
            .as_ref()
            .map_or(Status::Completed, |(_, incident)| incident.fault.status)
    }

    pub fn total(&self) -> u64 {
        statistics::total(&self.scores)
    }

    pub fn mean(&self) -> f64 {
        statistics::mean(&self.scores)
    }

    /// The index of the played fill with the lowest score.
    pub fn worst_fill(&self) -> usize {
        (0..self.scores.len() - self.unplayed)
            .min_by_key(|&fill| self.scores[fill])
            .unwrap_or(0)
    }
}
