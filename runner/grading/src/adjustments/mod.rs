//! The instructor's decisions about single students. All but a comment are private.

mod file;
mod mistakes;
mod people;
mod row;
mod standing;

pub use file::{AdjustmentRow, Adjustments, Cells};
pub use mistakes::AdjustmentsMistake;
pub use people::{Identity, People, Strangers};
pub use row::{Adjustment, DECISION_COLUMNS, Override};
pub use standing::{InForce, WrittenFor, only_lapses};
