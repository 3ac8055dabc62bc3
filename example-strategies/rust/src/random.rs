//! Moves at random, walls or not: the floor that any idea should beat.

use sweepbox_sdk::{Board, Direction, Strategy};

/// A strategy with state: its generator lasts from move to move.
#[derive(Default)]
pub struct Random {
    state: u64,
}

impl Strategy for Random {
    fn choose(&mut self, _board: &Board) -> Direction {
        // Knuth's linear congruential generator. Its top bits are the good ones.
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        Direction::ALL[(self.state >> 62) as usize]
    }
}
