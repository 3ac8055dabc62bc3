//! Minesweeper. Only the referee knows where the mines lie.
#![forbid(unsafe_code)]

use sweepbox_sdk::Grid;
use sweepbox_sdk::referee::{Referee, Table};

const MINES: usize = 22;
const COVERED: u8 = b'#';
const MINE: u8 = b'*';

type Place = (usize, usize);

struct Mines {
    mines: Vec<Place>,
}

/// Whether they are the same cell, or touch at a side or a corner.
fn are_near(one: Place, other: Place) -> bool {
    one.0.abs_diff(other.0) <= 1 && one.1.abs_diff(other.1) <= 1
}

/// The covered cell that `answer` names, if it names one.
fn chosen(board: &Grid, answer: i32) -> Option<Place> {
    let cell = usize::try_from(answer).ok()?;
    let row = cell / board.cols();
    let col = cell % board.cols();
    (board.get(row, col)? == COVERED).then_some((row, col))
}

impl Mines {
    fn uncover(&self, board: &mut Grid, place: Place) {
        let around = self.mines.iter().filter(|&&mine| are_near(mine, place));
        board[place] = b'0' + around.count() as u8;
    }
}

impl Referee for Mines {
    fn start(table: &mut Table) -> Self {
        let rows = table.board.rows();
        let cols = table.board.cols();
        table.board = Grid::filled(rows, cols, COVERED);

        // No mine lies near the middle, so nobody loses on a first guess.
        let middle = (rows / 2, cols / 2);
        let mut free = Vec::from_iter(table.board.places());
        free.retain(|&place| !are_near(place, middle));
        let draw = |_| free.swap_remove(table.random() as usize % free.len());
        let mines = (0..MINES).map(draw).collect();

        let referee = Self { mines };
        referee.uncover(&mut table.board, middle);
        referee
    }

    fn rule_on(&mut self, table: &mut Table, answer: i32) {
        let Some(place) = chosen(&table.board, answer) else {
            return;
        };
        if self.mines.contains(&place) {
            for &mine in &self.mines {
                table.board[mine] = MINE;
            }
            return table.end();
        }

        self.uncover(&mut table.board, place);
        table.score(1);
        let board = &table.board;
        if board.places().filter(|&at| board[at] == COVERED).count() == MINES {
            table.end();
        }
    }
}

sweepbox_sdk::referee!(Mines);
