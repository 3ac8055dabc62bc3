//! Where the garbage of one match falls.

use crate::{Position, SIZE};
use std::{fmt, str::FromStr};

/// The garbage of one match: five pieces a drop.
///
/// Parse one from the text that `sweepbox generate` writes, or collect it from drops.
///
/// ```
/// use sweepbox_sdk::{Fill, Position};
///
/// let fill: Fill = "1,2 12,4 5,8 4,2 11,10".parse()?;
/// assert_eq!(fill.drops()[0][1], Position::new(12, 4));
/// assert_eq!(fill.drops().iter().copied().collect::<Fill>(), fill);
/// assert!("1,2 15,0".parse::<Fill>().is_err());
/// # Ok::<(), sweepbox_sdk::ParseFillError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fill {
    drops: Vec<[Position; 5]>,
}

impl Fill {
    /// In the order in which they fall. A match uses the first hundred.
    pub fn drops(&self) -> &[[Position; 5]] {
        &self.drops
    }
}

impl FromIterator<[Position; 5]> for Fill {
    fn from_iter<Drops: IntoIterator<Item = [Position; 5]>>(drops: Drops) -> Self {
        Self {
            drops: drops.into_iter().collect(),
        }
    }
}

/// As `sweepbox generate` writes it.
///
/// ```
/// let text = "1,2 12,4 5,8 4,2 11,10\n";
/// assert_eq!(text.parse::<sweepbox_sdk::Fill>().unwrap().to_string(), text);
/// ```
impl fmt::Display for Fill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut drops = self.drops.iter();
        drops.try_for_each(|[a, b, c, d, e]| writeln!(f, "{a} {b} {c} {d} {e}"))
    }
}

/// Why a text is not a [`Fill`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseFillError {
    line: usize,
}

impl fmt::Display for ParseFillError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "line {} is not five row,col pairs from 0 to 14, like `1,2 12,4 5,8 4,2 11,10`",
            self.line
        )
    }
}

impl std::error::Error for ParseFillError {}

impl FromStr for Fill {
    type Err = ParseFillError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        lines
            .filter(|(_, text)| !text.trim().is_empty())
            .map(|(line, text)| parse_drop(text).ok_or(ParseFillError { line }))
            .collect()
    }
}

fn parse_drop(line: &str) -> Option<[Position; 5]> {
    let pieces: Option<Vec<Position>> = line.split_whitespace().map(parse_piece).collect();
    pieces?.try_into().ok()
}

fn parse_piece(pair: &str) -> Option<Position> {
    let coordinate = |text: &str| text.parse().ok().filter(|&number| number < SIZE);
    let (row, col) = pair.split_once(',')?;
    Some(Position::new(coordinate(row)?, coordinate(col)?))
}
