//! The rubric: what a course announces about limits and marks.

mod criteria;
mod game_key;
mod keys;
mod mistakes;
mod policy;
mod reader;

pub use criteria::Criterion;
pub use game_key::{GameSource, game_key_of, naming_game};
pub use policy::{Beating, Rubric, SourceRule};
pub use reader::MAX_RUBRIC_BYTES;
