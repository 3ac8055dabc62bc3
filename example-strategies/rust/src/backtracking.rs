//! Searches the orders in which to fetch the next several pieces.
//!
//! Points are lost when a drop lands on garbage, so a good order is one in which pieces wait little: its
//! cost is the sum of the times at which they are picked up.

use sweepbox_sdk::{Board, Direction, Position};

/// How many pickups an order holds.
const DEPTH: usize = 6;
/// Only the nearest pieces are considered, which bounds the fuel on a crowded board.
const CANDIDATES: usize = 12;

/// Tries each step, and takes the one from which the cheapest order starts.
pub fn choose(board: &Board) -> Direction {
    let robot = board.robot();
    let mut pieces: Vec<Position> = board.garbage().collect();
    pieces.sort_by_key(|piece| robot.distance(*piece));
    pieces.truncate(CANDIDATES);

    let mut choice = robot.toward(Position::CENTER);
    if pieces.is_empty() {
        return choice;
    }
    let depth = DEPTH.min(pieces.len());
    let mut best = usize::MAX;
    for direction in Direction::ALL {
        let Some(start) = robot.step(direction) else {
            continue;
        };
        let cost = cheapest(start, &mut pieces, depth, 0, best);
        if cost < best {
            (best, choice) = (cost, direction);
        }
    }
    choice
}

/// The cost of the cheapest way to fetch `depth` more of `pieces`, or `bound` if none is below it.
fn cheapest(
    from: Position,
    pieces: &mut [Position],
    depth: usize,
    spent: usize,
    mut bound: usize,
) -> usize {
    if depth == 0 {
        return spent;
    }
    // However close the later pieces lie, each takes a move.
    let least_still_to_come = depth * (depth - 1) / 2;
    for next in 0..pieces.len() {
        let piece = pieces[next];
        // Every piece not yet fetched waits during this walk.
        let cost = spent + from.distance(piece) * depth;
        if cost + least_still_to_come >= bound {
            continue;
        }
        pieces.swap(0, next);
        bound = cheapest(piece, &mut pieces[1..], depth - 1, cost, bound);
        pieces.swap(0, next);
    }
    bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prefers_a_cluster_to_a_nearer_single_piece() {
        let board = "o.X..oooo".parse().unwrap();
        assert_eq!(crate::eager::choose(&board), Direction::Left);
        assert_eq!(choose(&board), Direction::Right);
    }
}
