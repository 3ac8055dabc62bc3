//! The leap game's ABI.

use super::{Job, referee::Referee};
use crate::games::leap::{Puzzle, Walk};
use crate::hosts::Abi;
use serde::{Deserialize, Serialize};

pub static ABI: Abi = Abi {
    entry: "leap_move",
    takes_three_more: true,
    buffer: "leap_buffer",
    fixed_length: None,
    declaration: "int leap_move(const char *cells, int n, int leap, int position)",
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
    leap: usize,
}

impl Job {
    pub fn leap(Puzzle { cells, leap }: Puzzle<'_>) -> Self {
        Self::Leap(Setup {
            cells: cells.to_vec(),
            leap,
        })
    }
}

impl Setup {
    pub fn walk(&self) -> Walk<'_> {
        Walk::new(Puzzle {
            cells: &self.cells,
            leap: self.leap,
        })
    }
}

impl Referee for Walk<'_> {
    fn buffer_length(&self, _pointer_bytes: usize) -> usize {
        self.puzzle.cells.len()
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// The cells are written once, so a strategy may keep notes in them. Steps are judged on the originals.
    #[inline]
    fn show(&mut self, buffer: &mut [u8], _address: u64, _pointer_bytes: usize) -> [i32; 3] {
        if self.steps == 0 {
            buffer.copy_from_slice(self.puzzle.cells);
        }
        [buffer.len(), self.puzzle.leap, self.position].map(|number| number as i32)
    }

    #[inline]
    fn apply(&mut self, answer: i32) {
        self.play(answer);
    }
}
