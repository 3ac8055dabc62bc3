//! Finds the strategy that an argument names.

use super::{build, console};
use crate::basics::{error::BadInput, escape, files, text};
use crate::hosts::{Limits, limits::MODULE_BYTES};
use crate::matches::{Code, GameKind, Strategy, Supervisor};
use crate::toolchains::{self, Options};
use anyhow::{Context, Result};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct CodeArgs {
    /// Allow a shared library (.so, .dylib, .dll). It runs with NO SANDBOX and no fuel, and can do
    /// whatever you can: use it only on your own code
    #[arg(long)]
    native: bool,
    /// Build source so that it stops at the line of a NULL pointer or an index past an array
    #[arg(long)]
    debug: bool,
}

impl CodeArgs {
    /// The flags to repeat, each after a space.
    pub fn flags(&self) -> String {
        [(self.native, " --native"), (self.debug, " --debug")]
            .iter()
            .filter(|(given, _)| *given)
            .map(|(_, flag)| *flag)
            .collect()
    }

    /// Source is built first, for the first of `games` that it plays.
    pub fn find(&self, argument: &Path, games: &[GameKind]) -> Result<Strategy> {
        let (name, game) = (argument.display().to_string(), games[0]);
        if let Some(built_in) = Strategy::built_in(game).find(|built_in| built_in.name == name) {
            if argument.exists() {
                console::warn(format_args!(
                    "playing the built-in {name}; write ./{name} for the file of that name"
                ));
            }
            return Ok(built_in);
        }
        if !argument.try_exists().unwrap_or(true) {
            return Err(unknown(&name, game).into());
        }
        let is_source = toolchains::is_source(argument);
        let options = Options {
            native: self.native,
            debug: self.debug,
        };
        let bytes = match if is_source {
            build::compile(argument, games, options)?
        } else {
            Ok(files::read_at_most(argument, MODULE_BYTES)?)
        } {
            Ok(bytes) => bytes,
            Err(fault) => {
                return Ok(Strategy {
                    name,
                    code: Code::Refused(Arc::new(fault)),
                });
            }
        };
        if !self.native || bytes.starts_with(b"\0asm") {
            return Ok(Strategy {
                name,
                code: Code::module(bytes),
            });
        }
        console::warn(format_args!(
            "{name} runs as native code, with no sandbox: it can do whatever you can"
        ));
        if !is_source {
            return Ok(Strategy {
                name,
                code: Code::Library(Arc::new(std::path::absolute(argument)?)),
            });
        }
        let mut library = tempfile::Builder::new()
            .suffix(std::env::consts::DLL_SUFFIX)
            .tempfile()?;
        library.write_all(&bytes)?;
        Ok(Strategy {
            name,
            code: Code::Library(Arc::new(library.into_temp_path())),
        })
    }
}

fn unknown(name: &str, game: GameKind) -> BadInput {
    let built_in: Vec<String> = Strategy::built_in(game)
        .map(|strategy| strategy.name)
        .collect();
    let error = BadInput::new(format!(
        "{} is neither a file nor a built-in strategy",
        escape::shorten(name, 300)
    ));
    match text::closest(name, built_in.iter().map(String::as_str)) {
        Some(near) => error.hint(format!("did you mean `{near}`?")),
        None => error.hint(format!(
            "check the path, or use one of {}",
            built_in.join(", ")
        )),
    }
}

/// This very program, which also serves as the worker. Under an emulator or a loader it cannot start
/// itself, and `SWEEPBOX_WORKER` names a script that does.
pub fn runner() -> Result<PathBuf> {
    let named = std::env::var_os("SWEEPBOX_WORKER").map(PathBuf::from);
    named
        .map_or_else(std::env::current_exe, Ok)
        .context("cannot find this program's own file")
}

pub fn load(strategy: &Strategy, games: &[GameKind], limits: Limits) -> Result<Supervisor> {
    Supervisor::load(&runner()?, &strategy.code, games, limits)
}
