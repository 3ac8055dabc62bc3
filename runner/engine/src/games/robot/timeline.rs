//! A match as pictures and pages draw it.

use super::answers;
use super::board::Indexed;
use super::played::Played;
use crate::faults::FaultReport;
use crate::games::robot::{Cell, GameState, MOVES, MOVES_PER_DROP, Position};
use crate::games::showing::{Piece, Timeline};
use std::collections::HashMap;
use sweepbox_basics::{Words, escape};

impl Played {
    pub fn timeline(&self, words: &Words) -> Timeline {
        let games: Vec<GameState<'_>> = self.positions().collect();
        let record = &self.record;
        let mut answers = Vec::new();
        let mut index_of = HashMap::new();
        let mut returned = Vec::new();
        for (game, &value) in games.iter().zip(&record.answers) {
            let answer = (value, answers::is_blocked(game, value));
            returned.push(*index_of.entry(answer).or_insert_with(|| {
                answers.push(answers::returned(self, game, words).unwrap_or_default());
                answers.len() - 1
            }));
        }
        Timeline {
            name: escape::name(&self.name),
            robot: games
                .iter()
                .map(|game| game.board().robot().index())
                .collect(),
            score: games.iter().map(|game| game.score()).collect(),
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
            allowance: self.limits().fuel,
            overlap: games.iter().map(|game| game.lost().overlap).collect(),
            left: games.iter().map(|game| game.lost().left).collect(),
            returned,
            answers,
            wasted: games
                .windows(2)
                .filter(|pair| pair[1].wasted_moves > pair[0].wasted_moves)
                .map(|pair| pair[0].moves())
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

pub fn timelines(matches: &[Played], words: &Words) -> Vec<Timeline> {
    matches
        .iter()
        .map(|played| played.timeline(words))
        .collect()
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
