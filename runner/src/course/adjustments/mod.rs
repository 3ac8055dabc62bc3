//! The instructor's decisions about single students. All but a comment are private.

mod file;
mod row;

pub use file::{Adjustments, Cells, Identity, Strangers};
pub use row::{Adjustment, COLUMNS, Override};
