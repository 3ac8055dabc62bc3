//! The leap game's ABI.

use crate::games::leap::{Puzzle, Walk};
use crate::hosts::{Abi, Buffer, Numbers, Parameters};
use crate::matches::referee::Referee;
use serde::{Deserialize, Serialize};

pub static ABI: Abi = Abi {
    entry: "leap_move",
    parameters: Parameters::BufferAndNumbers,
    buffer: "leap_buffer",
    fixed_length: None,
    declaration: "int leap_move(const char *cells, int n, int leap, int position)",
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
    leap: usize,
    pub stop_after: Option<u64>,
}

impl Setup {
    pub fn new(puzzle: Puzzle<'_>) -> Self {
        Self {
            stop_after: None,
            cells: puzzle.cells.to_vec(),
            leap: puzzle.leap,
        }
    }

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
    fn show(&mut self, buffer: Buffer<'_>, _pointer_bytes: usize) -> Numbers {
        if self.steps == 0 {
            buffer.bytes.copy_from_slice(self.puzzle.cells);
        }
        [buffer.bytes.len(), self.puzzle.leap, self.position].map(|number| number as i32)
    }

    #[inline]
    fn apply(&mut self, answer: i32) {
        self.play(answer);
    }
}
