//! Plays strategies many times, and says what the results mean. Nothing here
//! knows of students or marks.

mod batch;
pub mod candidate;
pub mod causes;
pub mod check;
pub mod checked_build;
mod claims;
pub mod compare;
pub mod own_game;
pub mod par;
pub mod profile;
mod progress;
pub mod proof;
pub mod statistics;
pub mod stepping;
mod store;
mod tally;
pub mod verify;

pub use batch::{Batch, Diagnosing};
pub use progress::{Progress, Work};
pub use store::Store;
pub use tally::{FirstFault, MoveHashes, Tally};
