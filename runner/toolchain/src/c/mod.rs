//! Builds C and C++: the file that defines the strategy, and those that it needs.
//!
//! The compiler and its object files say what each file defines, includes and
//! needs. Where clang refuses what gcc or MinGW would take, its error leads to a
//! mend, and the file is compiled again. The student's own files are never changed.

mod advice;
mod checks;
mod compiler;
mod debug_info;
mod declarations;
mod diagnostics;
mod driver;
mod empty_bodies;
mod entry;
mod flags;
mod hints;
mod includes;
mod job;
mod line_edits;
mod linking;
mod mends;
mod prelude;
mod reuse;
mod runtime;
mod second_opinion;
mod selection;
mod sources;
mod stage;
mod support;
mod symbols;
mod unit;
mod warnings;
mod workbench;

pub use compiler::Compiler;
pub use diagnostics::{Diagnostic, Severity};
pub use driver::{REVISION, build};
pub use flags::{OPTIMIZE, STACK_BYTES};
pub use second_opinion::Gcc;
pub use sources::{MAX_SOURCE_BYTES, Sources};
pub use support::SHIM;
pub use warnings::{diagnostics_in, mistakes_in};
