//! The robot's board as pictures and pages draw it.

use super::board::Indexed;
use super::view::View;
use crate::games::robot::{Cell, GameState, MOVES, MOVES_PER_DROP, Position};
use serde::Serialize;

/// The lists from `robot` to `left` have an entry for each position.
#[derive(Serialize)]
pub struct Scene {
    pub robot: Vec<usize>,
    /// The points lost to overlap so far, and those on the board.
    overlap: Vec<u32>,
    left: Vec<u32>,
    pub pieces: Vec<Piece>,
    /// The positions from which a move was wasted.
    wasted: Vec<usize>,
}

/// It lies there from one position on, and is gone at another.
#[derive(Serialize)]
pub struct Piece {
    pub cell: usize,
    pub from: usize,
    /// Where it stops being of the latest drop.
    old: usize,
    pub until: usize,
}

impl View<'_> {
    pub(in crate::games) fn scene(self) -> Scene {
        let games: Vec<GameState<'_>> = self.positions().collect();
        let wasting = games
            .windows(2)
            .filter(|pair| pair[1].wasted_moves > pair[0].wasted_moves);
        Scene {
            robot: games
                .iter()
                .map(|game| game.board().robot().index())
                .collect(),
            overlap: games.iter().map(|game| game.lost().overlap).collect(),
            left: games.iter().map(|game| game.lost().left).collect(),
            pieces: Position::all()
                .flat_map(|at| pieces_on(at, &games))
                .collect(),
            wasted: wasting.map(|pair| pair[0].moves()).collect(),
        }
    }
}

/// Each piece that lies on one cell in the course of a match. `games` are all its positions.
fn pieces_on(at: Position, games: &[GameState<'_>]) -> Vec<Piece> {
    let stretches = games.chunk_by(|a, b| a.board().cell(at) == b.board().cell(at));
    let with_garbage = stretches.filter(|stretch| stretch[0].board().cell(at) == Cell::Garbage);
    let pieces = with_garbage.map(|stretch| {
        let from = stretch[0].moves();
        let end = from + stretch.len();
        let is_never_taken = end == games.len();
        Piece {
            cell: at.index(),
            from,
            old: from + MOVES_PER_DROP,
            until: if is_never_taken { MOVES + 1 } else { end },
        }
    });
    pieces.collect()
}
