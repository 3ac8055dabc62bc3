//! The SDK's board, with what only the runner needs of it.

use serde::{Deserialize, Serialize};
use std::fmt;

pub use sweepbox_sdk::{Direction, Position, SIZE};

/// What a strategy's answer means, if anything.
#[inline]
pub fn direction_of(answer: i32) -> Option<Direction> {
    Direction::ALL.get(usize::try_from(answer).ok()?).copied()
}

/// `None` off the board.
pub fn position_at(row: usize, col: usize) -> Option<Position> {
    (row < SIZE && col < SIZE).then(|| Position::new(row, col))
}

/// Counting row by row, from 0 to 224.
pub trait Indexed: Sized {
    fn from_index(index: usize) -> Option<Self>;
    fn index(self) -> usize;
}

impl Indexed for Position {
    fn from_index(index: usize) -> Option<Self> {
        position_at(index / SIZE, index % SIZE)
    }

    fn index(self) -> usize {
        self.row() * SIZE + self.col()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Robot,
    Garbage,
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredBoard", try_from = "StoredBoard")]
pub struct Board(pub(super) sweepbox_sdk::Board);

/// How a match starts: empty, with the robot at 0,0.
impl Default for Board {
    fn default() -> Self {
        Self::new(Position::new(0, 0), [])
    }
}

impl Board {
    pub fn new(robot: Position, pieces: impl IntoIterator<Item = Position>) -> Self {
        Self(sweepbox_sdk::Board::new(robot, pieces))
    }

    pub fn robot(&self) -> Position {
        self.0.robot()
    }

    pub fn cell(&self, at: Position) -> Cell {
        if at == self.robot() {
            Cell::Robot
        } else if self.0.has_garbage(at) {
            Cell::Garbage
        } else {
            Cell::Empty
        }
    }

    pub fn pieces(&self) -> usize {
        self.0.garbage().count()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    robot: StoredPosition,
    /// Bit `col` of entry `row` is set where there is garbage.
    garbage: [u16; SIZE],
}

#[derive(Serialize, Deserialize)]
struct StoredPosition {
    row: usize,
    col: usize,
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        let mut garbage = [0; SIZE];
        for piece in board.0.garbage() {
            garbage[piece.row()] |= 1 << piece.col();
        }
        let robot = StoredPosition {
            row: board.robot().row(),
            col: board.robot().col(),
        };
        Self { robot, garbage }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = &'static str;

    fn try_from(StoredBoard { robot, garbage }: StoredBoard) -> Result<Self, Self::Error> {
        let robot = position_at(robot.row, robot.col).ok_or("the robot is off the board")?;
        let has_piece = |at: &Position| garbage[at.row()] >> at.col() & 1 == 1;
        Ok(Self::new(robot, Position::all().filter(has_piece)))
    }
}
