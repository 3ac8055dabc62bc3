//! Finds entries that are copies of each other, or of what ships with sweepbox.
//! Only what is exactly alike is found. Similarity is left to JPlag or MOSS.

mod groups;
mod shipped;

pub use groups::{Copies, CopyGroup, Likeness, find};
