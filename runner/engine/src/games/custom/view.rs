//! What a record of a custom game shows.

use super::game::CustomGame;
use super::look::{Sign, character};
use crate::games::played::Frame;
use crate::matches::{Change, Outcome, Record};
use serde::Serialize;
use std::collections::BTreeSet;
use sweepbox_basics::{Words, say};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub game: &'static CustomGame,
    pub record: &'a Record,
}

/// The boards of a match, for pictures and pages that only draw.
#[derive(Serialize)]
pub struct Scene {
    pub rows: usize,
    pub cols: usize,
    pub changes: Vec<Change>,
    /// One for each character that the board ever has.
    pub signs: Vec<Sign>,
    pub legend: Vec<Sign>,
    /// From this position on, the board is not known.
    cut_at: Option<u32>,
}

impl<'a> View<'a> {
    pub fn outcome(self) -> Outcome {
        let moves = self.record.answers.len();
        Outcome {
            status: self.record.status(),
            score: self.score_after(moves),
            moves,
            wasted_moves: 0,
        }
    }

    /// Nothing is given to a strategy that never got as far as its first move.
    pub fn score_after(self, moves: usize) -> u32 {
        let score = self
            .record
            .rulings
            .score_at(moves.min(self.record.answers.len()));
        if self.record.has_started() { score } else { 0 }
    }

    pub fn has_board_at(self, moves: usize) -> bool {
        self.record
            .rulings
            .cut_at
            .is_none_or(|cut| moves < cut as usize)
    }

    /// Row by row.
    pub fn cells_after(self, moves: usize) -> Vec<u8> {
        let mut cells = vec![0; self.game.size().cells()];
        let moves = moves.min(self.record.answers.len());
        apply(self.record.rulings.changes_until(moves), &mut cells);
        cells
    }

    /// The characters that the strategy sees, with a space between two.
    pub fn text_of(self, cells: &[u8]) -> String {
        let line = |row: &[u8]| {
            let characters = row.iter().map(|&symbol| character(symbol).to_string());
            Vec::from_iter(characters).join(" ") + "\n"
        };
        cells.chunks(self.game.size().cols).map(line).collect()
    }

    pub(in crate::games) fn frames(self, first: usize) -> impl Iterator<Item = Frame> + 'a {
        let mut cells = self.cells_after(first);
        let last = self.record.answers.len();
        (first.min(last)..=last).map(move |moves| {
            apply(self.record.rulings.changes_at(moves), &mut cells);
            let board = self.has_board_at(moves).then(|| self.text_of(&cells));
            Frame {
                moves,
                score: self.score_after(moves),
                board: board.unwrap_or_default(),
            }
        })
    }

    pub(in crate::games) fn returned(self, answer: i32, words: &Words) -> String {
        let value = answer.to_string();
        match self.game.description().name_of_move(answer, words) {
            Some(direction) => say!(words, "returned", value, direction),
            None => say!(words, "returned-value", value),
        }
    }

    pub(in crate::games) fn scene(self, words: &Words) -> Scene {
        let size = self.game.size();
        let look = &self.game.description().look;
        let mut changes = self
            .record
            .rulings
            .changes_until(self.record.answers.len())
            .to_vec();
        changes.retain(|change| usize::from(change.cell) < size.cells());
        let symbols = BTreeSet::from_iter(changes.iter().map(|change| change.symbol).chain([0]));
        Scene {
            rows: size.rows,
            cols: size.cols,
            changes,
            signs: symbols
                .into_iter()
                .map(|symbol| look.sign(symbol, words))
                .collect(),
            legend: look.legend(words),
            cut_at: self.record.rulings.cut_at,
        }
    }
}

/// A stored record may be of an earlier game, whose board was larger.
fn apply(changes: &[Change], cells: &mut [u8]) {
    for change in changes {
        if let Some(cell) = cells.get_mut(usize::from(change.cell)) {
            *cell = change.symbol;
        }
    }
}
