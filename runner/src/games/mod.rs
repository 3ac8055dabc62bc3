//! The boards, rules and file formats of the games. Pure: no engine, no files, no clocks.

pub mod leap;
pub mod robot;
