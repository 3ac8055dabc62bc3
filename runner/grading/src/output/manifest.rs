//! `manifest.json`: what a run played, and under which conditions.

use super::json::read_json;
use super::mistakes::FolderMistake;
use crate::rubric::Rubric;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;
use sweepbox_basics::{BadInput, FileMistake, Result, files};
use sweepbox_engine::games::{FillNote, GameKind, MatchSet, custom};
use sweepbox_engine::hosts::wasm::ENGINE;
use sweepbox_engine::matches::Conditions;
use sweepbox_toolchain::CompilerChoice;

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
    /// The key of each match, in order.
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
    /// How many a custom game asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games_matches: Option<u64>,
}

impl Asked {
    pub fn under(rubric: &Rubric, builds: bool) -> Self {
        Self {
            builds,
            rubrics_conditions: rubric.conditions,
            rubrics_compiler: rubric.compiler,
            games_matches: Self::matches_of(rubric.game),
        }
    }

    /// `None` for a built-in game, whose number never changes.
    pub fn matches_of(game: GameKind) -> Option<u64> {
        game.custom().map(|_| game.facts().graded_matches)
    }
}

impl Manifest {
    pub const FILE: &str = "manifest.json";

    pub fn new(matches: &dyn MatchSet, conditions: Conditions, pseudonyms: bool) -> Self {
        Self {
            format: FORMAT,
            sweepbox: env!("CARGO_PKG_VERSION").into(),
            engine: ENGINE.into(),
            game: matches.game(),
            seed: matches.seed().map(Into::into),
            conditions,
            compiler: None,
            asked: None,
            pseudonyms,
            fills: matches.keys(),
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

    /// Within the folder, of the file that has the match at `index`.
    pub fn path_of_match(&self, index: usize) -> Option<String> {
        self.game.facts().files.kept_path(index, self.fills.len())
    }

    /// The same, of every file of matches.
    pub fn paths_of_matches(&self) -> Vec<String> {
        self.game.facts().files.kept_paths(self.fills.len())
    }

    /// That of the run that wrote this manifest into `folder`.
    pub fn load_matches(
        &self,
        folder: &Path,
        note: &dyn Fn(FillNote),
    ) -> Result<Box<dyn MatchSet>> {
        let count = self.fills.len();
        let changed = || {
            FolderMistake::FillsChanged {
                folder: files::name_of(folder),
            }
            .into()
        };
        let game = match self.game.custom() {
            Some(named) => custom::read(&folder.join(named.private_file_name()))?,
            None => self.game,
        };
        let matches = match &self.seed {
            _ if count == 0 => return Err(changed()),
            Some(seed) => game.matches_of_seed(seed.clone(), count as u64),
            None => {
                let paths = self
                    .paths_of_matches()
                    .into_iter()
                    .map(|path| folder.join(path));
                game.read_matches(paths.collect(), note)?
            }
        };
        if matches.keys() != self.fills {
            return Err(changed());
        }
        Ok(matches)
    }
}
