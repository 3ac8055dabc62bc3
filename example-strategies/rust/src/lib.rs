//! The built-in strategies of both games.

#![forbid(unsafe_code)]

pub mod backtracking;
pub mod champion;
pub mod eager;
pub mod leap_backtracking;
pub mod leap_eager;
pub mod random;
