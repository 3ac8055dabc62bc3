//! Plays strategies in the same matches, and measures each against the first.

use crate::batch::Batch;
use crate::statistics::{self, Paired};
use crate::tally::Tally;
use std::cmp::Reverse;
use sweepbox_basics::Result;
use sweepbox_engine::matches::Strategy;

pub struct Contender {
    pub tally: Tally,
    /// The standard deviation of its scores, if it has several.
    pub spread: Option<f64>,
    /// `None` for the first.
    pub vs_first: Option<Paired>,
    /// Where it falls furthest behind the first, and where the first falls furthest behind it.
    pub biggest_loss: Option<Gap>,
    pub biggest_win: Option<Gap>,
}

#[derive(Clone, Copy)]
pub struct Gap {
    /// Of the match.
    pub index: usize,
    pub points: u32,
}

/// `None` if `loser` never scores less.
fn biggest_gap(winner: &Tally, loser: &Tally) -> Option<Gap> {
    let pairs = winner.scores.iter().zip(&loser.scores).enumerate();
    let gaps = pairs.map(|(index, (high, low))| Gap {
        index,
        points: high.saturating_sub(*low),
    });
    gaps.filter(|gap| gap.points > 0)
        .min_by_key(|gap| Reverse(gap.points))
}

/// In the order of `strategies`.
pub fn compare(strategies: &[Strategy], batch: &Batch<'_>) -> Result<Vec<Contender>> {
    let mut contenders: Vec<Contender> = Vec::new();
    for result in batch.play_strategies(strategies)? {
        let tally = result?;
        let first = contenders.first().map(|first| &first.tally);
        contenders.push(Contender {
            spread: statistics::spread(&tally.scores),
            vs_first: first.map(|first| statistics::paired(&tally.scores, &first.scores)),
            biggest_loss: first.and_then(|first| biggest_gap(first, &tally)),
            biggest_win: first.and_then(|first| biggest_gap(&tally, first)),
            tally,
        });
    }
    Ok(contenders)
}
