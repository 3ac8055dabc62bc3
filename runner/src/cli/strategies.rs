//! Finds the strategy that an argument names, building it if it is source.

use super::console::Console;
use crate::basics::{cancel::Cancel, escape, files, text};
use crate::errors::{Result, ToolMistake, UsageMistake};
use crate::faults::Fault;
use crate::hosts::limits::MODULE_BYTES;
use crate::matches::{Code, GameKind, Strategy, Workers};
use crate::reports::build_log;
use crate::reports::language::say;
use crate::toolchains::pinned::SetupEvent;
use crate::toolchains::{self, BuildFailure, Options, Target};
use crate::trials::{Finding, check::findings_of_build};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// This very program also serves as the worker. Under an emulator or a loader it
/// cannot start itself, and `SWEEPBOX_WORKER` names a script that does.
pub fn workers() -> Result<Workers> {
    let named = std::env::var_os("SWEEPBOX_WORKER").map(PathBuf::from);
    // Nothing cancels them: Ctrl-C ends this process, and they end with it.
    Ok(Workers {
        program: named.map_or_else(std::env::current_exe, Ok)?,
        cancel: Cancel::default(),
    })
}

/// Source is built for the first of `games` that it plays.
pub fn find(
    path: &Path,
    games: &[GameKind],
    options: Options,
    console: &Console,
) -> Result<Strategy> {
    Ok(find_with_findings(path, games, options, console)?.0)
}

/// Like [`find`], and with what its build showed about handing it in.
pub fn find_with_findings(
    path: &Path,
    games: &[GameKind],
    options: Options,
    console: &Console,
) -> Result<(Strategy, Vec<Finding>)> {
    let argument = files::name_of(path);
    if let Some(built_in) = Strategy::built_in(games[0]).find(|built_in| built_in.name == argument)
    {
        if path.exists() {
            console.warn(say!(
                console.words,
                "warning-built-in-wins",
                name = argument
            ));
        }
        return Ok((built_in, Vec::new()));
    }
    if !path.try_exists().unwrap_or(true) {
        return Err(unknown(argument, games[0]).into());
    }

    let mut findings = Vec::new();
    let code = if toolchains::is_source(path) {
        let compiled = compile(path, games, options, console)?;
        findings = compiled.findings;
        match compiled.product {
            Ok(bytes) if options.target == Target::Native => temporary_library(&bytes)?,
            Ok(bytes) => Code::module(bytes),
            Err(fault) => Code::Refused(Arc::new(fault)),
        }
    } else {
        let bytes = files::read_at_most(path, MODULE_BYTES)?;
        if options.target == Target::Native && !bytes.starts_with(b"\0asm") {
            Code::Library(Arc::new(std::path::absolute(path)?))
        } else {
            Code::module(bytes)
        }
    };
    let name = name_of(path);
    if let Code::Library(_) = code {
        console.warn(say!(console.words, "warning-native", name = &name));
    }
    let strategy = Strategy {
        name,
        argument,
        code,
    };
    Ok((strategy, findings))
}

/// The path as it was typed, unless that is one like `.`, which names nothing.
fn name_of(path: &Path) -> String {
    let real = path.canonicalize().unwrap_or_default();
    match (path.file_name(), real.file_name()) {
        (None, Some(folder)) => folder.to_string_lossy().into_owned(),
        _ => files::name_of(path),
    }
}

fn unknown(name: String, game: GameKind) -> UsageMistake {
    let built_in: Vec<String> = Strategy::built_in(game)
        .map(|strategy| strategy.name)
        .collect();
    let closest = text::closest(&name, built_in.iter().map(String::as_str)).map(Into::into);
    UsageMistake::UnknownStrategy {
        name,
        closest,
        built_in,
    }
}

/// The file is removed when the code is dropped.
fn temporary_library(bytes: &[u8]) -> Result<Code> {
    let mut library = tempfile::Builder::new()
        .suffix(std::env::consts::DLL_SUFFIX)
        .tempfile()?;
    library.write_all(bytes)?;
    Ok(Code::Library(Arc::new(library.into_temp_path())))
}

pub struct Compiled {
    /// A module or a library.
    pub product: Result<Vec<u8>, Fault>,
    pub findings: Vec<Finding>,
}

/// Builds `source`, and shows what the compiler said.
pub fn compile(
    source: &Path,
    games: &[GameKind],
    options: Options,
    console: &Console,
) -> Result<Compiled> {
    let message = say!(
        console.words,
        "progress-building",
        name = escape::line(&name_of(source))
    );
    console.begin_step(message.clone());
    let on_setup = |event| match event {
        SetupEvent::StepEnded => console.begin_step(message.clone()),
        event => console.show_setup(event),
    };
    let build = toolchains::build(source, games, options, &workers()?, &on_setup);
    console.end_step();

    let build = build?;
    for line in build_log::lines(&build.log, console.words) {
        console.note(line);
    }
    let findings = findings_of_build(&build);
    let product = match build.product {
        Ok(product) => Ok(product),
        Err(BuildFailure::Rejected(fault) | BuildFailure::Undecided(fault)) => Err(fault.into()),
        Err(BuildFailure::Several(files)) => {
            return Err(ToolMistake::SeveralStrategies { files }.into());
        }
    };
    Ok(Compiled { product, findings })
}
