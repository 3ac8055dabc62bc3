//! How the board is shown to a strategy, and what a record of its moves amounts to.

use super::game::KIND;
use super::rules::POINTS;
use super::view::View;
use crate::games::robot::{Board, Cell, Fill, GameState, MOVES, Position, SIZE, Symbols};
use crate::hosts::{Buffer, CellSymbols, Numbers};
use crate::matches::referee::{Referee, show_rows};
use crate::matches::{Job, Outcome, Record};
use serde::{Deserialize, Serialize};

/// A row's cells and its NUL.
pub(super) const ROW_BYTES: usize = SIZE + 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub fill: Fill,
    pub symbols: Symbols,
    pub start: Board,
    pub moves: usize,
    /// Whether the strategy is shown `board[col][row]`.
    pub transposed: bool,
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
        }
    }

    pub fn job(&self) -> Job {
        Job::new(KIND, self)
    }

    /// What all the pieces are worth together, with those that lie there at the start.
    pub fn points(&self) -> u32 {
        self.fill.points() + self.start.pieces() as u32 * POINTS
    }

    /// The game as `record` left it.
    pub fn game_after(&self, record: &Record) -> GameState<'_> {
        game_after(self.start, &self.fill, record)
    }

    pub fn view<'a>(&'a self, record: &'a Record) -> View<'a> {
        View {
            start: self.start,
            fill: &self.fill,
            symbols: self.symbols,
            record,
        }
    }

    pub fn outcome(&self, record: &Record) -> Outcome {
        outcome(&self.game_after(record), record)
    }
}

pub struct RobotReferee<'a> {
    game: GameState<'a>,
    setup: &'a Setup,
    /// The board in the strategy's symbols, kept up to date so that showing it is one copy.
    rows: [[u8; ROW_BYTES]; SIZE],
}

impl<'a> RobotReferee<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let game = GameState::starting_from(setup.start, &setup.fill);
        let mut referee = Self {
            game,
            setup,
            rows: [[0; ROW_BYTES]; SIZE],
        };
        Position::all().for_each(|at| referee.draw(at, game.board().cell(at)));
        referee
    }

    #[inline]
    fn draw(&mut self, at: Position, cell: Cell) {
        let symbol = self.setup.symbols.byte(cell);
        if self.setup.transposed {
            self.rows[at.col()][at.row()] = symbol;
        } else {
            self.rows[at.row()][at.col()] = symbol;
        }
    }
}

impl Referee for RobotReferee<'_> {
    fn buffer_length(&self, pointer_bytes: usize) -> usize {
        SIZE * (pointer_bytes + ROW_BYTES)
    }

    fn symbols(&self) -> Option<CellSymbols> {
        Some([Cell::Robot, Cell::Garbage, Cell::Empty].map(|cell| self.setup.symbols.byte(cell)))
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.game.moves() == self.setup.moves
    }

    #[inline]
    fn show(&mut self, buffer: Buffer<'_>, pointer_bytes: usize) -> Numbers {
        show_rows(buffer, pointer_bytes, self.rows.as_flattened(), ROW_BYTES);
        [0; 3]
    }

    #[inline(always)]
    fn apply(&mut self, answer: i32) {
        self.draw(self.game.board().robot(), Cell::Empty);
        self.game.play(answer);
        for &piece in self.game.just_dropped() {
            self.draw(piece, Cell::Garbage);
        }
        self.draw(self.game.board().robot(), Cell::Robot);
    }
}

/// Stands for a value that was no direction, where it is not known which.
pub const UNRECORDED: i32 = i32::MIN;

/// The reverse of [`directions`]. `None` if there is another character.
pub fn answers_of(directions: &str) -> Option<Vec<i32>> {
    let answer = |letter| match letter {
        b'0'..=b'3' => Some(i32::from(letter - b'0')),
        b'-' => Some(UNRECORDED),
        _ => None,
    };
    directions.bytes().map(answer).collect()
}

/// Scores are always worked out from the moves, never taken from a worker or a file.
pub fn game_after<'a>(start: Board, fill: &'a Fill, record: &Record) -> GameState<'a> {
    first_position(start, fill, record).after(&record.answers)
}

pub fn first_position<'a>(start: Board, fill: &'a Fill, record: &Record) -> GameState<'a> {
    static NO_DROPS: Fill = Fill { drops: Vec::new() };
    // Nothing is dropped for a strategy that never got as far as its first move.
    let fill = if record.has_started() {
        fill
    } else {
        &NO_DROPS
    };
    GameState::starting_from(start, fill)
}

/// `game` is as `record` left it.
pub fn outcome(game: &GameState<'_>, record: &Record) -> Outcome {
    Outcome {
        status: record.status(),
        score: game.score(),
        moves: game.moves(),
        wasted_moves: game.wasted_moves,
    }
}
