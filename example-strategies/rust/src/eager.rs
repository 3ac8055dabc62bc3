//! Always heads for the nearest piece.

use sweepbox_sdk::{Board, Direction, Position};

/// On a clean board it waits in the middle, where the next piece will be closest on average.
pub fn choose(board: &Board) -> Direction {
    let robot = board.robot();
    let nearest = board.garbage().min_by_key(|piece| robot.distance(*piece));
    robot.toward(nearest.unwrap_or(Position::CENTER))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_the_nearer_piece() {
        assert_eq!(choose(&"o..X.o".parse().unwrap()), Direction::Right);
        assert_eq!(choose(&"o.X..o".parse().unwrap()), Direction::Left);
    }
}
