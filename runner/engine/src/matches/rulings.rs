//! What the referee of a custom game has decided in a match.
//!
//! Only the referee knows that game's rules, so its record holds all that is shown of it.
//! A *position* is the number of moves that have been made.

use super::record::{Printed, as_json};
use crate::faults::RefereeFault;
use serde::{Deserialize, Serialize};

/// The highest that a match can have.
pub const MAX_SCORE: u32 = 1_000_000_000;

/// Each list is in the order of the positions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rulings {
    /// At each position where it changed.
    pub totals: Vec<Total>,
    /// From a board of NULs on. A match that nobody watches has only its last board, if it failed.
    pub changes: Vec<Change>,
    /// From this position on, the changes were too many to keep.
    pub cut_at: Option<u32>,
    /// This and the next are kept only of a match that is watched.
    pub words_drawn: u64,
    /// It may tell what the strategy must not see, so it is only for the game's author.
    pub printed: Vec<Printed>,
    #[serde(with = "as_json")]
    pub failure: Option<RefereeFault>,
}

/// The sum of the points that were given so far.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u32, i64)", into = "(u32, i64)")]
pub struct Total {
    pub position: u32,
    pub points: i64,
}

/// Cells are counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u32, u16, u8)", into = "(u32, u16, u8)")]
pub struct Change {
    pub position: u32,
    pub cell: u16,
    pub symbol: u8,
}

impl Rulings {
    pub fn append(&mut self, later: &Self) {
        self.totals.extend_from_slice(&later.totals);
        self.changes.extend_from_slice(&later.changes);
        self.printed.extend_from_slice(&later.printed);
        self.cut_at = self.cut_at.or(later.cut_at);
        self.words_drawn = self.words_drawn.max(later.words_drawn);
        if later.failure.is_some() {
            self.failure.clone_from(&later.failure);
        }
    }

    /// It keeps its room.
    pub fn clear(&mut self) {
        self.totals.clear();
        self.changes.clear();
        self.printed.clear();
        self.cut_at = None;
        self.words_drawn = 0;
        self.failure = None;
    }

    /// Drops the boards from the one that takes it past so many changes.
    pub fn keep_changes(&mut self, most: usize) {
        if let Some(&Change { position, .. }) = self.changes.get(most) {
            self.changes
                .truncate(self.changes.partition_point(|one| one.position < position));
            self.cut_at = Some(position);
        }
    }

    pub fn total_at(&self, position: usize) -> i64 {
        let known = self
            .totals
            .partition_point(|one| one.position as usize <= position);
        self.totals[..known].last().map_or(0, |last| last.points)
    }

    /// A total below 0 scores 0.
    pub fn score_at(&self, position: usize) -> u32 {
        self.total_at(position).clamp(0, MAX_SCORE.into()) as u32
    }

    /// Those that lead to the board at `position`.
    pub fn changes_until(&self, position: usize) -> &[Change] {
        let known = self
            .changes
            .partition_point(|one| one.position as usize <= position);
        &self.changes[..known]
    }

    /// Those of the last move alone.
    pub fn changes_at(&self, position: usize) -> &[Change] {
        let until = self.changes_until(position);
        &until[until.partition_point(|one| (one.position as usize) < position)..]
    }
}

// They are stored as lists, since a match has thousands.
impl From<(u32, i64)> for Total {
    fn from((position, points): (u32, i64)) -> Self {
        Self { position, points }
    }
}

impl From<Total> for (u32, i64) {
    fn from(total: Total) -> Self {
        (total.position, total.points)
    }
}

impl From<(u32, u16, u8)> for Change {
    fn from((position, cell, symbol): (u32, u16, u8)) -> Self {
        Self {
            position,
            cell,
            symbol,
        }
    }
}

impl From<Change> for (u32, u16, u8) {
    fn from(change: Change) -> Self {
        (change.position, change.cell, change.symbol)
    }
}
