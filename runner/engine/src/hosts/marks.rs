//! The labels that a strategy puts on cells, within a cap.

use super::limits::{MARK_CHARACTERS, MARKS};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use sweepbox_basics::escape;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// Counting from 1.
    pub r#move: usize,
    pub row: u8,
    pub col: u8,
    /// Safe to show.
    pub text: String,
}

impl Mark {
    /// One short line, of any bytes.
    pub fn text_of(bytes: &[u8]) -> String {
        /// Enough for the most characters, each of the widest kind, in a colour.
        const READ: usize = 8 * MARK_CHARACTERS;
        let lines = escape::output_lines(&bytes[..bytes.len().min(READ)]);
        lines
            .join(" ")
            .trim()
            .chars()
            .take(MARK_CHARACTERS)
            .collect()
    }
}

#[derive(Default)]
pub struct Marker {
    /// The rows and the columns of the board.
    pub size: [u32; 2],
    /// Of this move, by row and column.
    pending: BTreeMap<[u8; 2], String>,
    kept: usize,
    pub dropped: u64,
}

impl Marker {
    /// One that is off the board marks nothing, and one on a marked cell replaces that.
    pub fn put(&mut self, row: u32, col: u32, text: &[u8]) {
        let [rows, cols] = self.size;
        if row >= rows || col >= cols {
            return;
        }
        let cell = [row as u8, col as u8];
        if self.kept + self.pending.len() < MARKS || self.pending.contains_key(&cell) {
            self.pending.insert(cell, Mark::text_of(text));
        } else {
            self.dropped += 1;
        }
    }

    /// Hands over those made since the last time, if any. Their move is yet to be filled in.
    #[inline]
    pub fn drain(&mut self, take: impl FnOnce(Vec<Mark>)) {
        if self.pending.is_empty() {
            return;
        }
        self.kept += self.pending.len();
        let mark = |([row, col], text): ([u8; 2], String)| Mark {
            r#move: 0,
            row,
            col,
            text,
        };
        take(
            std::mem::take(&mut self.pending)
                .into_iter()
                .map(mark)
                .collect(),
        );
    }
}
