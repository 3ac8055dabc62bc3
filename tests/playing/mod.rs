//! Matches: the sandbox, its limits, the games and their files.

mod compare;
mod fills;
mod generated;
mod leap;
mod native;
mod par;
mod rejected;
mod run;
mod sandbox;
