//! @introduction

use sweepbox_sdk::{Board, Direction, Position};

/// @entry
fn choose(board: &Board) -> Direction {
    let target = board.garbage().next().unwrap_or(Position::CENTER);
    board.robot().toward(target)
}

sweepbox_sdk::strategy!(choose);

#[test]
fn walks_to_a_piece() {
    assert_eq!(choose(&"X.o".parse().unwrap()), Direction::Right);
}
