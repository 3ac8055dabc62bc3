//! What a game's checks work with, and what they find.

mod code_checker;
mod findings;
mod loops;
mod result;

pub use code_checker::{CodeChecker, Coverage, KeptMain, mistakes_of};
pub use findings::Finding;
pub use result::{Check, CodeChecks, FaultOn, FindingOn, Situation};
