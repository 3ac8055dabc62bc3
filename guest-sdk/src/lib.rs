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

#![warn(missing_docs, missing_debug_implementations)]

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
mod strategy;
#[doc(hidden)]
pub mod turn;

pub use board::{Board, ParseBoardError};
pub use fill::{Fill, ParseFillError};
pub use game::{Game, MOVES, MOVES_PER_DROP, POINTS};
pub use grid::Grid;
pub use host::{fuel_left, mark};
pub use position::{Direction, Position, SIZE};
pub use strategy::{AsStrategy, Strategy};
pub use turn::{move_number, moves_until_drop};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
