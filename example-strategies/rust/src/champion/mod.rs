//! The strongest strategy here. After each drop it plans a tour far ahead, and walks the first ten moves.
//!
//! Points are lost when a drop lands on garbage, so it aims to keep the board empty. `search` finds the tour
//! that `weights` value most, and `tune.rs` found the weights.

mod search;
mod weights;

pub use search::{MOVES_PER_DROP, plan};
pub use weights::Weights;

use sweepbox_sdk::{Board, Direction, Position, Strategy, fuel_left};

const MOVES: usize = 1000;

/// What a plan costs, in fuel: something for each pair of pieces, and the rest by the width of the search.
/// Each is above what was measured, since running out costs far more than searching less.
const FUEL_A_PAIR: u64 = 300;
const FUEL_A_WIDTH: u64 = 50_000;
const FUEL_A_MOVE: u64 = 12_000;
/// Wider searches find nothing better.
const MAX_WIDTH: u64 = 96;

#[derive(Default)]
pub struct Champion {
    moves: usize,
    /// The next move is last.
    plan: Vec<Direction>,
}

impl Strategy for Champion {
    fn choose(&mut self, board: &Board) -> Direction {
        if self.moves.is_multiple_of(MOVES_PER_DROP) {
            self.plan = affordable_plan(board, MOVES.saturating_sub(self.moves).max(1));
            self.plan.reverse();
        }
        self.moves += 1;
        self.plan
            .pop()
            .unwrap_or_else(|| crate::eager::choose(board))
    }
}

/// The match has at least the fuel that this move has, so an even share of that never runs out.
fn affordable_plan(board: &Board, moves_left: usize) -> Vec<Direction> {
    let spare = fuel_left().saturating_sub(FUEL_A_MOVE * moves_left as u64);
    let budget = spare / moves_left.div_ceil(MOVES_PER_DROP) as u64;
    let width = (budget * 2 / 3 / FUEL_A_WIDTH).min(MAX_WIDTH);
    if width == 0 {
        return Vec::new();
    }
    let robot = board.robot();
    let mut pieces: Vec<Position> = board.garbage().collect();
    let affordable = ((budget / 3 / FUEL_A_PAIR).isqrt() as usize).min(search::MAX_PIECES);
    if pieces.len() > affordable {
        pieces.select_nth_unstable_by_key(affordable, |piece| robot.distance(*piece));
        pieces.truncate(affordable);
    }
    plan(robot, &pieces, moves_left, width as usize, &Weights::TUNED)
}
