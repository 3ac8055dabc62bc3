//! All that differs between operating systems in running other processes.

mod process;
pub use process::{Crash, Death, Pipes};

#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub use unix::*;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub use windows::*;
