//! A match of the robot game with all that is needed to show it.

use super::robot::{Outcome, game_after};
use super::{Conditions, Record};
use crate::games::robot::{Fill, Game};

#[derive(Clone)]
pub struct Played {
    /// The strategy's, so not yet safe to show.
    pub name: String,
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
        let mut game = game_after(&self.fill, &self.record.answers[..moves.min(self.moves())]);
        game.score *= u32::from(self.record.startup_fuel.is_some());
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
        Outcome::of(&self.fill, &self.record)
    }
}
