//! The command line: turns arguments into settings, shows progress, and sets the
//! exit code. No rule lives here.

mod app;
mod commands;
mod console;
mod exit;
mod flags;
mod help;
mod language;
mod misplaced;
mod progress;
mod stdout;
mod strategies;
mod usage_errors;

pub use app::main;
