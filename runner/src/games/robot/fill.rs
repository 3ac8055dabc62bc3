//! A fill: the garbage of one match, drop by drop.

use super::board::Position;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The drops of a whole match.
pub const DROPS: usize = 100;
pub const PIECES_PER_DROP: usize = 5;
/// For each piece.
pub const POINTS: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

/// Padded so that name order is the order of the fills.
pub fn fill_file_name(number: u64, count: u64) -> String {
    format!(
        "fill-{number:0width$}.txt",
        width = count.to_string().len().max(3)
    )
}
