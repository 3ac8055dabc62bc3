//! The instructor's decisions about single students. All but a comment are private.

mod file;
mod people;
mod row;

pub use file::{Adjustments, Cells};
pub use people::{Identity, People, Strangers};
pub use row::{Adjustment, COLUMNS, Override};
