//! The built-in strategies, from the weakest to the strongest.

#![forbid(unsafe_code)]

pub mod backtracking;
pub mod eager;
pub mod random;
