//! All that differs between operating systems in running other processes.

#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub use unix::*;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub use windows::*;

/// How a process ended.
pub enum Death {
    Exited(i32),
    Crashed(Crash),
}

pub enum Crash {
    BadMemoryAccess,
    Arithmetic,
    Abort,
    Other(String),
}

/// A worker's own handles on the pipes that it was started with.
pub struct Pipes {
    pub requests: std::fs::File,
    pub replies: std::fs::File,
    /// Where both standard output and standard error lead from then on.
    pub printing: std::fs::File,
}
