//! The gradebook that Canvas exports, and takes back.

use crate::basics::table::{Row, fold};
use crate::course::systems::claim::is_number;
use crate::course::systems::columns::{Columns, WorksheetFormat};
use crate::errors::WorksheetMistake;

/// A course may split the name, and then the last name comes first.
const STUDENT: [&str; 5] = ["student", "estudiante", "lastname", "apellido", "apellidos"];

/// A download runs a student's names together, as in `lopezana`.
pub const WORKSHEET: WorksheetFormat = WorksheetFormat {
    is_header: |row| row.column(&STUDENT).is_some() && row.column(&["id"]).is_some(),
    people,
    columns,
    has_comparable_names: false,
    name_in_download: str::to_owned,
    read_status: |_| None,
    goes_stale: false,
    separators: Some(",;"),
    excused: Some("EX"),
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
            is_number(id).then_some(Assignment {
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
