//! The host's side of a module that was built with checks. `assets/c/checks` is the other.

mod names;
mod probe;
mod report;

pub use names::SourceTexts;
pub use probe::{Probe, Unset, has_checks};
pub(super) use probe::{Shared, run_main};
pub use report::{Event, Report};
