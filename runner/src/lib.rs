//! Runs untrusted game strategies in a WebAssembly sandbox and grades them fairly.
//!
//! This library is the body of the `sweepbox` command. Programs should use that command and its JSON;
//! strategies are written with the `sweepbox-sdk` crate.

mod basics;
mod cli;
#[cfg(test)]
mod fuzz;
mod games;
mod grading;
mod hosts;
mod matches;
mod reports;
#[cfg(test)]
mod testing;
mod toolchains;

pub use cli::main;
pub use matches::MeteredAllocator;

/// For this project's own benchmarks and fuzzers. Not a public API: any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::basics::text::decode;
    pub use crate::games::robot::{Fill, Seed, Symbols, parse_fill};
    pub use crate::hosts::native::Native;
    pub use crate::hosts::wasm::{Instance, Sandbox};
    pub use crate::hosts::{Host, Limits, Stop};
    pub use crate::matches::referee::Event;
    pub use crate::matches::robot::Outcome;
    pub use crate::matches::{Code, GameKind, Job, Record, Supervisor};
    pub use crate::toolchains::c::OPTIMIZE;
}
