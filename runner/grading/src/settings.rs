//! What grading and merging are asked to do, as plain values.

use crate::rubric::{Rubric, SourceRule};
use crate::share::Share;
use std::collections::HashMap;
use std::path::PathBuf;
use sweepbox_basics::table::CsvStyle;
use sweepbox_engine::games::{FillChoice, GameKind};
use sweepbox_engine::matches::Overrides;
use sweepbox_toolchain::CompilerChoice;
use sweepbox_toolchain::confine::WithoutWall;

pub struct GradeSettings {
    /// What this leaves open stays as it was in the folder's last run.
    pub fills: FillChoice,
    /// `None` for the output folder's own.
    pub rubric: Option<PathBuf>,
    /// `None` leaves it to the rubric.
    pub game: Option<GameKind>,
    /// What these leave open stays as it was, unless the rubric has changed it since.
    pub overrides: Overrides,
    pub building: Building,
    /// `None` for the whole class.
    pub share: Option<Share>,
    pub marking: MarkSettings,
}

/// Whether source is compiled. A rubric that requires source has it compiled in any case.
#[derive(Clone, Copy)]
pub enum Building {
    /// As in the folder's last run.
    AsBefore,
    Yes(BuildSettings),
    No,
}

#[derive(Clone, Copy, Default)]
pub struct BuildSettings {
    pub without_wall: WithoutWall,
    /// `None` leaves it to the rubric.
    pub compiler: Option<CompilerChoice>,
}

impl BuildSettings {
    /// `asked`, or else the safe defaults if `rubric` cannot be followed without building.
    pub fn under(rubric: &Rubric, asked: Option<Self>) -> Option<Self> {
        asked.or((rubric.source == SourceRule::Required).then(Self::default))
    }
}

/// How results become marks. Grading and merging both end with that.
pub struct MarkSettings {
    pub out: PathBuf,
    /// `None` for the class's, or else the output folder's own.
    pub adjustments: Option<PathBuf>,
    pub worksheet: Option<WorksheetSettings>,
    pub with_par: bool,
    /// Whether the download may lack most of the class.
    pub may_be_partial: bool,
    /// `None` keeps to the last run's. A new folder has pseudonyms.
    pub naming: Option<Naming>,
    /// For the blank adjustments of a new folder.
    pub csv_style: CsvStyle,
    /// Gives the text of a game's default rubric, for a new folder. Its comments are in the
    /// instructor's language, so the caller words it.
    pub default_rubric: Box<dyn Fn(GameKind) -> String + Send + Sync>,
    pub jobs: usize,
}

/// What is `None` stays as it was in the folder's last run.
#[derive(Clone)]
pub struct WorksheetSettings {
    pub path: PathBuf,
    /// Picks the assignment, in a gradebook that has several.
    pub column: Option<String>,
    /// Whether marks become out of the worksheet's maximum, not the rubric's cap. At first they do.
    pub rescale: Option<bool>,
    /// By a row's id, that of the member whom it stands for. A row that it lacks stands
    /// for nobody. It is never kept: without it, rows are matched by their own cells.
    pub students: Option<HashMap<String, String>>,
}

/// What the leaderboard calls students.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Names,
    Pseudonyms,
}
