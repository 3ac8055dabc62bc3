//! Canvas.

mod gradebook;
mod names;
mod resubmissions;

pub use gradebook::WORKSHEET;
pub use names::claims;
