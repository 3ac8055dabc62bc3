//! Finds the fills that a command was asked for.

use super::console;
use crate::basics::text;
use crate::games::robot::{Fill, MAX_FILL_BYTES, parse_fill};
use anyhow::{Result, anyhow};
use rand::TryRngCore;
use std::path::Path;

/// The most fills that one command takes.
pub const MAX_FILLS: u64 = 100_000;

pub fn read(path: &Path) -> Result<Fill> {
    let (fill, warnings) =
        parse_fill(&text::read(path, MAX_FILL_BYTES, "a fill")?, &path.display().to_string())?;
    warnings.iter().for_each(console::warn);
    Ok(fill)
}

/// 128 bits from the operating system.
pub fn random_seed() -> Result<String> {
    let mut bits = [0; 16];
    rand::rngs::OsRng.try_fill_bytes(&mut bits).map_err(|error| anyhow!("cannot draw a seed: {error}"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bits)))
}

/// The seed given, or a fresh one, which is reported.
pub fn seed_or_fresh(seed: Option<String>) -> Result<String> {
    seed.map_or_else(|| random_seed().inspect(|seed| console::note(format_args!("seed: {seed}"))), Ok)
}

/// Padded so that name order is the order of the fills.
pub fn file_name(number: u64, count: u64) -> String {
    format!("fill-{number:0width$}.txt", width = count.to_string().len().max(3))
}
