//! How each game is played through a host: its ABI and its referee. A new game
//! gets a file here, and a variant in `job.rs`.

mod job;
mod leap;
pub mod robot;

pub use job::{GameKind, Job};
