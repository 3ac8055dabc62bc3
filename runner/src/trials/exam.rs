//! The matches that everyone in a class plays, of either game.

use super::fill_set::{DEFAULT_COUNT, FillChoice, FillNote, FillSet, MAX_FILLS, seed_or_fresh};
use super::match_set::MatchSet;
use crate::basics::{files, text};
use crate::errors::{FileKind, LeapMistake, Result};
use crate::games::leap::{MAX_LEAP_BYTES, Puzzles, parse_puzzles, puzzles_of_seed};
use crate::matches::GameKind;
use std::path::Path;

pub enum Exam {
    Robot(FillSet),
    Leap {
        puzzles: Puzzles,
        /// `None` if they came from a file.
        seed: Option<String>,
    },
}

impl Exam {
    /// For the leap game, one file of games takes the place of a folder of fills.
    pub fn load(game: GameKind, choice: &FillChoice, note: &dyn Fn(FillNote)) -> Result<Self> {
        Ok(match (game, choice) {
            (GameKind::Robot, _) => Self::Robot(FillSet::load(choice, note)?),
            (GameKind::Leap, FillChoice::Folder(file)) => Self::of_leap_file(file, note)?,
            (GameKind::Leap, FillChoice::Seed { seed, count }) => Self::of_seed(
                game,
                seed_or_fresh(seed.clone(), note)?,
                count.unwrap_or(DEFAULT_COUNT),
            ),
        })
    }

    pub fn of_seed(game: GameKind, seed: String, count: u64) -> Self {
        match game {
            GameKind::Robot => Self::Robot(FillSet::of_seed(seed, count)),
            GameKind::Leap => Self::Leap {
                puzzles: puzzles_of_seed(&seed, count),
                seed: Some(seed),
            },
        }
    }

    pub fn of_leap_file(path: &Path, note: &dyn Fn(FillNote)) -> Result<Self> {
        let file = files::name_of(path);
        let text = text::read(path, MAX_LEAP_BYTES, FileKind::LeapGames)?;
        let (puzzles, warning) = parse_puzzles(&text, &file)?;
        warning.into_iter().map(FillNote::Read).for_each(note);
        match puzzles.count() as u64 {
            0 => Err(LeapMistake::NoGames { file }.into()),
            1..=MAX_FILLS => Ok(Self::Leap {
                puzzles,
                seed: None,
            }),
            _ => {
                let most = MAX_FILLS;
                Err(LeapMistake::TooManyToGrade { file, most }.into())
            }
        }
    }

    pub fn matches(&self) -> &dyn MatchSet {
        match self {
            Self::Robot(fills) => fills,
            Self::Leap { puzzles, .. } => puzzles,
        }
    }

    pub fn game(&self) -> GameKind {
        self.matches().game()
    }

    pub fn count(&self) -> usize {
        self.matches().count()
    }

    pub fn seed(&self) -> Option<&str> {
        match self {
            Self::Robot(fills) => fills.seed(),
            Self::Leap { seed, .. } => seed.as_deref(),
        }
    }

    /// What there is to score in a match, on average.
    pub fn mean_points(&self) -> f64 {
        let Self::Robot(FillSet { fills, .. }) = self else {
            return 1.0;
        };
        let total: f64 = fills.iter().map(|fill| f64::from(fill.points())).sum();
        total / fills.len() as f64
    }

    /// The hash that each match's results are stored under.
    pub fn keys(&self) -> Vec<String> {
        let matches = self.matches();
        (0..self.count()).map(|index| matches.key(index)).collect()
    }
}
