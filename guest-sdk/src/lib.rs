//! Write a sweepbox strategy in safe Rust.
//!
//! A strategy looks at the [`Board`] and answers with a [`Direction`]. [`strategy!`] exports it:
//!
//! ```
//! use sweepbox_sdk::{Board, Direction};
//!
//! fn choose(board: &Board) -> Direction {
//!     let robot = board.robot();
//!     let nearest = board.garbage().min_by_key(|piece| robot.distance(*piece));
//!     nearest.map_or(Direction::Up, |piece| robot.toward(piece))
//! }
//!
//! sweepbox_sdk::strategy!(choose);
//!
//! // A board made from text lets you test it with `cargo test`.
//! let board: Board = "X.o".parse().unwrap();
//! assert_eq!(choose(&board), Direction::Right);
//! ```
//!
//! A [`Game`] plays by the rules inside your own code, to search ahead or to test a whole match.
//!
//! In a game of an instructor's own, a strategy looks at a [`Grid`] and is exported by
//! [`grid_strategy!`]. Such a game is written with [`mod@referee`].
//!
//! Build the crate as a `cdylib`: for `wasm32-unknown-unknown` to play in the sandbox, or for your own
//! machine to play with `--native`.
//!
//! The standard `println!` prints nothing on that target. Import this crate's [`println!`] instead.

#![warn(missing_docs)]

mod board;
#[doc(hidden)]
pub mod export;
mod fill;
mod game;
mod grid;
#[doc(hidden)]
pub mod host;
pub mod leap;
mod position;
pub mod referee;
#[cfg(feature = "source")]
#[doc(hidden)]
pub mod source;

pub use board::{Board, ParseBoardError};
pub use fill::{Fill, ParseFillError};
pub use game::{Game, MOVES, MOVES_PER_DROP, POINTS};
pub use grid::Grid;
pub use host::fuel_left;
pub use position::{Direction, Position, SIZE};

/// Something that steers the robot. Every `fn(&Board) -> Direction` is one; implement this for a type
/// of your own to remember things from move to move.
///
/// ```
/// use sweepbox_sdk::{Board, Direction, Strategy};
///
/// struct Pacer {
///     heading: Direction,
/// }
///
/// impl Strategy for Pacer {
///     fn choose(&mut self, board: &Board) -> Direction {
///         if board.robot().step(self.heading).is_none() {
///             self.heading = self.heading.opposite();
///         }
///         self.heading
///     }
/// }
///
/// sweepbox_sdk::strategy!(Pacer { heading: Direction::Right });
///
/// let mut pacer = Pacer { heading: Direction::Left };
/// assert_eq!(pacer.choose(&"X".parse().unwrap()), Direction::Right);
/// ```
pub trait Strategy {
    /// Called once a move.
    fn choose(&mut self, board: &Board) -> Direction;
}

impl<F: FnMut(&Board) -> Direction> Strategy for F {
    fn choose(&mut self, board: &Board) -> Direction {
        self(board)
    }
}
