//! A robot that walks to the first piece it sees. It plays, but badly: try the nearest piece instead.
//!
//! ```text
//! sweepbox run .                     watch it play
//! sweepbox compare eager .           measure it
//! sweepbox build . -o robot.wasm     make the file to hand in
//! sweepbox check robot.wasm          see that it will be accepted
//! ```
//!
//! To print, add `use sweepbox_sdk::println;`. `cargo doc --open` shows the rest of the SDK.

use sweepbox_sdk::{Board, Direction, Position};

fn choose(board: &Board) -> Direction {
    let target = board.garbage().next().unwrap_or(Position::CENTER);
    board.robot().toward(target)
}

sweepbox_sdk::strategy!(choose);

#[test]
fn walks_to_a_piece() {
    assert_eq!(choose(&"X.o".parse().unwrap()), Direction::Right);
}
