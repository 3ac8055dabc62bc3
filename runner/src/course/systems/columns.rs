//! Where a system's worksheet keeps what.

use crate::basics::table::Row;
use crate::errors::WorksheetMistake;

#[derive(Clone, Copy)]
pub struct WorksheetFormat {
    pub is_header: fn(&Row) -> bool,
    /// Takes the header, and the assignment that the instructor named, if any.
    pub columns: fn(&Row, Option<&str>) -> Result<Columns, WorksheetMistake>,
    /// Whether a row's name should resemble the name in the download.
    pub has_comparable_names: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Columns {
    pub id: Option<usize>,
    pub name: Option<usize>,
    pub grade: usize,
    pub group: Option<usize>,
    /// Each student's maximum grade.
    pub maximum: Option<usize>,
    /// The words that an assignment is graded in, if it is not graded in points.
    pub scale: Option<usize>,
    /// The names, folded, of a row whose grade is everyone's maximum.
    pub maximum_row: &'static [&'static str],
}
