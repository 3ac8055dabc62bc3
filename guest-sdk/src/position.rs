//! Places on the board and the steps between them.

use std::fmt;

/// The number of rows, and of columns.
pub const SIZE: usize = 15;

/// One move of the robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up = 0,
    /// Toward column 14.
    Right = 1,
    /// Toward row 14.
    Down = 2,
    /// Toward column 0.
    Left = 3,
}

impl Direction {
    /// The four directions, clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that undoes this one.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A cell of the board. Row 0 is at the top and column 0 at the left.
///
/// ```
/// use sweepbox_sdk::{Direction, Position};
///
/// let corner = Position::new(0, 0);
/// assert_eq!(corner.distance(Position::CENTER), 14);
/// assert_eq!(corner.step(Direction::Right), Some(Position::new(0, 1)));
/// assert_eq!(corner.step(Direction::Up), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    row: u8,
    col: u8,
}

impl Position {
    /// The middle of the board.
    pub const CENTER: Self = Self::new(SIZE / 2, SIZE / 2);

    /// The cell at `row`, `col`.
    ///
    /// # Panics
    /// If either is 15 or more.
    #[inline]
    #[track_caller]
    pub const fn new(row: usize, col: usize) -> Self {
        assert!(
            row < SIZE && col < SIZE,
            "rows and columns run from 0 to 14"
        );
        Self {
            row: row as u8,
            col: col as u8,
        }
    }

    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIZE * SIZE).map(|index| Self::new(index / SIZE, index % SIZE))
    }

    /// From 0 at the top to 14.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// From 0 at the left to 14.
    #[inline]
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// The number of moves from here to `other`.
    #[inline]
    pub const fn distance(self, other: Self) -> usize {
        self.row().abs_diff(other.row()) + self.col().abs_diff(other.col())
    }

    /// Where one move leads, or `None` into a wall.
    #[inline]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (row, col) = match direction {
            Direction::Up => (self.row().wrapping_sub(1), self.col()),
            Direction::Right => (self.row(), self.col() + 1),
            Direction::Down => (self.row() + 1, self.col()),
            Direction::Left => (self.row(), self.col().wrapping_sub(1)),
        };
        (row < SIZE && col < SIZE).then(|| Self::new(row, col))
    }

    /// The first move of a shortest way to `target`: first to its row, then along it. The robot cannot
    /// stand still, so if it is already there this is a step aside, never into a wall.
    #[inline]
    pub const fn toward(self, target: Self) -> Direction {
        if target.row < self.row {
            Direction::Up
        } else if target.row > self.row {
            Direction::Down
        } else if target.col > self.col || self.col == 0 {
            Direction::Right
        } else {
            Direction::Left
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// ```
/// assert_eq!(format!("{:>5}", sweepbox_sdk::Direction::Up), "   up");
/// ```
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "right", "down", "left"][*self as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn toward_gets_closer_and_never_hits_a_wall() {
        for from in Position::all() {
            for to in Position::all() {
                let next = from.step(from.toward(to)).expect("a wall");
                assert_eq!(next.distance(to), from.distance(to).abs_diff(1));
            }
        }
    }
}
