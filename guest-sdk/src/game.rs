//! The robot game's rules, for a search or a test. The runner judges by these too.

use crate::{AsStrategy, Board, Direction, Fill, Position, Strategy, turn};
use std::fmt;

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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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

    /// From `board`, as the move of this `number` is to be chosen, with no points yet. The `drops`
    /// fall when the rules say, so a search can try its guesses of them.
    ///
    /// ```
    /// use sweepbox_sdk::{Direction, Game, Position};
    ///
    /// let guess = [[Position::CENTER; 5]];
    /// let mut game = Game::at_move(20, &"X".parse().unwrap(), &guess);
    /// assert_eq!((game.moves_until_drop(), game.next_drop()), (Some(1), Some(&guess[0])));
    /// game.play(Direction::Down);
    /// assert!(game.board().has_garbage(Position::CENTER));
    /// ```
    pub fn at_move(number: usize, board: &Board, drops: &'fill [[Position; 5]]) -> Self {
        Self {
            drops,
            moves: number.saturating_sub(1),
            ..Self::from_board(board)
        }
    }

    /// After how many moves garbage is next due: from 1 to 10. `None` if the match ends first.
    pub fn moves_until_drop(&self) -> Option<usize> {
        moves_until_drop_after(self.moves)
    }

    /// The pieces that fall then, if this game was given them.
    pub fn next_drop(&self) -> Option<&'fill [Position; 5]> {
        self.moves_until_drop().and(self.drops.first())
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
    pub fn finish<Way>(mut self, mut strategy: impl AsStrategy<Way>) -> Self {
        let strategy = strategy.as_strategy();
        while !self.is_over() {
            self.play(turn::of_number(self.moves + 1, || {
                strategy.choose(&self.board)
            }));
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

pub(crate) fn moves_until_drop_after(moves: usize) -> Option<usize> {
    let left = MOVES_PER_DROP - moves % MOVES_PER_DROP;
    (moves + left < MOVES).then_some(left)
}

/// A line with its figures, and then the board.
impl fmt::Display for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} points after {} moves\n{}",
            self.score, self.moves, self.board
        )
    }
}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("moves", &self.moves)
            .field("score", &self.score)
            .field("overlap", &self.overlap)
            .field("board", &self.board)
            .field("drops_left", &self.drops.len())
            .finish()
    }
}
