//! What grading and merging are asked to do, as plain values.

use super::rubric::{Rubric, SourceRule};
use super::share::Share;
use crate::basics::table::CsvStyle;
use crate::matches::Overrides;
use crate::toolchains::CompilerChoice;
use crate::toolchains::confine::WithoutWall;
use crate::trials::fill_set::FillChoice;
use std::path::PathBuf;

pub struct GradeSettings {
    /// A folder, or a course system's download.
    pub submissions: PathBuf,
    /// What this leaves open stays as it was in the folder's last run.
    pub fills: FillChoice,
    /// `None` for the output folder's own.
    pub rubric: Option<PathBuf>,
    pub overrides: Overrides,
    /// `None` if source is to be compiled only where the rubric requires it.
    pub building: Option<BuildSettings>,
    /// `None` for the whole class.
    pub share: Option<Share>,
    pub marking: MarkSettings,
}

#[derive(Clone, Copy)]
pub struct BuildSettings {
    pub without_wall: WithoutWall,
    /// `None` leaves it to the rubric.
    pub compiler: Option<CompilerChoice>,
}

impl BuildSettings {
    /// `asked`, or else the safe defaults if `rubric` cannot be followed without building.
    pub fn under(rubric: &Rubric, asked: Option<Self>) -> Option<Self> {
        asked.or((rubric.source == SourceRule::Required).then_some(Self {
            without_wall: WithoutWall::Refuse,
            compiler: None,
        }))
    }
}

/// How results become marks. Grading and merging both end with that.
pub struct MarkSettings {
    pub out: PathBuf,
    /// `None` for the output folder's own.
    pub adjustments: Option<PathBuf>,
    pub worksheet: Option<WorksheetSettings>,
    pub with_par: bool,
    /// `None` keeps to the last run's, so that no name is published by forgetting a flag.
    pub naming: Option<Naming>,
    /// For the blank adjustments of a new folder.
    pub csv_style: CsvStyle,
    /// The default rubric's text, for a new folder. Its comments are in the
    /// instructor's language, so the caller words it.
    pub default_rubric: String,
    pub jobs: usize,
}

pub struct WorksheetSettings {
    pub path: PathBuf,
    /// Picks the assignment, in a gradebook that has several.
    pub column: Option<String>,
    /// Whether marks become out of the worksheet's maximum, not the rubric's cap.
    pub rescale: bool,
}

/// What the leaderboard calls students.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Names,
    Pseudonyms,
}
