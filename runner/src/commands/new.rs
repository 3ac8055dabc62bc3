//! `sweepbox new`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::values;
use crate::games::{self, Baselines};
use crate::help::help;
use crate::stdout;
use std::path::PathBuf;
use sweepbox_basics::{Result, escape, files, message};
use sweepbox_engine::games::SourceLanguage;
use sweepbox_reports::starter::{comments, first_steps};
use sweepbox_toolchain::starter::Starter;
use sweepbox_toolchain::{Options, trusted};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-folder"), help = help!("help-new-folder"))]
    folder: PathBuf,
    #[arg(long, value_name = help!("value-lang"), help = help!("help-new-lang"))]
    #[arg(ignore_case = true, default_value = "c", value_parser = values::source_language())]
    lang: SourceLanguage,
    #[arg(long, value_name = help!("value-game"), help = help!("help-new-game"))]
    game: Option<PathBuf>,
}

pub fn run(Args { folder, lang, game }: Args, console: &Console) -> Result<Exit> {
    let open = |path: PathBuf| games::open(&path, Baselines::All, &Options::default(), console);
    let game = game.map(open).transpose()?.unwrap_or_default();
    let starter = Starter {
        language: lang,
        game,
    };
    if let Some(custom) = game.custom().filter(|_| starter.is_started_in(&folder)) {
        starter.update(&folder, &comments(starter, console.words()))?;
        console.print(message!(
            "new-updated",
            folder = escape::line(&files::name_of(&folder)),
            version = custom.version().to_owned()
        ))?;
        return Ok(Exit::Done);
    }
    // A folder that was there may hold someone else's work.
    let is_new = files::list(&folder).unwrap_or_default().is_empty();
    starter.write(&folder, &comments(starter, console.words()))?;
    // A game's own starter is a stranger's source.
    let is_ours = game.custom().is_none() || lang != SourceLanguage::C;
    if is_new && is_ours {
        // If this cannot be kept, a build that needs it asks.
        let _ = trusted::add(&folder);
    }
    stdout::print(first_steps(
        starter,
        &files::name_of(&folder),
        console.words(),
    ))?;
    Ok(Exit::Done)
}
