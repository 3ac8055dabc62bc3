//! Moodle.

use super::claim::{Claim, Claims, is_number};
use super::columns::{Columns, Handed, WorksheetFormat, WorksheetStatus};
use crate::basics::table::{Row, fold};
use crate::course::review::Doubt;
use crate::course::tree::Item;
use crate::errors::WorksheetMistake;

/// `Ana López_123_assignsubmission_file`, as a folder or before `_fdm.wasm`.
pub fn claims(items: &[Item]) -> Claims {
    let parse = |item: &Item| {
        let (owner, rest) = item.name.split_once("_assignsubmission_")?;
        let file = rest.split_once('_').map_or("", |(_plugin, file)| file);
        match owner.rsplit_once('_') {
            Some((name, id)) => is_number(id).then(|| Claim::new(id, name, file)),
            // Students with no team share one submission, under a name with no id.
            None => Some(Claim {
                doubt: Some(Doubt::NoTeam {
                    members: Vec::new(),
                }),
                ..Claim::new(owner, owner, file)
            }),
        }
    };
    items.iter().map(parse).collect()
}

/// The folder of a zip from which Moodle gives feedback files to that student or team.
/// It goes by the number alone, so an entry that it did not name itself gets none.
pub fn feedback_folder(id: &str, name: &str) -> Option<String> {
    let name = name.replace(|c: char| c.is_control() || "_/\\".contains(c), " ");
    (is_number(id) && name != id).then(|| format!("{name}_{id}_assignsubmission_file"))
}

/// What a download calls a team. Moodle escapes the name for a page, and then
/// drops what a file's name cannot hold: `A & B` becomes `A amp; B`.
fn name_in_download(group: &str) -> String {
    let escaped = group
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    let is_unfit = |c: char| c.is_control() || "&<>\"`|':\\/".contains(c);
    escaped.replace('_', " ").replace(is_unfit, "")
}

/// Headings follow the site's language.
const ID: [&str; 2] = ["identifier", "identificador"];

pub const WORKSHEET: WorksheetFormat = WorksheetFormat {
    is_header: |row| row.column(&ID).is_some(),
    people,
    columns,
    has_comparable_names: true,
    name_in_download,
    read_status,
    goes_stale: true,
    separators: None,
    excused: None,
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
        ..people(header)
    })
}

/// From Moodle's language packs: English, and Spanish of Spain and of Mexico.
const STATES: [(Handed, &[&str]); 4] = [
    (
        Handed::In,
        &["Submitted for grading", "Enviado para calificar"],
    ),
    (
        Handed::Draft,
        &["Draft (not submitted)", "Borrador (no enviado)"],
    ),
    (Handed::Reopened, &["Reopened", "Reabierto"]),
    (
        Handed::Nothing,
        &[
            "No submission",
            "New submission",
            "Sin entrega",
            "Sin envío",
            "No entregado",
            "Nueva entrega",
        ],
    ),
];
/// How a remark such as `2 days late` ends.
const LATE: [&str; 2] = ["late", "después"];
/// How the remarks begin that say nothing about the work.
const OTHER_REMARKS: [&str; 19] = [
    "Graded",
    "Calificado",
    "follow up submission received",
    "resubmitted",
    "envío de seguimiento recibido",
    "Extension granted until",
    "Plazo ampliado hasta",
    "Se otorgó extensión hasta",
    "Assignment is overdue by",
    "La Tarea está retrasada por",
    "Submission changes not allowed",
    "No se permiten cambios en las entregas",
    "Not marked",
    "In marking",
    "Marking completed",
    "In review",
    "Ready for release",
    "Released",
    "Sin calificar",
];

/// Such as `Submitted for grading - 2 days late - Graded`. `None` if any part is unknown.
fn read_status(cell: &str) -> Option<WorksheetStatus> {
    let mut parts = cell.split(" - ");
    let state = fold(parts.next()?);
    let (handed, _) = STATES
        .iter()
        .find(|(_, names)| names.iter().any(|name| fold(name) == state))?;
    let mut status = WorksheetStatus {
        handed: *handed,
        is_late: false,
        days_late: Some(0),
    };
    for part in parts {
        let remark = fold(part);
        let is_an_amount = remark.starts_with(|c: char| c.is_ascii_digit());
        if is_an_amount && LATE.iter().any(|word| remark.ends_with(&fold(word))) {
            status.is_late = true;
            status.days_late = days_begun(part);
        } else if !OTHER_REMARKS
            .iter()
            .any(|start| remark.starts_with(&fold(start)))
        {
            return None;
        }
    }
    Some(status)
}

/// How the names of Moodle's units of time begin, folded, and the seconds in each.
const UNITS: [(&[&str], u64); 5] = [
    (&["year", "ano"], 365 * DAY),
    (&["day", "dia"], DAY),
    (&["hour", "hora"], 3600),
    (&["min"], 60),
    (&["sec", "seg"], 1),
];
const DAY: u64 = 24 * 3600;

/// Of a remark such as `1 day 3 hours late`.
fn days_begun(remark: &str) -> Option<u32> {
    let words: Vec<&str> = remark.split_whitespace().collect();
    let (_late, amounts) = words.split_last()?;
    let mut seconds = 0;
    for amount in amounts.chunks(2) {
        let [count, unit] = amount else { return None };
        let unit = fold(unit);
        let is_named = |names: &[&str]| names.iter().any(|name| unit.starts_with(name));
        let (_, length) = UNITS.iter().find(|(names, _)| is_named(names))?;
        seconds += u64::from(count.parse::<u16>().ok()?) * length;
    }
    seconds
        .div_ceil(DAY)
        .try_into()
        .ok()
        .filter(|days| *days > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_is_read_whole_or_not_at_all() {
        for (cell, expected) in [
            (
                "Submitted for grading - 1 day 3 hours late - Graded",
                Some((Handed::In, true)),
            ),
            (
                "Enviado para calificar - 2 días después",
                Some((Handed::In, true)),
            ),
            (
                "Enviado para calificar - Plazo ampliado hasta: lunes, 4 de enero",
                Some((Handed::In, false)),
            ),
            (
                "Borrador (no enviado) - La Tarea está retrasada por: 3 días",
                Some((Handed::Draft, false)),
            ),
            ("Reopened - 3 days late", Some((Handed::Reopened, true))),
            ("Submitted for grading - 2 Tage später", None),
            ("Zur Bewertung abgegeben", None),
        ] {
            let status = read_status(cell).map(|status| (status.handed, status.is_late));
            assert_eq!(status, expected, "{cell}");
        }
    }

    #[test]
    fn each_day_begun_is_a_day_late() {
        for (remark, expected) in [
            ("2 days late", Some(2)),
            ("1 day 3 hours late", Some(2)),
            ("23 hours 59 mins late", Some(1)),
            ("12 secs late", Some(1)),
            ("1 year 2 days late", Some(367)),
            ("1 día 3 horas después", Some(2)),
            ("5 minutos 1 segundos después", Some(1)),
            ("2 weeks late", None),
            ("1.5 days late", None),
            ("2 late", None),
        ] {
            let status = read_status(&format!("Submitted for grading - {remark}")).unwrap();
            assert_eq!((status.is_late, status.days_late), (true, expected));
        }
    }
}
