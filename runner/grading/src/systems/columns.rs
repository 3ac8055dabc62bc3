//! Where a system's worksheet keeps what.

use crate::worksheet::WorksheetMistake;
use serde::{Deserialize, Serialize};
use sweepbox_basics::escape;
use sweepbox_basics::table::Row;

#[derive(Clone, Copy)]
pub struct WorksheetFormat {
    pub is_header: fn(&Row) -> bool,
    /// Takes the header, and the assignment that the instructor named, if any.
    pub columns: fn(&Row, Option<&str>) -> Result<Columns, WorksheetMistake>,
    /// Whether a student has one id in every assignment, which no other person or team has.
    pub has_lasting_ids: bool,
    /// What the download calls a group of this name.
    pub name_in_download: fn(&str) -> String,
    pub read_status: fn(&str) -> WorksheetStatus,
    /// Takes the time of a row's grade, and gives it as the system's importer can read it.
    pub time_for_importer: fn(&str) -> Option<String>,
    /// Takes a row's status, and tells whether that version of the system passes over a 0.
    pub may_skip_zero: fn(&str) -> bool,
    /// Whether the system takes each downloaded worksheet back only once.
    pub goes_stale: bool,
    /// All that the system takes. `None` if it asks which one a file has.
    pub separators: Option<&'static str>,
    /// The grade of a student who need not hand in.
    pub excused: Option<&'static str>,
    /// The grade of a student whom the assignment is not for.
    pub not_assigned: Option<&'static str>,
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
    /// When the grade last changed. The system skips a row whose grade is newer than this.
    pub graded: Option<usize>,
    /// Says no where the grade is locked.
    pub may_change: Option<usize>,
    pub group: Option<usize>,
    /// Each student's maximum grade.
    pub maximum: Option<usize>,
    /// The words that an assignment is graded in, if it is not graded in points.
    pub scale: Option<usize>,
    /// The names, folded, of a row whose grade is everyone's maximum.
    pub maximum_row: &'static [&'static str],
}

/// What is known of a row's status. Output folders store this.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WorksheetStatus {
    pub handed: Handed,
    pub is_late: bool,
    /// Each day begun. `None` if that is not known.
    pub days_late: Option<u32>,
    /// The whole status, if a part of it is in words that are not known here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unread: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Handed {
    In,
    Draft,
    /// A new attempt was opened, and not handed in.
    Reopened,
    Nothing,
    Unknown,
}

impl WorksheetStatus {
    pub fn unread(cell: &str) -> Self {
        Self {
            handed: Handed::Unknown,
            is_late: false,
            days_late: None,
            unread: Some(escape::shorten(cell, 200)),
        }
    }
}
