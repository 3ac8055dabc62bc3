//! What a game must say about its matches for a batch to play them.

use super::findings::Finding;
use super::tally::Summary;
use crate::errors::Result;
use crate::games::robot::Symbols;
use crate::matches::{GameKind, Job, Record, Supervisor};

/// Matches of one game, which every strategy of a batch plays. The robot's are
/// in `fill_set.rs`, and the leap game's in `leap.rs`.
pub trait MatchSet: Sync {
    fn game(&self) -> GameKind;

    fn count(&self) -> usize;

    fn job(&self, index: usize, symbols: Symbols) -> Job;

    /// A hash of all that the game decides about this match. Its results are
    /// stored under it.
    fn key(&self, index: usize) -> String;

    /// Scores a record by the game's rules.
    fn summarize(&self, index: usize, record: &Record) -> Summary;

    /// Whether the game's rules allow a stored result.
    fn is_possible(&self, _index: usize, _summary: &Summary) -> bool {
        true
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
