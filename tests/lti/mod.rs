//! The course server as a tool of LTI 1.3.

mod admitting;
mod browser;
mod columns;
mod failures;
mod launching;
mod linking;
mod marks;
mod registering;
mod roster;
