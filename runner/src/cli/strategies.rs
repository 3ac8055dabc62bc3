//! Finds the strategy that an argument names.

use super::console;
use crate::basics::{error::BadInput, files, harmless, text};
use crate::hosts::{Limits, limits::MODULE_BYTES};
use crate::matches::{Code, GameKind, Player, Strategy};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct CodeArgs {
    /// Allow a shared library (.so, .dylib, .dll). It runs with NO SANDBOX and no fuel, and can do
    /// whatever you can: use it only on your own code
    #[arg(long)]
    native: bool,
}

impl CodeArgs {
    /// The flags to repeat, each after a space.
    pub fn flags(&self) -> &'static str {
        if self.native { " --native" } else { "" }
    }

    pub fn find(&self, argument: &Path, game: GameKind) -> Result<Strategy> {
        let name = argument.display().to_string();
        if let Some(built_in) = Strategy::built_in(game).find(|built_in| built_in.name == name) {
            if argument.is_file() {
                console::warn(format_args!(
                    "playing the built-in {name}; write ./{name} for the file of that name"
                ));
            }
            return Ok(built_in);
        }
        if !argument.try_exists().unwrap_or(true) {
            return Err(unknown(&name, game).into());
        }
        let bytes = files::read_at_most(argument, MODULE_BYTES)?;
        if !self.native || bytes.starts_with(b"\0asm") {
            return Ok(Strategy { name, code: Code::module(bytes) });
        }
        console::warn(format_args!(
            "{name} runs as native code, with no sandbox: it can do whatever you can"
        ));
        Ok(Strategy { name, code: Code::Library(std::path::absolute(argument)?) })
    }
}

fn unknown(name: &str, game: GameKind) -> BadInput {
    let built_in: Vec<String> = Strategy::built_in(game).map(|strategy| strategy.name).collect();
    let error =
        BadInput::new(format!("{} is neither a file nor a built-in strategy", harmless::shorten(name, 300)));
    match text::closest(name, built_in.iter().map(String::as_str)) {
        Some(near) => error.hint(format!("did you mean `{near}`?")),
        None => error.hint(format!("check the path, or use one of {}", built_in.join(", "))),
    }
}

/// This very program, which also serves as the worker.
pub fn runner() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find this program's own file")
}

pub fn load(strategy: &Strategy, games: &[GameKind], limits: Limits) -> Result<Player> {
    Player::load(&runner()?, &strategy.code, games, limits)
}
