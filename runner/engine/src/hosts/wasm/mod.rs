//! The sandbox: compiles a module once, and gives each match a fresh instance of it.

pub mod board_mark;
pub mod checks;
mod clues;
pub mod debug_mark;
mod debug_sections;
pub mod debugger;
mod declarations;
mod engine;
mod impostors;
mod instance;
mod interface;
mod large_tables;
mod limiter;
mod sandbox;
mod scorecard;
mod stack;
mod state;
mod traps;
mod wasi;

pub use debug_sections::debug_sections;
pub use declarations::{exports, hash_of_code, imports, without_debug_info, without_names};
pub use engine::{DebugInfo, ENGINE, FEATURES};
pub use instance::Instance;
pub use sandbox::{Compiled, Sandbox};
pub use scorecard::{RandomWords, Scorecard};
