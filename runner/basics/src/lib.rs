//! What every other crate of sweepbox leans on: errors and messages, text files, atomic
//! writes, escaping, and what differs between operating systems.

pub mod cache;
pub mod cancel;
pub mod errors;
pub mod escape;
mod file_mistakes;
pub mod files;
pub mod hash;

pub mod os;
pub mod secret;
pub mod table;
pub mod text;
pub mod threads;
pub mod units;
pub mod wall;
pub mod watch;
pub mod words;

pub use file_mistakes::{FileMistake, NotText};
