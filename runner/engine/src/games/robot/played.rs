//! A match of the robot game with all that is needed to show it.

use super::referee::{Setup, first_position, outcome};
use crate::games::robot::{Board, Fill, GameState};
use crate::hosts::Limits;
use crate::matches::{Conditions, Outcome, Record};

#[derive(Clone)]
pub struct Played {
    /// The strategy's, so not yet safe to show.
    pub name: String,
    pub start: Board,
    pub fill: Fill,
    pub conditions: Conditions,
    pub record: Record,
}

impl Played {
    pub fn moves(&self) -> usize {
        self.record.answers.len()
    }

    /// The game after `moves`, or after the last if there were fewer.
    pub fn game_after(&self, moves: usize) -> GameState<'_> {
        let answers = &self.record.answers[..moves.min(self.moves())];
        first_position(self.start, &self.fill, &self.record).after(answers)
    }

    /// Every position, from before the first move to after the last.
    pub fn positions(&self) -> impl Iterator<Item = GameState<'_>> {
        std::iter::successors(Some(self.game_after(0)), |game| {
            let mut next = *game;
            next.play(*self.record.answers.get(game.moves())?);
            Some(next)
        })
    }

    pub fn outcome(&self) -> Outcome {
        outcome(&self.last_game(), &self.record)
    }

    pub fn last_game(&self) -> GameState<'_> {
        self.game_after(self.moves())
    }

    /// To play it again.
    pub fn setup(&self) -> Setup {
        Setup {
            start: self.start,
            ..Setup::new(&self.fill, self.conditions.symbols)
        }
    }

    /// Those that it was played under.
    pub fn limits(&self) -> Limits {
        if self.record.has_checks {
            self.conditions.limits.with_checks()
        } else {
            self.conditions.limits
        }
    }
}
