//! The words for why a row is held, and for what a run goes on after.

mod review;
mod warnings;
