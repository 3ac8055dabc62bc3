//! The host's side of a module that was built with checks. `assets/c/checks` is the other.

mod leads;
mod leaks;
mod names;
mod probe;
mod report;
pub(super) mod shadow;
mod source_texts;

pub use leads::{Read, Wrap};
pub use leaks::Leak;
pub use probe::{Probe, Reads, UNSET_BYTES, Unset, has_checks};
pub(super) use probe::{Shared, run_main};
pub use report::{Event, Report};
pub use source_texts::{SourceText, SourceTexts};
