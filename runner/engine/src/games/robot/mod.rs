//! The robot game: sweep garbage off a 15x15 board as it is dropped.

mod answers;
mod board;
mod board_reader;
mod check;
pub mod diagnose;
mod facts;
mod fill;
pub mod fill_check;
mod fill_mistakes;
mod fill_reader;
mod fill_set;
mod findings;
mod game;
mod par;

mod referee;
mod replay;
mod rules;
mod scene;
mod seed;
mod strict;
mod symbols;
mod view;

pub(super) use answers::{is_blocked, returned};
pub use board::{Board, Cell, Direction, Position, SIZE, direction_of};
pub use board_reader::{MAX_BOARD_BYTES, parse_board};
pub use check::{awkward_board, names_of_awkward_boards, set_up_in_main};
pub use fill::Fill;
pub use fill_reader::{MAX_FILL_BYTES, parse_fill};
pub use fill_set::read_fill;
pub use findings::{Finding, Situation};
pub use game::KIND;
pub use par::{ParMatch, par_match};
pub use referee::Setup;
pub(super) use replay::Part as ReplayPart;
pub use rules::{GameState, Lost, MOVES, MOVES_PER_DROP};
pub use scene::Scene;
pub use seed::Seed;
pub use strict::{Bias, bias, parse_strictly};
pub use symbols::Symbols;
pub use view::View;
