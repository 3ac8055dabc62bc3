//! Starters, and the way from source to a module or a library. Nothing here plays.

mod build;
pub mod c;
mod cargo;
mod clang;
pub mod common_errors;
pub mod confine;
pub mod editor;
pub mod example_games;
mod find;
mod macros;
mod mistakes;
mod npm;
mod output;
mod own_home;
mod own_source;
pub mod pinned;
mod project_files;
mod rust;
mod scratch;

pub mod starter;
mod tool;
pub mod trusted;
mod zig;

pub use build::{
    Build, BuildFailure, Checks, CompilerChoice, LogLine, Neighbours, Options, Product, Target,
    Trust, product_of,
};
pub use cargo::cargo_project_named_by;
pub use macros::Macro;
pub use mistakes::ToolMistake;
pub use npm::home;
pub use own_source::{build, is_source};
pub use project_files::MAX_ENTRIES;
