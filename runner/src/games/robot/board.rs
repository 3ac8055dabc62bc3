//! The board, its cells and the steps between them.

use serde::{Deserialize, Serialize};
use std::fmt;

pub const SIZE: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// What a strategy's answer means, if anything.
    pub fn from_value(value: i32) -> Option<Self> {
        Self::ALL.get(usize::try_from(value).ok()?).copied()
    }
}

/// A cell's place, always on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    row: u8,
    col: u8,
}

impl Position {
    pub fn new(row: usize, col: usize) -> Option<Self> {
        (row < SIZE && col < SIZE).then_some(Self {
            row: row as u8,
            col: col as u8,
        })
    }

    /// Counting row by row, from 0 to 224.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::new(index / SIZE, index % SIZE)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map_while(Self::from_index)
    }

    pub fn row(self) -> usize {
        self.row.into()
    }

    pub fn col(self) -> usize {
        self.col.into()
    }

    pub fn index(self) -> usize {
        self.row() * SIZE + self.col()
    }

    /// `None` into a wall.
    #[inline]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction as usize];
        Self::new(
            self.row().wrapping_add_signed(down),
            self.col().wrapping_add_signed(right),
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Robot,
    Garbage,
    Empty,
}

impl Cell {
    /// How people see it, whichever symbols the strategy gets.
    pub fn glyph(self) -> char {
        match self {
            Self::Robot => 'X',
            Self::Garbage => 'o',
            Self::Empty => '·',
        }
    }
}

/// The default is how a match starts: empty, with the robot at 0,0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub(super) robot: Position,
    /// Bit `col` of entry `row` is set where there is garbage.
    garbage: [u16; SIZE],
}

impl Board {
    pub fn new(robot: Position, pieces: impl IntoIterator<Item = Position>) -> Self {
        let mut board = Self {
            robot,
            ..Self::default()
        };
        pieces
            .into_iter()
            .filter(|&piece| piece != robot)
            .for_each(|piece| board.put(piece));
        board
    }

    pub fn robot(&self) -> Position {
        self.robot
    }

    pub fn cell(&self, at: Position) -> Cell {
        if at == self.robot {
            Cell::Robot
        } else if self.garbage[at.row()] >> at.col & 1 == 1 {
            Cell::Garbage
        } else {
            Cell::Empty
        }
    }

    pub fn pieces(&self) -> usize {
        self.garbage
            .iter()
            .map(|row| row.count_ones() as usize)
            .sum()
    }

    pub(super) fn put(&mut self, at: Position) {
        self.garbage[at.row()] |= 1 << at.col;
    }

    /// Returns whether there was a piece to take.
    #[inline]
    pub(super) fn take(&mut self, at: Position) -> bool {
        let row = &mut self.garbage[at.row()];
        let bit = 1 << at.col;
        let had_piece = *row & bit != 0;
        *row &= !bit;
        had_piece
    }
}

/// Fifteen lines, with a space between cells so that the board looks square.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Position::all().try_for_each(|at| {
            write!(
                f,
                "{}{}",
                self.cell(at).glyph(),
                if at.col() == SIZE - 1 { '\n' } else { ' ' }
            )
        })
    }
}
