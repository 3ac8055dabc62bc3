//! The tables for a spreadsheet.

use super::{ClassReport, feedback_path, notes, reason};
use crate::basics::escape::cell;
use crate::grading::Adjustments;
use anyhow::Result;

/// Without the byte order mark, Excel takes UTF-8 for the system's code page.
fn csv(
    semicolons: bool,
    header: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> Result<Vec<u8>> {
    let mut builder = csv::WriterBuilder::new();
    builder
        .delimiter(if semicolons { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer(Vec::from("\u{feff}"));
    writer.write_record(header)?;
    for row in rows {
        writer.write_record(row)?;
    }
    Ok(writer.into_inner()?)
}

/// With `semicolons` come decimal commas.
pub fn gradebook(report: &ClassReport<'_>, semicolons: bool) -> Result<Vec<u8>> {
    let header = [
        "id",
        "name",
        "mark",
        "status",
        "rank",
        "mean",
        "total",
        "base",
        "bonus",
        "faults",
        "review",
        "reason",
        "notes",
        "pseudonym",
        "feedback",
        "contact",
    ];
    let number = |value: f64| {
        if semicolons {
            value.to_string().replace('.', ",")
        } else {
            value.to_string()
        }
    };
    let rows = report.marks.standings.iter().map(|standing| {
        let (entry, tally) = (&standing.assessed.entry, &standing.assessed.tally);
        let figures = [
            standing.rank as f64,
            (tally.mean() * 100.0).round() / 100.0,
            tally.total() as f64,
            standing.base,
            standing.bonus,
            tally.faults as f64,
        ];
        let remarks = standing
            .override_reason
            .map(|reason| format!("override: {reason}"))
            .into_iter()
            .chain(notes(standing));
        let mut row = vec![
            cell(&entry.id),
            cell(&entry.name),
            standing.mark.map(number).unwrap_or_default(),
            tally.status().to_string(),
        ];
        // Zeros here would pass for a result.
        row.extend(figures.map(|figure| {
            if standing.assessed.is_unplayed() {
                String::new()
            } else {
                number(figure)
            }
        }));
        row.extend([
            if standing.mark.is_none() { "yes" } else { "" }.into(),
            cell(&reason(standing).unwrap_or_default()),
            cell(&remarks.collect::<Vec<_>>().join(" / ")),
            report.pseudonym(standing),
            feedback_path(standing),
            cell(&entry.contact),
        ]);
        row.extend(
            report
                .share_of_par(standing)
                .map(|share| number((share * 1e4).round() / 1e4)),
        );
        row
    });
    csv(
        semicolons,
        &[&header[..], report.par.map(|_| "share_of_par").as_slice()].concat(),
        rows,
    )
}

/// A row for each id and name, ready to fill in.
pub fn blank_adjustments<'a>(
    students: impl Iterator<Item = (&'a str, &'a str)>,
    semicolons: bool,
) -> Result<Vec<u8>> {
    let rows = students.map(|(id, name)| [id, name, "", "", "", ""].map(cell).to_vec());
    csv(semicolons, &Adjustments::COLUMNS, rows)
}
