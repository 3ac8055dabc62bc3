//! A match with the rules already applied, for pictures and pages that only draw.

use super::answers;
use super::fault::FaultReport;
use super::language::Words;
use crate::basics::escape;
use crate::games::robot::{Cell, Game, MOVES, MOVES_PER_DROP, Position};
use crate::matches::Played;
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};

/// Cells are counted row by row. The lists from `robot` to `returned` have an entry for each position.
#[derive(Serialize)]
pub struct Timeline {
    pub name: String,
    pub robot: Vec<usize>,
    pub score: Vec<u32>,
    /// Burnt on the way to each position. `None` for native code.
    fuel: Option<Vec<u64>>,
    /// The points lost to overlap so far, and those on the board.
    overlap: Vec<u32>,
    left: Vec<u32>,
    /// What `fdm` returned on seeing it, as an index into `answers`.
    returned: Vec<usize>,
    answers: Vec<String>,
    allowance: u64,
    pub pieces: Vec<Piece>,
    /// The positions from which a move was wasted.
    wasted: Vec<usize>,
    output: BTreeMap<usize, String>,
    fault: Option<String>,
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

impl Timeline {
    pub fn of(played: &Played, words: &Words) -> Self {
        let games: Vec<Game<'_>> = played.positions().collect();
        let record = &played.record;
        let mut answers = Vec::new();
        let mut index_of = HashMap::new();
        let mut returned = Vec::new();
        for (game, &value) in games.iter().zip(&record.answers) {
            let answer = (value, answers::is_blocked(game, value));
            returned.push(*index_of.entry(answer).or_insert_with(|| {
                answers.push(answers::returned(played, game, words).unwrap_or_default());
                answers.len() - 1
            }));
        }
        Self {
            name: escape::name(&played.name),
            robot: games
                .iter()
                .map(|game| game.board.robot().index())
                .collect(),
            score: games.iter().map(|game| game.score).collect(),
            pieces: Position::all()
                .flat_map(|at| pieces_on(at, &games))
                .collect(),
            fuel: (!record.native).then(|| {
                [record.startup_fuel.unwrap_or(0)]
                    .iter()
                    .chain(&record.fuel)
                    .copied()
                    .collect()
            }),
            allowance: played.limits().fuel,
            overlap: games.iter().map(|game| game.lost().overlap).collect(),
            left: games.iter().map(|game| game.lost().left).collect(),
            returned,
            answers,
            wasted: games
                .windows(2)
                .filter(|pair| pair[1].wasted_moves > pair[0].wasted_moves)
                .map(|pair| pair[0].moves)
                .collect(),
            output: record
                .output
                .iter()
                .map(|printed| (printed.at_move, escape::text(&printed.bytes)))
                .collect(),
            fault: FaultReport::of_record(record).map(|report| report.text(words)),
        }
    }
}

/// Each piece that lies on one cell in the course of a match. `games` are all its positions.
fn pieces_on(at: Position, games: &[Game<'_>]) -> Vec<Piece> {
    let stretches = games.chunk_by(|a, b| a.board.cell(at) == b.board.cell(at));
    let with_garbage = stretches.filter(|stretch| stretch[0].board.cell(at) == Cell::Garbage);
    let pieces = with_garbage.map(|stretch| {
        let from = stretch[0].moves;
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
