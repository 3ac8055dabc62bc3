//! The leap game: walk out of a vector of free and blocked cells.

mod answers;
mod input;
mod rules;
mod seed;
mod solve;

pub use answers::parse_answers;
pub use input::{MAX_LEAP_BYTES, Puzzles, parse_puzzles};
pub use rules::{End, Puzzle, Step, Walk};
pub use seed::puzzles_of_seed;
pub use solve::winning_path;
