//! Has the kernel keep a process from files and from the network. Only Linux can.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
pub use linux::{around_command, around_worker, is_available};

#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(not(target_os = "linux"))]
pub use elsewhere::{around_command, around_worker, is_available};
