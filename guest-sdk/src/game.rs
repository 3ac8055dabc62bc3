//! The robot game's rules, for a search or a test. The runner judges by these too.

use crate::{Board, Direction, Fill, Position, Strategy};

/// The moves of a match.
pub const MOVES: usize = 1000;
/// Garbage falls before the first move, and then after every so many.
pub const MOVES_PER_DROP: usize = 10;
/// For each piece.
pub const POINTS: u32 = 10;

/// A position and its score. It is cheap to copy, so a search can try a move on a copy:
///
/// ```
/// use sweepbox_sdk::{Board, Direction, Game};
///
/// fn choose(board: &Board) -> Direction {
///     let gain = |direction: &Direction| {
///         let mut game = Game::from_board(board);
///         game.play(*direction);
///         game.score()
///     };
///     Direction::ALL.into_iter().max_by_key(gain).unwrap()
/// }
///
/// assert_eq!(choose(&"o\nX".parse().unwrap()), Direction::Up);
/// ```
///
/// A test can play a whole match, and gets the score that `sweepbox run` gives:
///
/// ```
/// use sweepbox_sdk::{Board, Direction, Fill, Game};
///
/// let fill: Fill = "0,0 0,3 0,3 0,9 5,5".parse().unwrap();
/// let game = Game::new(&fill).finish(|_: &Board| Direction::Right);
/// assert_eq!((game.score(), game.overlap(), game.left()), (30, 10, 10));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game<'fill> {
    board: Board,
    /// Those that have not yet fallen.
    drops: &'fill [[Position; 5]],
    moves: usize,
    score: u32,
    overlap: u32,
}

impl<'fill> Game<'fill> {
    /// The start of a match on `fill`. Its first drop has fallen.
    pub fn new(fill: &'fill Fill) -> Self {
        Self::starting_from(&Board::new(Position::new(0, 0), []), fill.drops())
    }

    /// The start of a match from `board`. The first of its `drops` has fallen.
    pub fn starting_from(board: &Board, drops: &'fill [[Position; 5]]) -> Self {
        let mut game = Self::from_board(board);
        game.drops = drops;
        game.drop_if_due();
        game
    }

    /// From `board`, with no points yet. No garbage falls but by [`Game::drop_piece`].
    pub fn from_board(board: &Board) -> Self {
        Self {
            board: *board,
            drops: &[],
            moves: 0,
            score: 0,
            overlap: 0,
        }
    }

    /// What a strategy would now be shown.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many have been made.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Ten points for each piece that the robot has swept.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The points of the pieces that fell on garbage.
    pub fn overlap(&self) -> u32 {
        self.overlap
    }

    /// The points of the pieces that lie on the board.
    pub fn left(&self) -> u32 {
        self.board.garbage().count() as u32 * POINTS
    }

    /// Whether a match's thousand moves have been made.
    pub fn is_over(&self) -> bool {
        self.moves >= MOVES
    }

    /// Makes one move, and then any drop that is due. A move into a wall is wasted.
    #[inline]
    pub fn play(&mut self, direction: Direction) {
        if let Some(next) = self.board.robot.step(direction) {
            if self.board.has_garbage(next) {
                self.board.rows[next.row()] &= !(1 << next.col());
                self.score += POINTS;
            }
            self.board.robot = next;
        }
        self.waste_move();
    }

    /// A move that goes nowhere, as an answer that is no direction does. Then any drop that is due.
    #[inline]
    pub fn waste_move(&mut self) {
        self.moves += 1;
        self.drop_if_due();
    }

    /// Lets one piece fall. On the robot it scores at once, and on garbage it is lost.
    #[inline]
    pub fn drop_piece(&mut self, at: Position) {
        if at == self.board.robot {
            self.score += POINTS;
        } else if self.board.has_garbage(at) {
            self.overlap += POINTS;
        } else {
            self.board.rows[at.row()] |= 1 << at.col();
        }
    }

    /// The game once `strategy` has made all the moves that are left.
    pub fn finish(mut self, mut strategy: impl Strategy) -> Self {
        while !self.is_over() {
            self.play(strategy.choose(&self.board));
        }
        self
    }

    #[inline]
    fn drop_if_due(&mut self) {
        if self.moves % MOVES_PER_DROP != 0 || self.is_over() {
            return;
        }
        if let [drop, later @ ..] = self.drops {
            self.drops = later;
            drop.iter().for_each(|&piece| self.drop_piece(piece));
        }
    }
}
