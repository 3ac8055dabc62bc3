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

#[test]
fn sweeps_a_whole_drop() {
    let fill = "1,2 12,4 5,8 4,2 11,10".parse().unwrap();
    assert_eq!(sweepbox_sdk::Game::new(&fill).finish(choose).score(), 50);
}
