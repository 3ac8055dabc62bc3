//! `sweepbox new`.

use super::{Exit, console};
use crate::basics::{error::BadInput, escape::shell_path, files};
use crate::matches::GameKind;
use crate::toolchains::{SourceLanguage, starter};
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to start in. No file in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The language to write in
    #[arg(long, ignore_case = true, default_value = "c")]
    lang: SourceLanguage,
    /// The game to play
    #[arg(long, ignore_case = true, default_value = "robot")]
    game: GameKind,
}

pub fn run(Args { folder, lang, game }: Args) -> Result<Exit> {
    let mut starter = starter::files(lang, game);
    let edit = starter[0].0.clone();
    // A second starter in one folder may share the first one's header.
    starter.retain(|(name, contents)| {
        *name == edit
            || !std::fs::read(folder.join(name)).is_ok_and(|there| there == contents.as_bytes())
    });
    if let Some(taken) = starter
        .iter()
        .map(|(name, _)| folder.join(name))
        .find(|path| path.symlink_metadata().is_ok())
    {
        return Err(BadInput::new(format!(
            "{} already exists, so nothing was written",
            taken.display()
        ))
        .hint("choose another folder")
        .into());
    }
    for (name, contents) in &starter {
        let path = folder.join(name);
        files::create_folder(path.parent().unwrap_or(&folder))?;
        files::refresh(&path, contents)?;
    }

    let (folder, name) = (shell_path(&folder.to_string_lossy()), game.name());
    let source = if lang == SourceLanguage::Rust {
        "."
    } else {
        &edit
    };
    let play = match game {
        GameKind::Robot => format!("run {source}"),
        GameKind::Leap => format!("leap --strategy {source} --trace"),
    };
    console::print(format_args!(
        "Started a strategy for the {name} game. Edit {edit}, and watch it play:\n\n  cd {folder}\n  sweepbox {play}\n\n\
         To hand it in:\n\n  sweepbox build {source} -o {name}.wasm\n  sweepbox check {name}.wasm\n"
    ))?;
    Ok(Exit::Done)
}
