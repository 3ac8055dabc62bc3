//! The `sweepbox` command: turns arguments into settings, shows progress, and sets the
//! exit code. No rule lives here.

mod app;
mod commands;
mod console;
mod exit;
mod flags;
mod games;
mod help;
mod language;
mod misplaced;
mod mistakes;
mod progress;
mod start;
mod stdout;
mod strategies;
mod usage_errors;

use sweepbox_engine::MeteredAllocator;

#[global_allocator]
static ALLOCATOR: MeteredAllocator = MeteredAllocator;

fn main() -> std::process::ExitCode {
    app::main()
}
