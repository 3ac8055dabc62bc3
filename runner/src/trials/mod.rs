//! Plays strategies many times, and says what the results mean. Nothing here
//! knows of students or marks.

mod batch;
pub mod candidate;
pub mod causes;
pub mod check;
mod claims;
pub mod compare;
mod diagnose;
mod exam;
pub mod examiner;
pub mod fill_check;
pub mod fill_set;
mod findings;
pub mod leap;
mod loops;
mod match_set;
pub mod par;
pub mod practice;
pub mod profile;
mod progress;
pub mod proof;
pub mod statistics;
mod store;
mod tally;
pub mod verify;

pub use batch::{Batch, Diagnosing};
pub use exam::Exam;
pub use findings::{Finding, LeapGame};
pub use progress::{Progress, Work};
pub use store::Store;
pub use tally::{FirstFault, Incident, Tally, hash_of_moves};
