//! A match of the robot game with all that is needed to show it.

use super::conditions::Conditions;
use super::games::robot::{self, Setup};
use super::record::{Outcome, Record};
use crate::games::robot::{Board, Fill, Game};
use crate::hosts::Limits;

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
    pub fn game_after(&self, moves: usize) -> Game<'_> {
        let mut game = Game::starting_from(self.start, &self.fill)
            .after(&self.record.answers[..moves.min(self.moves())]);
        if !self.record.has_started() {
            game.score = 0;
        }
        game
    }

    /// Every position, from before the first move to after the last.
    pub fn positions(&self) -> impl Iterator<Item = Game<'_>> {
        std::iter::successors(Some(self.game_after(0)), |game| {
            let mut next = *game;
            next.play(*self.record.answers.get(game.moves)?);
            Some(next)
        })
    }

    pub fn outcome(&self) -> Outcome {
        robot::outcome(&self.last_game(), &self.record)
    }

    pub fn last_game(&self) -> Game<'_> {
        robot::game_after(self.start, &self.fill, &self.record)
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
