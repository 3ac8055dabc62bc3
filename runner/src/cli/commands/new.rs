//! `sweepbox new`.

use crate::basics::files;
use crate::cli::{console::Console, exit::Exit, help::help, stdout};
use crate::errors::Result;
use crate::matches::GameKind;
use crate::reports::starter::{comments, first_steps};
use crate::toolchains::starter::Starter;
use crate::toolchains::{SourceLanguage, trusted};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-folder"), help = help!("help-new-folder"))]
    folder: PathBuf,
    #[arg(long, value_name = help!("value-lang"), help = help!("help-new-lang"))]
    #[arg(ignore_case = true, default_value = "c")]
    lang: SourceLanguage,
    #[arg(long, value_name = help!("value-game"), help = help!("help-new-game"))]
    #[arg(ignore_case = true, default_value = "robot")]
    game: GameKind,
}

pub fn run(Args { folder, lang, game }: Args, console: &Console) -> Result<Exit> {
    let starter = Starter {
        language: lang,
        game,
    };
    // A folder that was there may hold someone else's work.
    let is_new = files::list(&folder).unwrap_or_default().is_empty();
    starter.write(&folder, &comments(starter, console.words))?;
    if is_new {
        // If this cannot be kept, a build that needs it asks.
        let _ = trusted::add(&folder);
    }
    stdout::print(first_steps(
        starter,
        &files::name_of(&folder),
        console.words,
    ))?;
    Ok(Exit::Done)
}
