//! Moves at random, walls or not: the floor that any idea should beat.

use sweepbox_sdk::{Board, Direction, Strategy};

/// A strategy with state: its generator lasts from move to move.
#[derive(Default)]
pub struct Random {
    state: u64,
}

impl Strategy for Random {
    fn choose(&mut self, board: &Board) -> Direction {
        // Every match starts from the same state, so stir in the board or they would all be one walk.
        self.state ^= board
            .garbage()
            .map(|piece| (piece.row() + piece.col()) as u64)
            .sum::<u64>();
        // Knuth's linear congruential generator. Its top bits are the good ones.
        self.state = self
            .state
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        Direction::ALL[(self.state >> 62) as usize]
    }
}
