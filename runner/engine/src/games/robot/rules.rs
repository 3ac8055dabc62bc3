//! A match under the SDK's rules, where a strategy may answer with any number.

use super::board::{Board, Position, direction_of};
use super::fill::Fill;
use serde::{Deserialize, Serialize};

pub use sweepbox_sdk::{MOVES, MOVES_PER_DROP, POINTS};

/// A match between two moves, as the strategy is about to see it: a drop that is due has already fallen.
#[derive(Clone, Copy, Debug)]
pub struct GameState<'a> {
    rules: sweepbox_sdk::Game<'a>,
    fill: &'a Fill,
    pub wasted_moves: usize,
}

/// The points that were dropped and not scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lost {
    /// Of pieces that fell on garbage.
    pub overlap: u32,
    /// Of pieces that are still on the board.
    pub left: u32,
}

impl<'a> GameState<'a> {
    pub fn starting_from(board: Board, fill: &'a Fill) -> Self {
        let rules = sweepbox_sdk::Game::starting_from(&board.0, &fill.drops);
        Self {
            rules,
            fill,
            wasted_moves: 0,
        }
    }

    /// The game after the strategy has given these answers.
    pub fn after(mut self, answers: &[i32]) -> Self {
        for &answer in answers {
            self.play(answer);
        }
        self
    }

    #[inline]
    pub fn board(&self) -> Board {
        Board(*self.rules.board())
    }

    #[inline]
    pub fn moves(&self) -> usize {
        self.rules.moves()
    }

    pub fn score(&self) -> u32 {
        self.rules.score()
    }

    pub fn lost(&self) -> Lost {
        Lost {
            overlap: self.rules.overlap(),
            left: self.rules.left(),
        }
    }

    /// Makes the move that a strategy answered with, whatever the value.
    #[inline(always)]
    pub fn play(&mut self, answer: i32) {
        let before = self.board().robot();
        match direction_of(answer) {
            Some(direction) => self.rules.play(direction),
            None => self.rules.waste_move(),
        }
        self.wasted_moves += usize::from(self.board().robot() == before);
    }

    /// The pieces that have fallen since the last move.
    #[inline]
    pub fn just_dropped(&self) -> &'a [Position] {
        if !self.moves().is_multiple_of(MOVES_PER_DROP) || self.rules.is_over() {
            return &[];
        }
        self.fill
            .drops
            .get(self.moves() / MOVES_PER_DROP)
            .map_or(&[], |drop| drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::robot::board::{Cell, Indexed};
    use crate::games::robot::{SIZE, parse_fill};
    use crate::testing::seeded;
    use proptest::collection::vec;
    use proptest::prelude::*;

    #[test]
    fn drops_and_moves_score_as_the_rules_say() {
        let (fill, _) = parse_fill("0,0 0,0 0,1 0,1 5,5\n0,1 5,5 9,9 9,9 9,9", "f").unwrap();
        let mut game = GameState::starting_from(Board::default(), &fill);
        assert_eq!(
            (game.score(), game.board().pieces(), game.lost().overlap),
            (20, 2, 10)
        );
        game.play(1);
        assert_eq!(
            (game.score(), game.board().robot().to_string()),
            (30, "0,1".into())
        );
        for value in [0, 4, -1, 257, i32::MIN, 0, 0, 0] {
            game.play(value);
        }
        assert_eq!(
            (game.score(), game.wasted_moves, game.board().pieces()),
            (30, 8, 1)
        );
        game.play(0);
        assert_eq!(
            (
                game.moves(),
                game.score(),
                game.board().pieces(),
                game.lost().overlap
            ),
            (10, 40, 2, 40)
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

        #[test]
        fn pieces_are_conserved_and_one_robot_stays_inside(
            cells in vec(prop::array::uniform5(0..225_usize), 1..=100),
            values in vec(-1..5, MOVES),
        ) {
            let position = |cell| Position::from_index(cell).unwrap();
            let fill = Fill { drops: cells.iter().map(|drop| drop.map(position)).collect() };
            let mut game = GameState::starting_from(Board::default(), &fill);
            for value in values {
                let before = game.board().robot();
                let wasted = game.wasted_moves;
                game.play(value);
                let robot = game.board().robot();
                let dropped = 5 * (game.moves() / 10 + 1).min(fill.drops.len());
                prop_assert_eq!(dropped, (game.score() / POINTS) as usize + game.board().pieces() + (game.lost().overlap / POINTS) as usize);
                prop_assert!(robot.row() < SIZE && robot.col() < SIZE);
                let walked = robot.row().abs_diff(before.row()) + robot.col().abs_diff(before.col());
                prop_assert_eq!(walked + game.wasted_moves - wasted, 1);
                prop_assert_eq!(Position::all().filter(|&at| game.board().cell(at) == Cell::Robot).count(), 1);
            }
            prop_assert!(game.rules.is_over());
        }
    }
}
