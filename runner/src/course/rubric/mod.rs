//! The rubric: what a course announces about limits and marks.

mod policy;
mod reader;

pub use policy::{Rubric, ScalePoint};
pub use reader::MAX_RUBRIC_BYTES;
