//! The grading worksheet's columns.

use super::names::name_in_download;
use super::status::{is_of_moodle_5, read_status};
use super::times::time_for_importer;
use crate::systems::columns::{Columns, WorksheetFormat};
use crate::worksheet::WorksheetMistake;
use sweepbox_basics::table::{Row, fold};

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

/// Whether a cell of the Group column names no team: it is empty, or has Moodle's own words
/// for someone who is in no group, or in several.
pub fn is_no_team(group: &str) -> bool {
    const DEFAULT_GROUP: [&str; 3] = ["defaultgroup", "grupopredeterminado", "grupopordefecto"];
    /// Where a group is required. The sentences go on in several ways.
    const REFUSALS: [&str; 5] = [
        "notamemberofanygroup",
        "memberofmorethanonegroup",
        "nopertenecesaningungrupo",
        "noesmiembrodeningungrupo",
        "miembrodemasdeungrupo",
    ];
    let folded = fold(group);
    group.trim().is_empty()
        || DEFAULT_GROUP.contains(&&*folded)
        || REFUSALS.iter().any(|start| folded.starts_with(start))
}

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

#[cfg(test)]
mod tests {
    #[test]
    fn moodles_words_for_no_group_name_no_team() {
        for (group, is_none) in [
            (" ", true),
            ("Default group", true),
            (
                "Not a member of any group, so unable to make submissions.",
                true,
            ),
            (
                "No es miembro de ningún grupo, por lo que no puede hacer envíos.",
                true,
            ),
            ("Default group 2", false),
            ("++", false),
        ] {
            assert_eq!(super::is_no_team(group), is_none, "{group}");
        }
    }
}
