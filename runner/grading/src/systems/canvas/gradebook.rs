//! The gradebook that Canvas exports, and takes back.

use crate::systems::claim::is_number;
use crate::systems::columns::{Columns, WorksheetFormat, WorksheetStatus};
use crate::worksheet::WorksheetMistake;
use sweepbox_basics::table::{Row, fold};

/// A course may split the name, and then the last name comes first.
const STUDENT: [&str; 5] = ["student", "estudiante", "lastname", "apellido", "apellidos"];

/// A total of a grading period is headed like an assignment, as in `Current Score (2027)`.
/// Canvas writes these in English, and its importer drops every column that has one.
const TOTALS: [&str; 8] = [
    "Current Score",
    "Current Points",
    "Current Grade",
    "Final Score",
    "Final Points",
    "Final Grade",
    "Override Score",
    "Override Grade",
];

pub const WORKSHEET: WorksheetFormat = WorksheetFormat {
    is_header: |row| row.column(&STUDENT).is_some() && row.column(&["id"]).is_some(),
    columns,
    has_lasting_ids: true,
    name_in_download: str::to_owned,
    read_status: WorksheetStatus::unread,
    time_for_importer: |cell| Some(cell.into()),
    may_skip_zero: |_| false,
    goes_stale: false,
    separators: Some(",;"),
    excused: Some("EX"),
    not_assigned: Some("N/A"),
};

fn people(header: &Row) -> Columns {
    Columns {
        id: header.column(&["id"]),
        name: header.column(&STUDENT),
        first_name: header.column(&["firstname", "nombre"]),
        maximum_row: &["pointspossible", "puntosposibles"],
        ..Columns::default()
    }
}

fn columns(header: &Row, assignment: Option<&str>) -> Result<Columns, WorksheetMistake> {
    Ok(Columns {
        grade: assignment_column(header, assignment)?,
        group: header.column(&["group", "grupo"]),
        ..people(header)
    })
}

/// A column headed like `Robot (123)`.
struct Assignment<'a> {
    column: usize,
    heading: &'a str,
    title: &'a str,
    id: &'a str,
}

/// `wanted` may be the whole heading, the title or the id.
fn assignment_column(header: &Row, wanted: Option<&str>) -> Result<usize, WorksheetMistake> {
    let assignments = header
        .fields
        .iter()
        .enumerate()
        .filter_map(|(column, field)| {
            let (title, id) = field.text.strip_suffix(')')?.rsplit_once('(')?;
            let is_a_total = TOTALS.iter().any(|total| title.contains(total));
            (is_number(id) && !is_a_total).then_some(Assignment {
                column,
                heading: &field.text,
                title,
                id,
            })
        });
    let assignments: Vec<Assignment<'_>> = assignments.collect();
    if assignments.is_empty() {
        return Err(WorksheetMistake::NoAssignment);
    }
    let is_wanted = |assignment: &&Assignment<'_>| {
        let names = [assignment.heading, assignment.title, assignment.id];
        wanted.is_none_or(|wanted| names.map(fold).contains(&fold(wanted)))
    };
    let fitting: Vec<&Assignment<'_>> = assignments.iter().filter(is_wanted).collect();
    let [only] = fitting[..] else {
        let titles = assignments
            .iter()
            .map(|assignment| assignment.heading.into())
            .collect();
        return Err(WorksheetMistake::SeveralAssignments { titles });
    };
    Ok(only.column)
}
