//! From this process's arguments to its exit code.

use crate::commands::{
    build, check, compare, game, generate, grade, leap, merge, new, par, replay, run, serve, setup,
    step,
};
use crate::console::Console;
use crate::exit::Exit;
use crate::help::{self, help};
use crate::{language, stdout, usage_errors};
use clap::{ArgAction, CommandFactory, Parser, Subcommand};
use std::ffi::OsString;
use std::io;
use std::process::ExitCode;
use sweepbox_basics::{Language, Result};
use sweepbox_grading as grading;
use sweepbox_toolchain::pinned;

// clap would show a doc comment as help, so these types have none.
#[derive(Parser)]
#[command(
    name = "sweepbox",
    version,
    about = help!("help-sweepbox"),
    after_help = help!("example-sweepbox"),
    max_term_width = 100,
    disable_help_flag = true,
    disable_version_flag = true
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, display_order = 900, value_name = help!("value-language"), help = help!("help-language"))]
    language: Option<Language>,
    #[arg(short, long, global = true, display_order = 901, action = ArgAction::Help, help = help!("help-help"))]
    help: (),
    #[arg(short = 'V', long, display_order = 902, action = ArgAction::Version, help = help!("help-version"))]
    version: (),
}

#[derive(Subcommand)]
enum Command {
    #[command(about = help!("help-setup"), after_help = help!("example-setup"))]
    Setup(setup::Args),
    #[command(about = help!("help-new"), after_help = help!("example-new"))]
    New(new::Args),
    #[command(about = help!("help-build"), after_help = help!("example-build"))]
    Build(build::Args),
    #[command(about = help!("help-check"), after_help = help!("example-check"))]
    Check(check::Args),
    #[command(about = help!("help-run"), after_help = help!("example-run"))]
    Run(run::Args),
    #[command(about = help!("help-step"), after_help = help!("example-step"))]
    Step(step::Args),
    #[command(about = help!("help-replay"), after_help = help!("example-replay"))]
    Replay(replay::Args),
    #[command(about = help!("help-compare"), after_help = help!("example-compare"))]
    Compare(compare::Args),
    #[command(about = help!("help-grade"), after_help = help!("example-grade"))]
    Grade(grade::Args),
    #[command(about = help!("help-merge"), after_help = help!("example-merge"))]
    Merge(merge::Args),
    #[command(about = help!("help-serve"), after_help = help!("example-serve"))]
    Serve(serve::Args),
    #[command(about = help!("help-game"), after_help = help!("example-game"))]
    Game(game::Args),
    #[command(about = help!("help-par"), after_help = help!("example-par"))]
    Par(par::Args),
    #[command(about = help!("help-leap"), after_help = help!("example-leap"))]
    Leap(leap::Args),
    #[command(about = help!("help-generate"), after_help = help!("example-generate"))]
    Generate(generate::Args),
    #[command(about = help!("help-completions"), after_help = help!("example-completions"))]
    Completions {
        #[arg(help = help!("help-completions-shell"))]
        shell: clap_complete::Shell,
    },
}

/// Runs the command that this process's arguments name.
pub fn main() -> ExitCode {
    sweepbox_engine::serve_if_worker();
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let exit_of = |served: io::Result<()>| served.map_or(Exit::RunnerFailed, |()| Exit::Done);
    // The workers' commands are kept from clap, so that help and shell completions never offer them.
    let exit = match arguments.get(1).and_then(|command| command.to_str()) {
        Some(pinned::worker::COMMAND) => exit_of(pinned::worker::serve()),
        Some(grading::worker::COMMAND) => exit_of(grading::worker::serve()),
        _ => run_command_line(&arguments),
    };
    ExitCode::from(exit as u8)
}

fn run_command_line(arguments: &[OsString]) -> Exit {
    let console = Console::new(language::choose(arguments));
    if let Some(warning) = language::unknown_setting() {
        console.warn(warning);
    }
    let command = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli.command,
        // Help is laid out only now, since most runs never show it.
        Err(_) => {
            return usage_errors::report(help::translated(Cli::command()), arguments, &console);
        }
    };
    dispatch(command, &console).unwrap_or_else(|error| {
        console.note(error.report(console.words()));
        Exit::of_error(&error)
    })
}

fn dispatch(command: Command, console: &Console) -> Result<Exit> {
    match command {
        Command::Setup(args) => setup::run(args, console),
        Command::New(args) => new::run(args, console),
        Command::Build(args) => build::run(args, console),
        Command::Check(args) => check::run(args, console),
        Command::Run(args) => run::run(args, console),
        Command::Step(args) => step::run(args, console),
        Command::Replay(args) => replay::run(args, console),
        Command::Compare(args) => compare::run(args, console),
        Command::Grade(args) => grade::run(args, console),
        Command::Merge(args) => merge::run(args, console),
        Command::Serve(args) => serve::run(args, console),
        Command::Game(args) => game::run(args, console),
        Command::Par(args) => par::run(args, console),
        Command::Leap(args) => leap::run(args, console),
        Command::Generate(args) => generate::run(args, console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            let mut command = help::translated(Cli::command());
            clap_complete::generate(shell, &mut command, "sweepbox", &mut script);
            stdout::print(String::from_utf8_lossy(&script))?;
            Ok(Exit::Done)
        }
    }
}
