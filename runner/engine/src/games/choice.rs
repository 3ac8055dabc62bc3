//! Which matches a user asks for, and the seed that they come of.

use super::game::GameKind;
use super::match_set::MatchSet;
use std::path::PathBuf;
use sweepbox_basics::escape::shell_word;
use sweepbox_basics::{Message, Result, secret};

/// Of the matches that `check` plays, and that a student may see whole.
pub const PUBLIC_SEED: &str = "check";
/// The most fills that one command takes.
pub const MAX_FILLS: u64 = 100_000;
pub const DEFAULT_COUNT: u64 = 100;

/// Which fills a user asked for.
#[derive(Clone)]
pub enum FillChoice {
    /// Or one file, for a game whose matches lie in one.
    Folder(PathBuf),
    /// What is `None` is left to a default.
    Seed {
        seed: Option<String>,
        count: Option<u64>,
    },
}

/// What the user should be told while fills are loaded.
#[derive(Clone, Debug, PartialEq)]
pub enum FillNote {
    Read(Message),
    SeedDrawn(String),
    GuessableSeed(String),
}

impl FillChoice {
    pub fn load(&self, game: GameKind, note: &dyn Fn(FillNote)) -> Result<Box<dyn MatchSet>> {
        match self {
            Self::Folder(path) => game.read_matches(game.facts().files.named_by(path)?, note),
            Self::Seed { seed, count } => {
                let seed = seed_or_fresh(seed.clone(), note)?;
                Ok(game.matches_of_seed(seed, count.unwrap_or(game.facts().graded_matches)))
            }
        }
    }
}

/// The seed given, or else a fresh [`secret`].
pub fn seed_or_fresh(given: Option<String>, note: &dyn Fn(FillNote)) -> Result<String> {
    if let Some(seed) = given {
        // A script gets these from `--seed $PUBLIC_SEED --json` when the variable is not set.
        if seed.is_empty() || seed.starts_with("--") {
            note(FillNote::GuessableSeed(seed.clone()));
        }
        return Ok(seed);
    }
    let seed = secret()?;
    note(FillNote::SeedDrawn(seed.clone()));
    Ok(seed)
}

/// Each part is fit for a shell. `fill` is what names the fill.
pub fn run_command(strategy: &str, fill: &str, flags: &str) -> String {
    format!("sweepbox run {strategy} {fill}{flags}")
}

/// `number` counts from 1, and `None` leaves it to the default.
pub fn match_of_seed(seed: &str, number: Option<u64>) -> String {
    let nth = number.map(|number| format!(" --nth {number}"));
    format!("--seed {}{}", shell_word(seed), nth.unwrap_or_default())
}

/// Begins the name of a board or a game that `check` tries, which a command takes in place of a file.
pub const OF_CHECK: &str = "check:";
