//! The robot game's ABI, and what a record of it amounts to.

use crate::games::robot::{Board, Cell, Fill, Game, MOVES, POINTS, Position, SIZE, Symbols};
use crate::hosts::{Abi, Buffer, Numbers, Parameters};
use crate::matches::record::{Outcome, Record};
use crate::matches::referee::Referee;
use serde::{Deserialize, Serialize};

/// A row's cells and its NUL.
const ROW_BYTES: usize = SIZE + 1;

pub static ABI: Abi = Abi {
    entry: "fdm",
    parameters: Parameters::Buffer,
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
    /// The fuel after which the match is cut short, as a sample for a profile is.
    pub stop_after: Option<u64>,
    /// Whether code with checks runs its own `main` first.
    pub runs_main: bool,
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
            runs_main: false,
        }
    }

    /// What all the pieces are worth together, with those that lie there at the start.
    pub fn points(&self) -> u32 {
        self.fill.points() + self.start.pieces() as u32 * POINTS
    }

    /// The game as `record` left it.
    pub fn game_after(&self, record: &Record) -> Game<'_> {
        game_after(self.start, &self.fill, record)
    }

    pub fn outcome(&self, record: &Record) -> Outcome {
        outcome(&self.game_after(record), record)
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

    #[inline]
    fn is_over(&self) -> bool {
        self.game.moves == self.setup.moves
    }

    #[inline]
    fn show(&mut self, buffer: Buffer<'_>, pointer_bytes: usize) -> Numbers {
        let (pointers, cells) = buffer.bytes.split_at_mut(SIZE * pointer_bytes);
        let first_row = buffer.address + pointers.len() as u64;
        for (row, pointer) in pointers.chunks_exact_mut(pointer_bytes).enumerate() {
            let address = first_row + (row * ROW_BYTES) as u64;
            pointer.copy_from_slice(&address.to_le_bytes()[..pointer_bytes]);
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
pub fn game_after<'a>(start: Board, fill: &'a Fill, record: &Record) -> Game<'a> {
    static NO_DROPS: Fill = Fill { drops: Vec::new() };
    // Nothing is dropped for a strategy that never got as far as its first move.
    let fill = if record.has_started() {
        fill
    } else {
        &NO_DROPS
    };
    Game::starting_from(start, fill).after(&record.answers)
}

/// `game` is as `record` left it.
pub fn outcome(game: &Game<'_>, record: &Record) -> Outcome {
    Outcome {
        status: record.status(),
        score: game.score,
        moves: game.moves,
        wasted_moves: game.wasted_moves,
    }
}
