//! Where a system's worksheet keeps what.

use crate::basics::table::Row;
use crate::errors::WorksheetMistake;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy)]
pub struct WorksheetFormat {
    pub is_header: fn(&Row) -> bool,
    /// Takes the header, and finds only the columns that say who each row is.
    pub people: fn(&Row) -> Columns,
    /// Takes the header, and the assignment that the instructor named, if any.
    pub columns: fn(&Row, Option<&str>) -> Result<Columns, WorksheetMistake>,
    /// Whether a row's name should resemble the name in the download.
    pub has_comparable_names: bool,
    /// What the download calls a group of this name.
    pub name_in_download: fn(&str) -> String,
    pub read_status: fn(&str) -> Option<WorksheetStatus>,
    /// Whether the system takes each downloaded worksheet back only once.
    pub goes_stale: bool,
    /// All that the system takes. `None` if it asks which one a file has.
    pub separators: Option<&'static str>,
    /// The grade of a student who need not hand in.
    pub excused: Option<&'static str>,
}

#[derive(Clone, Copy, Default)]
pub struct Columns {
    pub id: Option<usize>,
    pub name: Option<usize>,
    /// Set if `name` is only the last name.
    pub first_name: Option<usize>,
    pub grade: usize,
    /// For the student. The system shows it as HTML.
    pub comment: Option<usize>,
    pub status: Option<usize>,
    /// When the student last changed their work.
    pub modified: Option<usize>,
    pub group: Option<usize>,
    /// Each student's maximum grade.
    pub maximum: Option<usize>,
    /// The words that an assignment is graded in, if it is not graded in points.
    pub scale: Option<usize>,
    /// The names, folded, of a row whose grade is everyone's maximum.
    pub maximum_row: &'static [&'static str],
}

/// A row's status. Output folders store this and the types inside it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RowStatus {
    Read(WorksheetStatus),
    /// In words that are not known here.
    Unread(String),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct WorksheetStatus {
    pub handed: Handed,
    pub is_late: bool,
    /// Each day begun. `None` if it is late by an amount that is not known.
    pub days_late: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Handed {
    In,
    Draft,
    /// A new attempt was opened, and not handed in.
    Reopened,
    Nothing,
}
