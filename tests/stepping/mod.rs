//! One move, line by line.

mod browser;
mod gdb;
mod limits;
mod terminal;
mod values;
