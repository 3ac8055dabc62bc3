//! The rubric: what a course announces about limits and marks.

mod criteria;
mod keys;
mod mistakes;
mod policy;
mod reader;

pub use criteria::Criterion;
pub use policy::{Beating, Rubric, ScalePoint, SourceRule};
pub use reader::MAX_RUBRIC_BYTES;
