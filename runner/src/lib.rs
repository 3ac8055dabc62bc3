//! Runs untrusted game strategies in a WebAssembly sandbox and grades them fairly.
//!
//! This library is the body of the `sweepbox` command. Programs should use that
//! command and its JSON. Strategies are written with the `sweepbox-sdk` crate.

#[cfg(test)]
mod architecture;
mod basics;
mod classroom;
mod cli;
mod course;
mod errors;
mod faults;
mod fuzz;
mod games;
mod hosts;
mod matches;
mod reports;
mod server;
#[cfg(test)]
mod testing;
mod toolchains;
mod trials;

pub use cli::main;
pub use matches::MeteredAllocator;

/// For this project's own tests and benchmarks. Not a public API: any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::course::{
        BuildSettings, Builder, Building, Event as GradingEvent, GradeSettings, Graded,
        JudgeSettings, MarkSettings, Rubric, Upload, grade, judge,
    };
    pub use crate::errors::Error;
    pub use crate::fuzz::{read_as_download, read_as_replay, read_as_text, read_as_worksheet};
    pub use crate::games::leap::parse_puzzles;
    pub use crate::games::robot::{Fill, Seed, Symbols};
    pub use crate::hosts::Limits;
    pub use crate::hosts::native::Native;
    pub use crate::hosts::wasm::{DebugInfo, Instance, Sandbox};
    pub use crate::matches::referee::Event;
    pub use crate::matches::{Code, GameKind, Job, Strategy, Supervisor, Workers};
    pub use crate::server::route_names;
    pub use crate::toolchains::CompilerChoice;
    pub use crate::toolchains::c::OPTIMIZE;
    pub use crate::toolchains::confine::WithoutWall;
    pub use crate::trials::fill_set::{FillChoice, FillSet};
    pub use crate::trials::{Batch, Exam, Progress, Work};
}
