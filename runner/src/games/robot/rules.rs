//! Drops, moves and points.

use super::board::{Board, Cell, Direction, Position};
use super::fill::{Fill, POINTS};
use serde::{Deserialize, Serialize};

pub const MOVES: usize = 1000;
pub const MOVES_PER_DROP: usize = 10;

/// A match between two moves, as the strategy is about to see it: a drop that is due has already fallen.
#[derive(Clone, Copy, Debug)]
pub struct Game<'a> {
    fill: &'a Fill,
    pub board: Board,
    pub moves: usize,
    pub score: u32,
    pub wasted_moves: usize,
    /// Pieces that fell on garbage.
    pub lost_pieces: usize,
}

/// The points that were dropped and not scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lost {
    /// Of pieces that fell on garbage.
    pub overlap: u32,
    /// Of pieces that are still on the board.
    pub left: u32,
}

impl<'a> Game<'a> {
    pub fn new(fill: &'a Fill) -> Self {
        Self::starting_from(Board::default(), fill)
    }

    pub fn starting_from(board: Board, fill: &'a Fill) -> Self {
        let mut game = Self {
            fill,
            board,
            moves: 0,
            score: 0,
            wasted_moves: 0,
            lost_pieces: 0,
        };
        game.drop_garbage();
        game
    }

    /// The game after the strategy has given these answers.
    pub fn after(mut self, answers: &[i32]) -> Self {
        for &answer in answers {
            self.play(answer);
        }
        self
    }

    pub fn lost(&self) -> Lost {
        Lost {
            overlap: self.lost_pieces as u32 * POINTS,
            left: self.board.pieces() as u32 * POINTS,
        }
    }

    pub fn is_over(&self) -> bool {
        self.moves == MOVES
    }

    /// Makes the move that a strategy answered with, whatever the value.
    #[inline(always)]
    pub fn play(&mut self, value: i32) {
        match Direction::from_value(value).and_then(|direction| self.board.robot.step(direction)) {
            Some(next) => {
                // No branch: whether a step finds garbage is too hard to predict.
                self.score += POINTS * u32::from(self.board.take(next));
                self.board.robot = next;
            }
            None => self.wasted_moves += 1,
        }
        self.moves += 1;
        self.drop_garbage();
    }

    /// The pieces that have fallen since the last move.
    #[inline]
    pub fn just_dropped(&self) -> &'a [Position] {
        if !self.moves.is_multiple_of(MOVES_PER_DROP) || self.is_over() {
            return &[];
        }
        self.fill
            .drops
            .get(self.moves / MOVES_PER_DROP)
            .map_or(&[], |drop| drop)
    }

    #[inline]
    fn drop_garbage(&mut self) {
        for &piece in self.just_dropped() {
            match self.board.cell(piece) {
                Cell::Robot => self.score += POINTS,
                Cell::Garbage => self.lost_pieces += 1,
                Cell::Empty => self.board.put(piece),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::robot::{SIZE, parse_fill};
    use crate::testing::seeded;
    use proptest::{collection::vec, prelude::*};

    #[test]
    fn drops_and_moves_score_as_the_rules_say() {
        let (fill, _) = parse_fill("0,0 0,0 0,1 0,1 5,5\n0,1 5,5 9,9 9,9 9,9", "f").unwrap();
        let mut game = Game::new(&fill);
        assert_eq!(
            (game.score, game.board.pieces(), game.lost_pieces),
            (20, 2, 1)
        );
        game.play(1);
        assert_eq!(
            (game.score, game.board.robot().to_string()),
            (30, "0,1".into())
        );
        for value in [0, 4, -1, 257, i32::MIN, 0, 0, 0] {
            game.play(value);
        }
        assert_eq!(
            (game.score, game.wasted_moves, game.board.pieces()),
            (30, 8, 1)
        );
        game.play(0);
        assert_eq!(
            (
                game.moves,
                game.score,
                game.board.pieces(),
                game.lost_pieces
            ),
            (10, 40, 2, 4)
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
            let mut game = Game::new(&fill);
            for value in values {
                let before = game.board.robot();
                let wasted = game.wasted_moves;
                game.play(value);
                let robot = game.board.robot();
                let dropped = 5 * (game.moves / 10 + 1).min(fill.drops.len());
                prop_assert_eq!(dropped, (game.score / POINTS) as usize + game.board.pieces() + game.lost_pieces);
                prop_assert!(robot.row() < SIZE && robot.col() < SIZE);
                let walked = robot.row().abs_diff(before.row()) + robot.col().abs_diff(before.col());
                prop_assert_eq!(walked + game.wasted_moves - wasted, 1);
                prop_assert_eq!(Position::all().filter(|&at| game.board.cell(at) == Cell::Robot).count(), 1);
            }
            prop_assert!(game.is_over());
        }
    }
}
