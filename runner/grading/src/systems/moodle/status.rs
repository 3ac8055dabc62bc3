//! The worksheet's `Status`, which alone tells of drafts and of lateness.

use crate::systems::columns::{Handed, WorksheetStatus};
use sweepbox_basics::table::fold;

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
const OTHER_REMARKS: &[&str] = &[
    "Graded",
    "Calificado",
    "Calificada",
    // These follow `Graded`, as parts of their own.
    "follow up submission received",
    "resubmitted",
    "vuelto a entregar",
    "envío de seguimiento recibido",
    "envío posterior recibido",
    // Dates and locks.
    "Extension granted until",
    "Plazo ampliado hasta",
    "Se otorgó extensión hasta",
    "Assignment is overdue by",
    "La Tarea está retrasada por",
    "Submission changes not allowed",
    "No se permiten cambios en las entregas",
    // The steps of a marking workflow.
    "Not marked",
    "Sin calificar",
    "No calificada",
    "No calificado",
    "In marking",
    "En proceso de calificación",
    "En calificación",
    "Marking completed",
    "Calificación terminada",
    "Calificación completada",
    "In review",
    "En revisión",
    "Ready for release",
    "Lista para publicar",
    "Listo para liberar",
    "Released",
    "Publicada",
    "Liberada",
];

/// What parts a status: Moodle's hyphen, or the dash that an editor makes of it.
const DASHES: [&str; 3] = ["-", "–", "—"];

/// Moodle 5 ends each status with empty parts.
pub fn is_of_moodle_5(cell: &str) -> bool {
    cell.ends_with(" -")
}

/// Such as `Submitted for grading - 2 days late - Graded`. Each part is read by itself.
pub fn read_status(cell: &str) -> WorksheetStatus {
    let words: Vec<&str> = cell.split_whitespace().collect();
    let parts = words.split(|word| DASHES.contains(word));
    let mut status = WorksheetStatus::unread(cell);
    let mut is_all_known = true;
    for part in parts.filter(|part| !part.is_empty()) {
        let folded = fold(&part.concat());
        let names_it = |names: &[&str]| names.iter().any(|name| fold(name) == folded);
        let begins_it = |start: &&str| folded.starts_with(&fold(start));
        let is_an_amount = folded.starts_with(|c: char| c.is_ascii_digit());
        if let Some((handed, _)) = STATES.iter().find(|(_, names)| names_it(names)) {
            status.handed = *handed;
        } else if is_an_amount && LATE.iter().any(|word| folded.ends_with(&fold(word))) {
            status.is_late = true;
            status.days_late = days_begun(part);
        } else {
            is_all_known &= OTHER_REMARKS.iter().any(begins_it);
        }
    }
    // A part that is not known may be the one that says how late the work is.
    if is_all_known && status.handed != Handed::Unknown {
        status.unread = None;
        if !status.is_late {
            status.days_late = Some(0);
        }
    }
    status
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

/// Of the words of a remark such as `1 day 3 hours late`.
fn days_begun(words: &[&str]) -> Option<u32> {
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
    fn a_part_that_is_not_known_hides_none_that_is() {
        use Handed::{Draft, In, Reopened, Unknown};
        const WHOLE: bool = true;
        for (cell, expected) in [
            (
                "Submitted for grading - 1 day 3 hours late - Graded",
                (In, Some(2), WHOLE),
            ),
            ("Submitted for grading -  -", (In, Some(0), WHOLE)),
            (
                "Submitted for grading - 2 days late -  - ",
                (In, Some(2), WHOLE),
            ),
            ("Draft (not submitted) -  -", (Draft, Some(0), WHOLE)),
            (
                "Enviado para calificar - 3 días después - Calificado - vuelto a entregar",
                (In, Some(3), WHOLE),
            ),
            (
                "Enviado para calificar - Calificada - envío posterior recibido",
                (In, Some(0), WHOLE),
            ),
            (
                "Enviado para calificar - Plazo ampliado hasta: lunes, 4 de enero",
                (In, Some(0), WHOLE),
            ),
            (
                "Borrador (no enviado) - La Tarea está retrasada por: 3 días",
                (Draft, Some(0), WHOLE),
            ),
            (
                "Borrador (no enviado) - En revisión",
                (Draft, Some(0), WHOLE),
            ),
            ("Reopened - 3 days late", (Reopened, Some(3), WHOLE)),
            ("Reopened – 3 days late", (Reopened, Some(3), WHOLE)),
            ("Draft (not submitted) - Sealed", (Draft, None, !WHOLE)),
            (
                "Submitted for grading - Sealed - 2 days late",
                (In, Some(2), !WHOLE),
            ),
            ("Submitted for grading - 2 Tage später", (In, None, !WHOLE)),
            ("Handed over - 2 days late", (Unknown, Some(2), !WHOLE)),
            ("Zur Bewertung abgegeben", (Unknown, None, !WHOLE)),
        ] {
            let status = read_status(cell);
            let found = (status.handed, status.days_late, status.unread.is_none());
            assert_eq!(found, expected, "{cell}");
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
            let status = read_status(&format!("Submitted for grading - {remark}"));
            assert_eq!((status.is_late, status.days_late), (true, expected));
        }
    }
}
