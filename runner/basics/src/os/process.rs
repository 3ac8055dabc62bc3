//! What is known of a process on every system.

use serde::{Deserialize, Serialize};
use std::fs::File;

/// How a process ended.
pub enum Death {
    Exited(i32),
    Crashed(Crash),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Crash {
    BadMemoryAccess,
    Arithmetic,
    Abort,
    /// With the system's name or number for it.
    Other(String),
}

/// A worker's own handles on the pipes that it was started with.
pub struct Pipes {
    pub requests: File,
    pub replies: File,
    /// Where both standard output and standard error lead from then on.
    pub printing: File,
}
