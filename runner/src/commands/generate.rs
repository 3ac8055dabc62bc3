//! `sweepbox generate`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::values::whole_number;
use crate::help::help;
use crate::mistakes::UsageMistake;
use crate::{games, misplaced, stdout};
use std::path::{Path, PathBuf};
use sweepbox_basics::{Result, files, message, os};
use sweepbox_engine::games::{DEFAULT_COUNT, GameKind, MAX_FILLS, MatchFiles, seed_or_fresh};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = help!("value-game"), help = help!("help-generate-game"))]
    #[arg(default_value = GameKind::default().name())]
    game: PathBuf,
    #[arg(long, value_name = help!("value-text"), help = help!("help-seed"))]
    #[arg(allow_hyphen_values = true)]
    seed: Option<String>,
    #[arg(long, value_name = "N", help = help!("help-generate-count"))]
    #[arg(value_parser = whole_number(1, MAX_FILLS))]
    count: Option<u64>,
    #[arg(short, long, value_name = help!("value-path"), help = help!("help-generate-out"))]
    out: Option<PathBuf>,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let game = games::built_in(&args.game, "generate")?;
    if let Some(out) = &args.out {
        misplaced::refuse_source_as_output(out)?;
    }
    let is_a_file_each = matches!(game.facts().files, MatchFiles::OneEach { .. });
    let file_count = args.count.filter(|_| is_a_file_each);
    if file_count.is_some() && args.out.is_none() {
        return Err(UsageMistake::FillsWithoutFolder.into());
    }
    let is_secret = args.seed.is_none();
    let seed = seed_or_fresh(args.seed, &|note| console.show_fill_note(note))?;
    match (args.out, file_count) {
        (Some(folder), Some(count)) => {
            // Fills of a fresh seed may be those that a class is graded on.
            let is_new = !folder.exists();
            if is_secret && is_new {
                files::create_folder(&folder)?;
                os::keep_others_out(&folder, is_new);
            }
            write_many(game, &seed, count, &folder, console)?
        }
        (out, _) => {
            let count = args.count.unwrap_or(DEFAULT_COUNT);
            write_one(game.file_of_seed(&seed, count, 0), out)?
        }
    }
    Ok(Exit::Done)
}

fn write_one(text: String, out: Option<PathBuf>) -> Result<()> {
    match out {
        Some(file) if file.as_os_str() != "-" => files::write(&file, text),
        _ => stdout::print(text),
    }
}

fn write_many(
    game: GameKind,
    seed: &str,
    count: u64,
    folder: &Path,
    console: &Console,
) -> Result<()> {
    files::create_folder(folder)?;
    let paths = game.facts().files.kept_paths(count as usize);
    for (index, path) in paths.iter().enumerate() {
        let path = folder.join(files::without_folders(path));
        files::refresh(&path, game.file_of_seed(seed, count, index))?;
    }
    let others = files::list(folder)?.len().saturating_sub(count as usize);
    if others > 0 {
        let folder = files::name_of(folder);
        console.warn(message!("warning-other-files", folder, others));
    }
    Ok(())
}
