//! `sweepbox generate`.

use super::{Exit, console, fills, slips};
use crate::basics::{files, units};
use crate::games::robot::{Seed, fill_file_name};
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Any text; the same seed always gives the same fills [default: a fresh one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// Write this many fills, into the folder that -o names
    #[arg(long, value_name = "N", requires = "out", value_parser = clap::value_parser!(u64).range(1..=fills::MAX_FILLS))]
    count: Option<u64>,
    /// The file to write or, with --count, the folder [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Exit> {
    args.out.as_deref().map(slips::spare_source).transpose()?;
    let seed = Seed::new(&fills::seed_or_fresh(args.seed)?);
    match (
        args.out
            .filter(|out| out.as_os_str() != "-" || args.count.is_some()),
        args.count,
    ) {
        (None, _) => console::print(seed.fill(1))?,
        (Some(file), None) => files::write(&file, seed.fill(1).to_string())?,
        (Some(folder), Some(count)) => {
            files::create_folder(&folder)?;
            for number in 1..=count {
                files::refresh(
                    &folder.join(fill_file_name(number, count)),
                    seed.fill(number).to_string(),
                )?;
            }
            if let others @ 1.. = files::list(&folder)?.len().saturating_sub(count as usize) {
                let others = units::plural(others, "other file");
                console::warn(format_args!(
                    "{} also holds {others}, which --fills will read too",
                    folder.display()
                ));
            }
        }
    }
    Ok(Exit::Done)
}
