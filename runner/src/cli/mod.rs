//! Arguments, progress and exit codes, with a file for each command. No rule lives here.

mod batch;
mod build;
mod check;
mod compare;
mod console;
mod fills;
mod generate;
mod grade;
mod leap;
mod limits;
mod merge;
mod new;
mod par;
mod publish;
mod replay;
mod run;
mod slips;
mod strategies;

use crate::basics::{error::BadInput, escape};
use crate::matches::worker;
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use std::process::ExitCode;

/// Runs untrusted game strategies in a WebAssembly sandbox and grades them fairly.
#[derive(Parser)]
#[command(
    name = "sweepbox",
    version,
    max_term_width = 100,
    after_help = "Start with: sweepbox run eager"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Start a strategy that already plays
    New(new::Args),
    /// Compile a strategy into the .wasm file to hand in
    Build(build::Args),
    /// See whether a strategy will be accepted, and find likely mistakes
    Check(check::Args),
    /// Play one match and paint it
    Run(run::Args),
    /// Watch, export or re-check a recorded match
    Replay(replay::Args),
    /// Play strategies on the same fills, and say which is better
    Compare(compare::Args),
    /// Turn a class's submissions into marks
    Grade(grade::Args),
    /// Join the shards of a class that was graded on several machines
    Merge(merge::Args),
    /// Find what a player who knew the fill in advance can score
    Par(par::Args),
    /// Play the leap game: print YES or NO for each vector
    Leap(leap::Args),
    /// Write fills: the garbage that falls in a match
    Generate(generate::Args),
    /// Print the script that makes a shell complete these commands
    Completions {
        /// The shell to load it in
        shell: clap_complete::Shell,
    },
}

/// Users' scripts depend on these numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Done = 0,
    /// The strategy faulted, was rejected or failed a check.
    StrategyFailed = 1,
    /// Bad usage or a bad input file.
    BadInput = 2,
    RunnerFailed = 3,
    Interrupted = 130,
}

impl Exit {
    fn failed_if(failed: bool) -> Self {
        if failed {
            Self::StrategyFailed
        } else {
            Self::Done
        }
    }
}

/// Runs the command that this process's arguments name.
pub fn main() -> ExitCode {
    let exit = dispatch().unwrap_or_else(|error| {
        let (message, exit) = match error.downcast_ref::<BadInput>() {
            Some(error) => (error.to_string(), Exit::BadInput),
            None => (escape::line(&format!("{error:#}")), Exit::RunnerFailed),
        };
        console::note(format_args!("error: {message}"));
        exit
    });
    ExitCode::from(exit as u8)
}

fn dispatch() -> Result<Exit> {
    // Kept from clap, so that help and shell completions never offer it.
    if std::env::args_os()
        .nth(1)
        .is_some_and(|command| command == worker::COMMAND)
    {
        return worker::serve().map(|()| Exit::Done);
    }
    match Cli::parse().command {
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "sweepbox", &mut script);
            console::print(String::from_utf8_lossy(&script)).map(|()| Exit::Done)
        }
        Command::New(args) => new::run(args),
        Command::Build(args) => build::run(args),
        Command::Check(args) => check::run(args),
        Command::Run(args) => run::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Par(args) => par::run(args),
        Command::Leap(args) => leap::run(args),
        Command::Generate(args) => generate::run(args),
    }
}
