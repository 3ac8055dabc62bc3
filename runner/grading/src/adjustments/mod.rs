//! The instructor's decisions about single students. All but a comment are private.

mod columns;
mod file;
mod mistakes;
mod people;
mod row;
mod standing;

pub use columns::{DECISION_COLUMNS, is_header, is_own_column, with_missing_criteria};
pub use file::{AdjustmentRow, Adjustments, Cells};
pub use mistakes::AdjustmentsMistake;
pub use people::{Identity, People, Strangers};
pub use row::{Adjustment, Override};
pub use standing::{InForce, WrittenFor, only_lapses};
