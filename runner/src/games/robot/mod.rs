//! The robot game: sweep garbage off a 15x15 board as it is dropped.

mod board;
mod board_reader;
mod fill;
mod fill_reader;
mod par;
mod rules;
mod seed;
mod strict;
mod symbols;

pub use board::{Board, Cell, Direction, Position, SIZE};
pub use board_reader::{MAX_BOARD_BYTES, parse_board};
pub use fill::{Fill, POINTS, fill_file_name};
pub use fill_reader::{MAX_FILL_BYTES, parse_fill};
pub use par::par_moves;
pub use rules::{Game, Lost, MOVES, MOVES_PER_DROP};
pub use seed::Seed;
pub use strict::{Bias, bias, parse_strictly};
pub use symbols::Symbols;
