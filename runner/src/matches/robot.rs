//! The robot game's ABI, and what a record of it amounts to.

use super::{Job, Record, referee::Referee};
use crate::games::robot::{Board, Cell, Fill, Game, MOVES, Position, SIZE, Symbols};
use crate::hosts::{Abi, Status};
use serde::{Deserialize, Serialize};

/// A row's cells and its NUL.
const ROW_BYTES: usize = SIZE + 1;

pub static ABI: Abi = Abi {
    entry: "fdm",
    takes_three_more: false,
    buffer: "fdm_buffer",
    fixed_length: Some(SIZE * (4 + ROW_BYTES)),
    declaration: "dir_t fdm(char **board)",
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub fill: Fill,
    pub symbols: Symbols,
    pub start: Board,
    pub moves: usize,
    /// Whether the strategy is shown `board[col][row]`.
    pub transposed: bool,
    /// See [`Job::stop_after`].
    pub stop_after: Option<u64>,
}

impl Setup {
    /// An ordinary match.
    pub fn new(fill: &Fill, symbols: Symbols) -> Self {
        Self {
            fill: fill.clone(),
            symbols,
            start: Board::default(),
            moves: MOVES,
            transposed: false,
            stop_after: None,
        }
    }

    pub fn board_after(&self, answers: &[i32]) -> Board {
        let mut game = Game::starting_from(self.start, &self.fill);
        answers.iter().for_each(|&answer| game.play(answer));
        game.board
    }
}

impl Job {
    pub fn robot(fill: &Fill, symbols: Symbols) -> Self {
        Self::Robot(Setup::new(fill, symbols))
    }
}

pub struct RobotReferee<'a> {
    game: Game<'a>,
    setup: &'a Setup,
    /// The board in the strategy's symbols, kept up to date so that showing it is one copy.
    rows: [[u8; ROW_BYTES]; SIZE],
}

impl<'a> RobotReferee<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let game = Game::starting_from(setup.start, &setup.fill);
        let mut referee = Self {
            game,
            setup,
            rows: [[0; ROW_BYTES]; SIZE],
        };
        Position::all().for_each(|at| referee.draw(at, game.board.cell(at)));
        referee
    }

    #[inline]
    fn draw(&mut self, at: Position, cell: Cell) {
        let (row, col) = if self.setup.transposed {
            (at.col(), at.row())
        } else {
            (at.row(), at.col())
        };
        self.rows[row][col] = self.setup.symbols.byte(cell);
    }
}

impl Referee for RobotReferee<'_> {
    fn buffer_length(&self, pointer_bytes: usize) -> usize {
        SIZE * (pointer_bytes + ROW_BYTES)
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.game.moves == self.setup.moves
    }

    #[inline]
    fn show(&mut self, buffer: &mut [u8], address: u64, pointer_bytes: usize) -> [i32; 3] {
        let (pointers, cells) = buffer.split_at_mut(SIZE * pointer_bytes);
        let first_row = address + pointers.len() as u64;
        for (row, pointer) in pointers.chunks_exact_mut(pointer_bytes).enumerate() {
            pointer.copy_from_slice(
                &(first_row + (row * ROW_BYTES) as u64).to_le_bytes()[..pointer_bytes],
            );
        }
        cells.copy_from_slice(self.rows.as_flattened());
        [0; 3]
    }

    #[inline(always)]
    fn apply(&mut self, answer: i32) {
        self.draw(self.game.board.robot(), Cell::Empty);
        self.game.play(answer);
        for &piece in self.game.just_dropped() {
            self.draw(piece, Cell::Garbage);
        }
        self.draw(self.game.board.robot(), Cell::Robot);
    }
}

/// The game after `answers`. Scores are always worked out from the moves, never taken from a worker or a file.
pub fn game_after<'a>(fill: &'a Fill, answers: &[i32]) -> Game<'a> {
    let mut game = Game::new(fill);
    answers.iter().for_each(|&answer| game.play(answer));
    game
}

/// A character a move: the direction's digit, or `-` for any other value.
pub fn directions(answers: &[i32]) -> String {
    let letters = answers.iter().map(|&answer| {
        if (0..4).contains(&answer) {
            b'0' + answer as u8
        } else {
            b'-'
        }
    });
    String::from_utf8(letters.collect()).expect("they are ASCII")
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub status: Status,
    pub score: u32,
    pub moves: usize,
    pub wasted_moves: usize,
}

impl Outcome {
    pub fn of(fill: &Fill, record: &Record) -> Self {
        let Game {
            score,
            moves,
            wasted_moves,
            ..
        } = game_after(fill, &record.answers);
        // Nothing is dropped for a strategy that never got as far as its first move.
        let score = if record.startup_fuel.is_some() {
            score
        } else {
            0
        };
        Self {
            status: record.status(),
            score,
            moves,
            wasted_moves,
        }
    }
}
