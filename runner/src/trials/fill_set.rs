//! The robot game's matches: a set of fills, and where they come from.

use super::diagnose;
use super::findings::Finding;
use super::match_set::MatchSet;
use super::tally::{Incident, Summary, hash_of_moves};
use crate::basics::{files, hash::sha256_hex, text};
use crate::errors::{Failure, FileKind, FileMistake, FillMistake, ReadWarning, Result};
use crate::faults::Status;
use crate::games::robot::{Board, Fill, MAX_FILL_BYTES, POINTS, Seed, Symbols, parse_fill};
use crate::matches::{GameKind, Job, Record, Supervisor, robot};
use rand::TryRngCore;
use std::path::{Path, PathBuf};

/// The most fills that one command takes.
pub const MAX_FILLS: u64 = 100_000;
pub const DEFAULT_COUNT: u64 = 100;

/// Which fills a user asked for.
#[derive(Clone)]
pub enum FillChoice {
    /// Its files, in name order. For the leap game it is one file of games.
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
    Read(ReadWarning),
    SeedDrawn(String),
    GuessableSeed(String),
}

pub struct FillSet {
    pub fills: Vec<Fill>,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Origin {
    Seed(String),
    /// A path for each fill.
    Files(Vec<PathBuf>),
}

impl FillSet {
    pub fn load(choice: &FillChoice, note: &dyn Fn(FillNote)) -> Result<Self> {
        match choice {
            FillChoice::Seed { seed, count } => Ok(Self::of_seed(
                seed_or_fresh(seed.clone(), note)?,
                count.unwrap_or(DEFAULT_COUNT),
            )),
            FillChoice::Folder(folder) => {
                let mut paths = files::list(folder)?;
                paths.retain(|path| !path.is_dir());
                if let Some(odd) = paths.iter().find(|path| path.exists() && !path.is_file()) {
                    let file = files::name_of(odd);
                    return Err(FileMistake::NotAPlainFile { file }.into());
                }
                if !(1..=MAX_FILLS).contains(&(paths.len() as u64)) {
                    let folder = files::name_of(folder);
                    let mistake = FillMistake::WrongFileCount {
                        folder,
                        files: paths.len(),
                        most: MAX_FILLS,
                    };
                    return Err(mistake.into());
                }
                Self::of_files(paths, note)
            }
        }
    }

    pub fn of_seed(text: String, count: u64) -> Self {
        let seed = Seed::new(&text);
        let fills = (1..=count).map(|number| seed.fill(number)).collect();
        Self {
            fills,
            origin: Origin::Seed(text),
        }
    }

    pub fn of_files(paths: Vec<PathBuf>, note: &dyn Fn(FillNote)) -> Result<Self> {
        let fills = paths
            .iter()
            .map(|path| read_fill(path, note))
            .collect::<Result<_>>()?;
        Ok(Self {
            fills,
            origin: Origin::Files(paths),
        })
    }

    pub fn seed(&self) -> Option<&str> {
        if let Origin::Seed(seed) = &self.origin {
            Some(seed)
        } else {
            None
        }
    }
}

impl MatchSet for FillSet {
    fn game(&self) -> GameKind {
        GameKind::Robot
    }

    fn count(&self) -> usize {
        self.fills.len()
    }

    fn job(&self, index: usize, symbols: Symbols) -> Job {
        Job::robot(&self.fills[index], symbols)
    }

    /// Of the plain form, so that how a file was saved makes no difference.
    fn key(&self, index: usize) -> String {
        sha256_hex(self.fills[index].to_string())
    }

    fn summarize(&self, index: usize, record: &Record) -> Summary {
        let game = robot::game_after(Board::default(), &self.fills[index], record);
        Summary {
            outcome: robot::outcome(&game, record),
            lost: Some(game.lost()),
            fuel: record.fuel_use(),
            moves: hash_of_moves(record),
            incident: Incident::of(record, || Some(game.board)).map(Box::new),
        }
    }

    fn is_possible(&self, index: usize, summary: &Summary) -> bool {
        let outcome = summary.outcome;
        let has_ended_early = outcome.status != Status::Completed;
        outcome.score <= self.fills[index].points()
            && outcome.score.is_multiple_of(POINTS)
            && has_ended_early == summary.incident.is_some()
    }

    fn is_poor(&self, score: u32) -> bool {
        diagnose::is_poor(score, self.fills[0].points())
    }

    fn diagnose(
        &self,
        strategy: &mut Supervisor,
        symbols: Symbols,
        score: u32,
    ) -> Result<Option<Finding>> {
        diagnose::find_misunderstanding(strategy, &self.fills[0], symbols, score)
    }
}

pub fn read_fill(path: &Path, note: &dyn Fn(FillNote)) -> Result<Fill> {
    let text = text::read(path, MAX_FILL_BYTES, FileKind::Fill)?;
    let (fill, warnings) = parse_fill(&text, &files::name_of(path))?;
    warnings.into_iter().map(FillNote::Read).for_each(note);
    Ok(fill)
}

/// The seed given, or else a fresh [`secret`].
pub fn seed_or_fresh(given: Option<String>, note: &dyn Fn(FillNote)) -> Result<String> {
    if let Some(seed) = given {
        // A script gets these from `--seed $SEED --json` when the variable is not set.
        if seed.is_empty() || seed.starts_with("--") {
            note(FillNote::GuessableSeed(seed.clone()));
        }
        return Ok(seed);
    }
    let seed = secret()?;
    note(FillNote::SeedDrawn(seed.clone()));
    Ok(seed)
}

/// 128 bits from the operating system, in hexadecimal.
pub fn secret() -> Result<String> {
    let mut bits = [0; 16];
    let drawn = rand::rngs::OsRng.try_fill_bytes(&mut bits);
    drawn.map_err(|error| Failure::NoRandomSeed {
        detail: error.to_string(),
    })?;
    Ok(format!("{:032x}", u128::from_le_bytes(bits)))
}
