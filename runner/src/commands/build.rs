//! `sweepbox build`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::CodeFlags;
use crate::games::{Baselines, Choice};
use crate::help::help;
use crate::mistakes::UsageMistake;
use crate::{misplaced, strategies};
use std::path::{Path, PathBuf};
use sweepbox_basics::escape::shell_path;
use sweepbox_basics::{Explain, Result, files, message};
use sweepbox_engine::faults::Fault;
use sweepbox_engine::games::GameKind;
use sweepbox_engine::hosts::Limits;
use sweepbox_engine::matches::{Code, Supervisor};
use sweepbox_toolchain::{Target, starter};

#[derive(clap::Args)]
#[command(mut_arg("native", |flag| flag.help(help!("help-build-native"))))]
pub struct Args {
    #[arg(value_name = help!("value-source"), help = help!("help-build-source"))]
    source: PathBuf,
    // Taken only to be refused with a better hint.
    #[arg(hide = true)]
    more: Vec<PathBuf>,
    #[arg(short, long, value_name = help!("value-file"), help = help!("help-build-out"))]
    out: Option<PathBuf>,
    #[arg(long, value_name = help!("value-game"), help = help!("help-own-game"))]
    game: Option<PathBuf>,
    #[command(flatten)]
    code: CodeFlags,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let options = args.code.options();
    let out = args
        .out
        .unwrap_or_else(|| default_output(&args.source, options.target));
    misplaced::refuse_source_as_output(&out)?;
    if !args.more.is_empty() {
        return Err(UsageMistake::SeveralSources.into());
    }

    let choice = Choice {
        flag: args.game.as_deref(),
        limits: None,
        strategies: &[&args.source],
    };
    let chosen = choice.make(Baselines::IfAmong(&[]), &options, console)?;
    let words = console.words();
    let fail = |fault: Fault| {
        console.note(fault.explain(words).as_error(words));
        Ok(Exit::StrategyFailed)
    };
    let build = strategies::compile(&args.source, chosen.games(), &options, console)?;
    let product = match sweepbox_toolchain::product_of(build.product)? {
        Ok(product) => product,
        Err(fault) => return fail(fault),
    };
    if options.target == Target::Wasm
        && let Some(fault) = refusal(&product, chosen.games())?
    {
        return fail(fault);
    }
    files::write(&out, &product)?;

    let file = shell_path(&files::name_of(&out));
    // The module may have been put where nothing tells its game.
    let beside =
        starter::game_beside(&args.source).filter(|_| starter::game_beside(&out).is_none());
    let game = chosen
        .argument()
        .or(beside.map(|file| files::name_of(&file)));
    let game = game
        .map(|game| format!(" --game {}", shell_path(&game)))
        .unwrap_or_default();
    let command = match options.target {
        Target::Wasm => format!("sweepbox check {file}{game}"),
        Target::Native => format!("sweepbox check {file}{game} --native"),
    };
    let size = words.bytes(product.len() as u64);
    console.print(message!("built", file, size, command))?;
    Ok(Exit::Done)
}

/// The source's name with another ending, in the current folder.
fn default_output(source: &Path, target: Target) -> PathBuf {
    let real = source.canonicalize().unwrap_or_else(|_| source.to_owned());
    let real = sweepbox_toolchain::cargo_project_named_by(&real).unwrap_or(&real);
    let name = Path::new(real.file_name().unwrap_or("strategy".as_ref()));
    name.with_extension(match target {
        Target::Wasm => "wasm",
        Target::Native => std::env::consts::DLL_EXTENSION,
    })
}

/// Why the sandbox would not load `module`, if it would not.
fn refusal(module: &[u8], games: &[GameKind]) -> Result<Option<Fault>> {
    // A course may allow more memory than the default, so that is left to `check`.
    let limits = Limits {
        memory: 1 << 32,
        ..Limits::default()
    };
    let code = Code::module(module.to_vec());
    let loaded = Supervisor::load(&strategies::quick_workers()?, &code, games, limits)?;
    Ok(loaded.refusal().cloned())
}
