//! A fill: the garbage of one match, drop by drop.

use super::board::{Indexed, Position};
use super::rules::POINTS;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The drops of a whole match.
pub const DROPS: usize = 100;
pub const PIECES_PER_DROP: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Indexes", from = "Indexes")]
pub struct Fill {
    /// At most [`DROPS`].
    pub drops: Vec<[Position; PIECES_PER_DROP]>,
}

impl Fill {
    /// What all its pieces are worth together.
    pub fn points(&self) -> u32 {
        (self.drops.len() * PIECES_PER_DROP) as u32 * POINTS
    }

    /// The index of the first drop in which `other` differs, if any.
    pub fn first_other_drop(&self, other: &Self) -> Option<usize> {
        let longest = self.drops.len().max(other.drops.len());
        (0..longest).find(|&index| self.drops.get(index) != other.drops.get(index))
    }
}

/// The plain form, which every other program for this assignment reads.
impl fmt::Display for Fill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.drops
            .iter()
            .try_for_each(|[a, b, c, d, e]| writeln!(f, "{a} {b} {c} {d} {e}"))
    }
}

/// How a fill reaches a worker.
type Indexes = Vec<[u8; PIECES_PER_DROP]>;

impl From<Fill> for Indexes {
    fn from(fill: Fill) -> Self {
        let indexes = |drop: &[Position; _]| drop.map(|piece| piece.index() as u8);
        fill.drops.iter().map(indexes).collect()
    }
}

impl From<Indexes> for Fill {
    fn from(indexes: Indexes) -> Self {
        let position = |index: u8| Position::from_index(index.into()).expect("it came of a fill");
        let drops = indexes.iter().map(|drop| drop.map(position)).collect();
        Self { drops }
    }
}
