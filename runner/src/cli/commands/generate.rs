//! `sweepbox generate`.

use crate::basics::{files, os};
use crate::cli::flags::values::whole_number;
use crate::cli::{console::Console, exit::Exit, help::help, misplaced, stdout};
use crate::errors::{Result, UsageMistake};
use crate::games::leap::puzzles_of_seed;
use crate::games::robot::{Seed, fill_file_name};
use crate::matches::GameKind;
use crate::reports::language::say;
use crate::trials::fill_set::{DEFAULT_COUNT, MAX_FILLS, seed_or_fresh};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = help!("value-game"), help = help!("help-generate-game"))]
    #[arg(ignore_case = true, default_value = "robot")]
    game: GameKind,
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
    if let Some(out) = &args.out {
        misplaced::refuse_source_as_output(out)?;
    }
    if args.game == GameKind::Robot && args.count.is_some() && args.out.is_none() {
        return Err(UsageMistake::FillsWithoutFolder.into());
    }
    let is_secret = args.seed.is_none();
    let seed = seed_or_fresh(args.seed, &|note| console.show_fill_note(note))?;
    match (args.game, args.out, args.count) {
        (GameKind::Leap, out, count) => {
            let games = puzzles_of_seed(&seed, count.unwrap_or(DEFAULT_COUNT));
            write_one(games.to_string(), out)?
        }
        (GameKind::Robot, Some(folder), Some(count)) => {
            // Fills of a fresh seed may be those that a class is graded on.
            let is_new = !folder.exists();
            if is_secret && is_new {
                files::create_folder(&folder)?;
                os::keep_others_out(&folder, is_new);
            }
            write_many(&Seed::new(&seed), count, &folder, console)?
        }
        (GameKind::Robot, out, _) => write_one(Seed::new(&seed).fill(1).to_string(), out)?,
    }
    Ok(Exit::Done)
}

fn write_one(text: String, out: Option<PathBuf>) -> Result<()> {
    match out {
        Some(file) if file.as_os_str() != "-" => files::write(&file, text),
        _ => stdout::print(text),
    }
}

fn write_many(seed: &Seed, count: u64, folder: &Path, console: &Console) -> Result<()> {
    files::create_folder(folder)?;
    for number in 1..=count {
        files::refresh(
            &folder.join(fill_file_name(number, count)),
            seed.fill(number).to_string(),
        )?;
    }
    let others = files::list(folder)?.len().saturating_sub(count as usize);
    if others > 0 {
        console.warn(say!(
            console.words,
            "warning-other-files",
            folder = files::name_of(folder),
            others
        ));
    }
    Ok(())
}
