//! The functions that a module may import: a WASI with nothing behind it, the fuel gauge,
//! and what only a referee is given.

mod calls;
#[cfg(test)]
mod fuzz;
mod guest;
mod imports;

pub use guest::Interruption;
pub use imports::{find, find_for_referee};
