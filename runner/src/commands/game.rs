//! `sweepbox game`, for the author of a custom game.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::{JobFlags, values};
use crate::games::{self, Warnings};
use crate::help::help;
use crate::{misplaced, stdout};
use std::path::{Path, PathBuf};
use sweepbox_basics::escape::shell_path;
use sweepbox_basics::{Explain, Result, files, message};

use sweepbox_reports::game_check;
use sweepbox_toolchain::example_games::{EXAMPLES, ExampleGame};
use sweepbox_toolchain::{CompilerChoice, Options, Trust, trusted};
use sweepbox_trials::own_game::{failure_of_referee, vet};

#[derive(clap::Args)]
#[command(disable_help_subcommand = true, arg_required_else_help = true)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(about = help!("help-game-new"), after_help = help!("example-game"))]
    New {
        #[arg(value_name = help!("value-folder"), help = help!("help-new-folder"))]
        folder: PathBuf,
        #[arg(long, value_name = help!("value-name"), help = help!("help-game-example"))]
        #[arg(ignore_case = true, default_value = EXAMPLES[0].name, value_parser = values::example_game())]
        example: &'static ExampleGame,
    },
    #[command(about = help!("help-game-check"), after_help = help!("example-game"))]
    Check {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        jobs: JobFlags,
    },
    #[command(about = help!("help-game-pack"), after_help = help!("example-game"))]
    Pack {
        #[command(flatten)]
        source: Source,
        #[arg(short, long, value_name = help!("value-file"), help = help!("help-game-out"))]
        out: Option<PathBuf>,
        #[arg(long, help = help!("help-game-with-baselines"))]
        with_baselines: bool,
    },
}

#[derive(clap::Args)]
struct Source {
    #[arg(value_name = help!("value-folder"), help = help!("help-game-folder"))]
    folder: PathBuf,
    #[arg(long, value_name = help!("value-which"), help = help!("help-compiler"))]
    compiler: Option<CompilerChoice>,
    #[arg(long, help = help!("help-unconfined"))]
    unconfined: bool,
}

impl Source {
    fn options(&self) -> Options {
        Options {
            compiler: self.compiler.unwrap_or_default(),
            trust: Trust::unconfined_if(self.unconfined),
            ..Options::default()
        }
    }
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    match args.command {
        Command::New { folder, example } => new(&folder, example, console),
        Command::Check { source, jobs } => check(&source, jobs.count(), console),
        Command::Pack {
            source,
            out,
            with_baselines,
        } => pack(&source, out, with_baselines, console),
    }
}

fn new(folder: &Path, example: &ExampleGame, console: &Console) -> Result<Exit> {
    let is_new = files::list(folder).unwrap_or_default().is_empty();
    example.write(folder)?;
    if is_new {
        // If this cannot be kept, a build that needs it asks.
        let _ = trusted::add(folder);
    }
    let files = String::from_iter(example.files.iter().map(|(path, _)| format!("  {path}")));
    let folder = shell_path(&files::name_of(folder));
    console.print(message!("game-started", folder, files))?;
    Ok(Exit::Done)
}

fn check(source: &Source, jobs: usize, console: &Console) -> Result<Exit> {
    let vetting = games::with_builder(
        &source.folder,
        &source.options(),
        Warnings::Shown,
        console,
        |builder| vet(builder, jobs, &|progress| console.show_progress(progress)),
    )?;
    console.speak_of(vetting.game);
    stdout::print(game_check::text(&vetting, console.words()))?;
    Ok(if vetting.mistakes.is_empty() {
        Exit::Done
    } else {
        Exit::BadInput
    })
}

fn pack(
    source: &Source,
    out: Option<PathBuf>,
    with_baselines: bool,
    console: &Console,
) -> Result<Exit> {
    let (game, failure) = games::with_builder(
        &source.folder,
        &source.options(),
        Warnings::Hidden,
        console,
        |builder| {
            let game = builder.whole()?;
            Ok((game, failure_of_referee(builder, game)?))
        },
    )?;
    let game = game.custom().expect("it was built from a folder");
    let (pack, name) = match with_baselines {
        true => (
            game.pack.clone().without_debug_info(),
            game.private_file_name(),
        ),
        false => (game.pack.for_students(), game.file_name()),
    };
    let out = out.unwrap_or(name.into());
    misplaced::check_pack_output(&out)?;
    let bytes = pack.to_file(&files::name_of(&out))?;
    files::write(&out, &bytes)?;

    let file = shell_path(&files::name_of(&out));
    let size = console.words().bytes(bytes.len() as u64);
    console.print(match with_baselines {
        true => message!("game-packed-whole", file, size),
        false => message!("game-packed", file, size),
    })?;
    // It plays, and a match in which it fails gives no mark, so its author may still want it.
    if let Some(failure) = failure {
        let message = failure.explain(console.words()).message;
        console.warn(message!(
            "warning-packed-with-mistake",
            message,
            folder = shell_path(&files::name_of(&source.folder))
        ));
    }
    Ok(Exit::Done)
}
