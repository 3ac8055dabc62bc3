//! How the cells are shown to a strategy.

use super::game::KIND;
use crate::games::leap::{Puzzle, Walk};
use crate::hosts::{Buffer, Numbers};
use crate::matches::Job;
use crate::matches::referee::Referee;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
    leap: usize,
}

impl Setup {
    pub fn job(Puzzle { cells, leap }: Puzzle<'_>) -> Job {
        let cells = cells.to_vec();
        Job::new(KIND, &Self { cells, leap })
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
