//! Finds the fills that a command was asked for.

use super::console;
use crate::basics::{error::BadInput, files, text};
use crate::games::robot::{Fill, MAX_FILL_BYTES, parse_fill};
use crate::grading::FillSet;
use anyhow::{Result, anyhow};
use rand::TryRngCore;
use std::path::{Path, PathBuf};

/// The most fills that one command takes.
pub const MAX_FILLS: u64 = 100_000;

const DEFAULT_COUNT: u64 = 100;

#[derive(clap::Args)]
#[command(next_help_heading = "Fills")]
pub struct FillArgs {
    /// Play the files of this folder, in name order
    #[arg(long, value_name = "DIR", conflicts_with_all = ["count", "seed"])]
    pub fills: Option<PathBuf>,
    /// Play this many fills of the seed [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_FILLS))]
    pub count: Option<u64>,
    /// Any text; the same seed always gives the same fills [default: a fresh one]
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<String>,
}

impl FillArgs {
    pub fn load(self) -> Result<FillSet> {
        let Some(folder) = self.fills else {
            return Ok(FillSet::of_seed(
                seed_or_fresh(self.seed)?,
                self.count.unwrap_or(DEFAULT_COUNT),
            ));
        };
        let mut paths = files::list(&folder)?;
        paths.retain(|path| !path.is_dir());
        if !(1..=MAX_FILLS).contains(&(paths.len() as u64)) {
            let error = BadInput::new(format!(
                "{} holds {} files, and should hold from 1 to {MAX_FILLS} fills",
                folder.display(),
                paths.len()
            ));
            return Err(error
                .hint("`sweepbox generate --count 100 -o DIR` writes some")
                .into());
        }
        Ok(FillSet::of_files(
            paths.iter().map(|path| read(path)).collect::<Result<_>>()?,
            paths,
        ))
    }
}

pub fn read(path: &Path) -> Result<Fill> {
    let (fill, warnings) = parse_fill(
        &text::read(path, MAX_FILL_BYTES, "a fill")?,
        &path.display().to_string(),
    )?;
    warnings.iter().for_each(console::warn);
    Ok(fill)
}

/// 128 bits from the operating system.
fn random_seed() -> Result<String> {
    let mut bits = [0; 16];
    rand::rngs::OsRng
        .try_fill_bytes(&mut bits)
        .map_err(|error| anyhow!("cannot draw a seed: {error}"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bits)))
}

/// The seed given, or a fresh one, which is reported.
pub fn seed_or_fresh(seed: Option<String>) -> Result<String> {
    let Some(seed) = seed else {
        return random_seed().inspect(|seed| console::note(format_args!("seed: {seed}")));
    };
    // What a script gets from `--seed $SEED --json` when the variable is not set.
    if seed.is_empty() || seed.starts_with("--") {
        console::warn(format_args!(
            "the seed is `{seed}`, which anyone can guess; was its value left out?"
        ));
    }
    Ok(seed)
}
