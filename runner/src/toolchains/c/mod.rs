//! Builds C and C++: the file that defines the strategy, and those that it needs.
//!
//! The compiler sees a decoded copy of the sources, whose `#line` marks lead
//! back to the student's own.

mod advice;
mod commands;
mod driver;
mod entry;
mod scan;
mod selection;
mod sources;
mod symbols;

pub use commands::{OPTIMIZE, SHIM, STACK_BYTES};
pub use driver::build;
pub use sources::{MAX_SOURCE_BYTES, Sources};
