//! A file for each command: its arguments, and the calls that they lead to.
//!
//! The help of each argument is in the catalogues of `locales`.

pub mod build;
pub mod check;
pub mod compare;
pub mod game;
pub mod generate;
pub mod grade;
pub mod leap;
pub mod merge;
pub mod new;
pub mod par;
pub mod replay;
pub mod run;
pub mod serve;
pub mod setup;
pub mod step;
