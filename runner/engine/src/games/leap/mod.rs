//! The leap game: walk out of a vector of free and blocked cells.

mod answers;
mod check;
mod facts;
mod findings;
mod game;
mod input;
mod matches;
mod mistakes;
mod practice;
mod referee;
mod rules;
mod seed;
mod solve;
pub mod text;

pub use answers::parse_answers;
pub use check::game_named;
pub use facts::GAMES_FILE;
pub use findings::{Finding, Situation};
pub use game::{KIND, trace_command};
pub use input::{MAX_LEAP_BYTES, Puzzles, parse_puzzles};
pub use matches::{play_in_order, wrong_answers};
pub use rules::{End, Puzzle, Step, Walk};
pub use solve::winning_path;
