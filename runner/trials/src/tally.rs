//! What is kept of a match, and of all the matches of one strategy.

use crate::statistics;
use serde::{Deserialize, Serialize};
use sweepbox_basics::sha256_hex;
use sweepbox_engine::checks::Finding;
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::robot::Lost;
use sweepbox_engine::games::{Incident, Summary};
use sweepbox_engine::matches::FuelUse;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// In match order.
    pub scores: Vec<u32>,
    /// A match, if it is known of all of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lost: Option<MeanLost>,
    /// The matches that did not complete, unplayed ones included.
    pub faults: usize,
    pub timeouts: usize,
    /// The matches that were left out after too many timeouts.
    pub unplayed: usize,
    pub first_fault: Option<FirstFault>,
    /// The mean for a match and the most for a move. `None` for native code.
    pub fuel: Option<FuelUse>,
    /// `None` if there was no move.
    pub moves: Option<MoveHashes>,
    /// Why it scores so little, if that was asked and could be told.
    pub finding: Option<Finding>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct MeanLost {
    pub overlap: f64,
    pub left: f64,
}

/// Shard 1 may hold this and [`MoveHashes`] as lists, which serde reads by position.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FirstFault {
    /// Of its match.
    pub index: usize,
    pub incident: Incident,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MoveHashes {
    pub first_match: String,
    pub all_matches: String,
}

impl Tally {
    /// `played` are the first of `count` matches. The rest were not played.
    pub fn of(played: &[Summary], count: usize) -> Self {
        let ended_as = |status| {
            played
                .iter()
                .filter(|summary| summary.outcome.status == status)
                .count()
        };
        let mut scores: Vec<u32> = played.iter().map(|summary| summary.outcome.score).collect();
        scores.resize(count, 0);
        let first_fault = played.iter().enumerate().find_map(|(index, summary)| {
            Some(FirstFault {
                index,
                incident: *summary.incident.clone()?,
            })
        });
        Self {
            scores,
            lost: mean_lost(played, count),
            faults: count - ended_as(Status::Completed),
            timeouts: ended_as(Status::Timeout),
            unplayed: count - played.len(),
            first_fault,
            fuel: mean_and_peak_fuel(played),
            moves: move_hashes(played),
            finding: None,
        }
    }

    /// For an entry with nothing to play.
    pub fn unplayed(count: usize) -> Self {
        Self {
            scores: vec![0; count],
            faults: count,
            ..Self::default()
        }
    }

    pub fn status(&self) -> Status {
        self.first_fault
            .as_ref()
            .map_or(Status::Completed, |first| first.incident.fault.status)
    }

    pub fn total(&self) -> u64 {
        statistics::total(&self.scores)
    }

    pub fn mean(&self) -> f64 {
        statistics::mean(&self.scores)
    }

    /// The index of the played match with the lowest score.
    pub fn worst_match(&self) -> usize {
        let played = self.scores.len() - self.unplayed;
        (0..played)
            .min_by_key(|&index| self.scores[index])
            .unwrap_or(0)
    }

    /// The index of the match to look at first: that of the first fault, or else the worst.
    pub fn match_to_watch(&self) -> usize {
        self.first_fault
            .as_ref()
            .map_or_else(|| self.worst_match(), |first| first.index)
    }
}

fn mean_lost(played: &[Summary], count: usize) -> Option<MeanLost> {
    let losses: Vec<Lost> = played
        .iter()
        .map(|summary| summary.lost)
        .collect::<Option<_>>()?;
    let mean =
        |part: fn(&Lost) -> u32| losses.iter().map(part).map(f64::from).sum::<f64>() / count as f64;
    Some(MeanLost {
        overlap: mean(|lost| lost.overlap),
        left: mean(|lost| lost.left),
    })
}

fn mean_and_peak_fuel(played: &[Summary]) -> Option<FuelUse> {
    let uses: Vec<FuelUse> = played
        .iter()
        .map(|summary| summary.fuel)
        .collect::<Option<_>>()?;
    let peak = uses.iter().map(|used| used.peak).max()?;
    let sum: u128 = uses.iter().map(|used| u128::from(used.total)).sum();
    Some(FuelUse {
        total: (sum / uses.len() as u128) as u64,
        peak,
    })
}

fn move_hashes(played: &[Summary]) -> Option<MoveHashes> {
    let has_moved = played.iter().any(|summary| summary.outcome.moves > 0);
    has_moved.then(|| MoveHashes {
        first_match: played[0].moves.clone(),
        all_matches: sha256_hex(
            played
                .iter()
                .map(|summary| &*summary.moves)
                .collect::<String>(),
        ),
    })
}
