//! Shows the variables of a build with checks, line by line.
//!
//! Its debug information says where each variable lies. A copy of the module calls the host at
//! each of the student's lines, so that the host knows the calls in progress.

mod accesses;
mod dwarf;
mod dwarf_types;
mod hooks;
mod naming;
mod objects;
mod program;
mod recorder;
mod rewrite;
mod short;
mod tracker;
mod view;

pub(super) use hooks::{MODULE as HOOKS, define as define_hooks};
pub use program::Program;
pub use rewrite::{Traced, saturating_at};
pub use tracker::Tracker;
