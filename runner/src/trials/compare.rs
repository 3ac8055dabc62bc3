//! Plays strategies in the same matches, and measures each against the first.

use super::batch::Batch;
use super::statistics::{self, Paired};
use super::tally::Tally;
use crate::errors::Result;
use crate::matches::Strategy;

pub struct Contender {
    pub tally: Tally,
    /// The standard deviation of its scores, if it has several.
    pub spread: Option<f64>,
    /// `None` for the first.
    pub vs_first: Option<Paired>,
}

/// In the order of `strategies`.
pub fn compare(strategies: &[Strategy], batch: &Batch<'_>) -> Result<Vec<Contender>> {
    let mut contenders: Vec<Contender> = Vec::new();
    for result in batch.play_strategies(strategies)? {
        let tally = result?;
        let vs_first = contenders
            .first()
            .map(|first| statistics::paired(&tally.scores, &first.tally.scores));
        contenders.push(Contender {
            spread: statistics::spread(&tally.scores),
            vs_first,
            tally,
        });
    }
    Ok(contenders)
}
