//! A fill: the garbage of one match, drop by drop.

use super::Position;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The drops of a whole match.
pub const DROPS: usize = 100;
pub const PIECES_PER_DROP: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fill {
    /// At most [`DROPS`].
    pub drops: Vec<[Position; PIECES_PER_DROP]>,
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
