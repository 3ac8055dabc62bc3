//! `sweepbox generate`.

use crate::basics::files;
use crate::cli::flags::values::whole_number;
use crate::cli::{console::Console, exit::Exit, help::help, misplaced, stdout};
use crate::errors::Result;
use crate::games::robot::{Seed, fill_file_name};
use crate::reports::language::say;
use crate::trials::fill_set::{MAX_FILLS, seed_or_fresh};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = help!("value-text"), help = help!("help-seed"))]
    #[arg(allow_hyphen_values = true)]
    seed: Option<String>,
    #[arg(long, value_name = "N", help = help!("help-generate-count"))]
    #[arg(requires = "out", value_parser = whole_number(1, MAX_FILLS))]
    count: Option<u64>,
    #[arg(short, long, value_name = help!("value-path"), help = help!("help-generate-out"))]
    out: Option<PathBuf>,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    if let Some(out) = &args.out {
        misplaced::refuse_source_as_output(out)?;
    }
    let seed = Seed::new(&seed_or_fresh(args.seed, &|note| {
        console.show_fill_note(note)
    })?);
    match (args.out, args.count) {
        (Some(folder), Some(count)) => write_many(&seed, count, &folder, console)?,
        (Some(file), None) if file.as_os_str() != "-" => {
            files::write(&file, seed.fill(1).to_string())?
        }
        _ => stdout::print(seed.fill(1))?,
    }
    Ok(Exit::Done)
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
