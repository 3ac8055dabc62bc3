//! The functions that a module may import: a WASI with nothing behind it, and the fuel gauge.

mod calls;
#[cfg(test)]
mod fuzz;
mod guest;
mod imports;

pub use guest::Interruption;
pub use imports::find;
