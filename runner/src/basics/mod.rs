//! What every other layer leans on: errors with hints, text files, atomic writes.

pub mod error;
pub mod escape;
pub mod files;
pub mod hash;
pub mod os;
pub mod table;
pub mod text;
pub mod threads;
pub mod units;
