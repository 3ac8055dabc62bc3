//! What a record of the robot game shows, by its rules.

use super::referee::{Setup, first_position, outcome};
use crate::games::played::Frame;
use crate::games::robot::{Board, Fill, GameState, Symbols};
use crate::matches::{Outcome, Record};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub start: Board,
    pub fill: &'a Fill,
    pub symbols: Symbols,
    pub record: &'a Record,
}

impl<'a> View<'a> {
    /// The game after `moves`, or after the last if there were fewer.
    pub fn game_after(self, moves: usize) -> GameState<'a> {
        let answers = &self.record.answers[..moves.min(self.record.answers.len())];
        first_position(self.start, self.fill, self.record).after(answers)
    }

    /// Every position, from before the first move to after the last.
    pub fn positions(self) -> impl Iterator<Item = GameState<'a>> {
        std::iter::successors(Some(self.game_after(0)), move |game| {
            let mut next = *game;
            next.play(*self.record.answers.get(game.moves())?);
            Some(next)
        })
    }

    pub(in crate::games) fn frames(self, first: usize) -> impl Iterator<Item = Frame> {
        let games = self.positions().skip(first.min(self.record.answers.len()));
        games.map(|game| Frame {
            moves: game.moves(),
            score: game.score(),
            board: game.board().to_string(),
        })
    }

    pub fn outcome(self) -> Outcome {
        outcome(&self.last_game(), self.record)
    }

    pub fn last_game(self) -> GameState<'a> {
        self.game_after(self.record.answers.len())
    }

    pub fn setup(self) -> Setup {
        Setup {
            start: self.start,
            ..Setup::new(self.fill, self.symbols)
        }
    }
}
