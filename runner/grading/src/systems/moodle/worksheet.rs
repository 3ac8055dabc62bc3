//! The grading worksheet's columns.

use super::names::name_in_download;
use super::status::{is_of_moodle_5, read_status};
use super::times::time_for_importer;
use crate::systems::columns::{Columns, WorksheetFormat};
use crate::worksheet::WorksheetMistake;
use sweepbox_basics::table::Row;

/// Headings follow the site's language.
const ID: [&str; 2] = ["identifier", "identificador"];

pub const WORKSHEET: WorksheetFormat = WorksheetFormat {
    is_header: |row| row.column(&ID).is_some(),
    columns,
    has_lasting_ids: false,
    name_in_download,
    read_status,
    time_for_importer,
    may_skip_zero: is_of_moodle_5,
    goes_stale: true,
    separators: None,
    excused: None,
    not_assigned: None,
};

fn people(header: &Row) -> Columns {
    Columns {
        id: header.column(&ID),
        name: header.column(&["fullname", "nombrecompleto"]),
        ..Columns::default()
    }
}

fn columns(header: &Row, _assignment: Option<&str>) -> Result<Columns, WorksheetMistake> {
    Ok(Columns {
        grade: header
            .column(&["grade", "calificacion"])
            .ok_or(WorksheetMistake::NoGradeColumn)?,
        comment: header.column(&["feedbackcomments", "comentariosderetroalimentacion"]),
        group: header.column(&["group", "grupo"]),
        maximum: header.column(&["maximumgrade", "calificacionmaxima"]),
        scale: header.column(&["scale", "escala"]),
        status: header.column(&["status", "estado", "estatus"]),
        modified: header.column(&[
            "lastmodifiedsubmission",
            "ultimamodificacionentrega",
            "ultimamodificacionenvio",
        ]),
        graded: header.column(&["lastmodifiedgrade", "ultimamodificacioncalificacion"]),
        may_change: header.column(&[
            "gradecanbechanged",
            "lacalificacionpuedesercambiada",
            "lacalificacionpuedecambiarse",
        ]),
        ..people(header)
    })
}
