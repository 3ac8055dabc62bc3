//! Starts Cargo on a project that may be a stranger's. Dependencies are fetched first, which
//! runs none of the project's code. The build is then offline, inside a wall.

mod project;
mod toolchain;

pub use project::{Fetched, MANIFEST, cargo_project_named_by};
pub use toolchain::{Cargo, RUST_TARGET};
