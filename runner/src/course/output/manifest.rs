//! `manifest.json`: what a run played, and under which conditions.

use super::json::read_json;
use crate::basics::files;
use crate::errors::{BadInput, FileMistake, FolderMistake, Result};
use crate::games::robot::fill_file_name;
use crate::hosts::wasm::ENGINE;
use crate::matches::{Conditions, GameKind};
use crate::toolchains::CompilerChoice;
use crate::trials::Exam;
use crate::trials::fill_set::{FillNote, FillSet};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

/// Of the folder as a whole. Raise it only together with a migration.
pub const FORMAT: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    pub sweepbox: String,
    pub engine: String,
    #[serde(default)]
    pub game: GameKind,
    /// `None` if the fills came from files.
    pub seed: Option<String>,
    #[serde(flatten)]
    pub conditions: Conditions,
    /// The one that built source here. Never `Auto`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compiler: Option<CompilerChoice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asked: Option<Asked>,
    /// Whether the leaderboard hides names.
    pub pseudonyms: bool,
    /// SHA-256 of each file of `fills/`, or of each leap game, in order.
    pub fills: Vec<String>,
    /// SHA-256 of each graded module, by the submission's id.
    pub modules: BTreeMap<String, String>,
}

/// What lets the next run tell a flag from the rubric, and keep both.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    /// Whether `--build` holds.
    pub builds: bool,
    pub rubrics_conditions: Conditions,
    pub rubrics_compiler: CompilerChoice,
}

impl Manifest {
    pub const FILE: &str = "manifest.json";
    /// Has the leap game's games, as `fills/` has the robot's fills.
    pub const GAMES: &str = "games.txt";

    pub fn new(exam: &Exam, conditions: Conditions, pseudonyms: bool) -> Self {
        Self {
            format: FORMAT,
            sweepbox: env!("CARGO_PKG_VERSION").into(),
            engine: ENGINE.into(),
            game: exam.game(),
            seed: exam.seed().map(Into::into),
            conditions,
            compiler: None,
            asked: None,
            pseudonyms,
            fills: exam.keys(),
            modules: BTreeMap::new(),
        }
    }

    /// `None` if `folder` has none.
    pub fn read(folder: &Path) -> Result<Option<Self>, BadInput> {
        let path = folder.join(Self::FILE);
        let fields = read_json::<serde_json::Value>(&path)?.unwrap_or_default();
        if fields["format"].as_u64() > Some(FORMAT.into()) {
            return Err(FileMistake::NewerFormat {
                file: files::name_of(&path),
            }
            .into());
        }
        read_json(&path)
    }

    /// Within the folder.
    pub fn fill_path(&self, index: usize) -> String {
        format!(
            "fills/{}",
            fill_file_name(index as u64 + 1, self.fills.len() as u64)
        )
    }

    /// That of the run that wrote this manifest into `folder`.
    pub fn load_exam(&self, folder: &Path, note: &dyn Fn(FillNote)) -> Result<Exam> {
        let count = self.fills.len();
        let exam = match (&self.seed, self.game) {
            (Some(seed), game) => Exam::of_seed(game, seed.clone(), count as u64),
            (None, GameKind::Leap) => Exam::of_leap_file(&folder.join(Self::GAMES), note)?,
            (None, GameKind::Robot) => {
                let paths = (0..count).map(|index| folder.join(self.fill_path(index)));
                Exam::Robot(FillSet::of_files(paths.collect(), note)?)
            }
        };
        if count == 0 || exam.keys() != self.fills {
            return Err(FolderMistake::FillsChanged {
                folder: files::name_of(folder),
            }
            .into());
        }
        Ok(exam)
    }
}
