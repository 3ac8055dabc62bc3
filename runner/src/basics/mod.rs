//! What every other layer leans on: text files, atomic writes, escaping, and
//! what differs between operating systems.

pub mod cache;
pub mod cancel;
pub mod escape;
pub mod files;
pub mod hash;
pub mod language;
pub mod os;
pub mod saves;
pub mod table;
pub mod text;
pub mod threads;
pub mod units;
pub mod wall;
