//! What `grade` says on the terminal.

use super::results::Earlier;
use super::{ClassReport, label, notes, reason};
use crate::basics::{escape, units::plural};
use crate::grading::worksheet::Filled;
use crate::reports::comparison::table;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

const TOP: usize = 10;

pub fn write(
    out: &mut impl Write,
    report: &ClassReport<'_>,
    earlier: Option<&Earlier>,
) -> io::Result<()> {
    let standings = &report.marks.standings;
    let (submissions, fills) = (
        plural(standings.len(), "submission"),
        plural(report.manifest.fills.len(), "fill"),
    );
    writeln!(
        out,
        "{submissions} (layout: {}) on {fills}\n",
        report.assessment.layout
    )?;
    let ranked = report
        .marks
        .by_rank()
        .into_iter()
        .map(|index| &standings[index])
        .filter(|standing| !standing.assessed.is_unplayed());
    let ranked: Vec<_> = ranked.collect();
    let rows = ranked.iter().take(TOP).map(|standing| {
        let tally = &standing.assessed.tally;
        vec![
            standing.rank.to_string(),
            escape::shorten(&label(standing), 40),
            tally.status().to_string(),
            format!("{:.1}{}", tally.mean(), report.par_remark(standing)),
            mark(standing.mark),
        ]
    });
    writeln!(
        out,
        "{}",
        table(&["rank", "submission", "status", "mean", "mark"], rows, 3)
    )?;
    if ranked.len() > TOP {
        writeln!(out, "and {} more", ranked.len() - TOP)?;
    }

    let about = |standing, text: &str| format!("{}: {text}", label(standing));
    let held = standings.iter().filter(|standing| standing.mark.is_none());
    section(
        out,
        "For review, with no mark (give an override or a file in adjustments.csv)",
        held.map(|standing| about(standing, &reason(standing).unwrap_or_default())),
    )?;
    section(
        out,
        "To look at",
        standings.iter().flat_map(|standing| {
            notes(standing)
                .into_iter()
                .map(move |note| about(standing, &note))
        }),
    )?;
    let unused = standings
        .iter()
        .filter(|standing| !standing.assessed.entry.unused.is_empty());
    section(
        out,
        "Files not used",
        unused.map(|standing| {
            about(
                standing,
                &escape::line(&escape::shorten(
                    &standing.assessed.entry.unused.join(", "),
                    200,
                )),
            )
        }),
    )?;
    section(out, "Close calls", report.close_calls().into_iter())?;
    section(
        out,
        "The same moves on every fill (a hint, not a verdict)",
        report.lookalikes().into_iter(),
    )?;
    match earlier.map(|earlier| changes(report, earlier)) {
        Some(changes) if changes.is_empty() => writeln!(out, "\nNo mark changed."),
        changes => section(out, "Marks that changed", changes.into_iter().flatten()),
    }
}

pub fn upload(out: &mut impl Write, filled: &Filled, path: &Path) -> io::Result<()> {
    section(
        out,
        "In the worksheet, with no submission",
        filled.only_in_worksheet.iter().cloned(),
    )?;
    section(
        out,
        "Submitted, but not in the worksheet",
        filled.only_submitted.iter().cloned(),
    )?;
    section(out, "Before you upload", filled.warnings.iter().cloned())?;
    write!(
        out,
        "\nTo upload, with {}: {}",
        plural(filled.marks, "mark"),
        escape::line(&path.to_string_lossy())
    )
}

fn section(
    out: &mut impl Write,
    title: &str,
    lines: impl Iterator<Item = String>,
) -> io::Result<()> {
    for (index, line) in lines.enumerate() {
        if index == 0 {
            writeln!(out, "\n{title}:")?;
        }
        writeln!(out, "  {line}")?;
    }
    Ok(())
}

fn mark(mark: Option<f64>) -> String {
    mark.map_or_else(|| "none".into(), |mark| mark.to_string())
}

fn changes(report: &ClassReport<'_>, earlier: &Earlier) -> Vec<String> {
    let mut before: BTreeMap<&str, Option<f64>> = earlier
        .submissions
        .iter()
        .map(|row| (&*row.id, row.mark))
        .collect();
    let changed = report.marks.standings.iter().filter_map(|standing| {
        let was = before.remove(&*standing.assessed.entry.id);
        (was != Some(standing.mark)).then(|| {
            format!(
                "{}: {} -> {}",
                label(standing),
                was.map_or("new".into(), mark),
                mark(standing.mark)
            )
        })
    });
    let mut changes: Vec<String> = changed.collect();
    changes.extend(before.into_iter().map(|(id, was)| {
        format!(
            "{}: {} -> no longer among the submissions",
            escape::name(id),
            mark(was)
        )
    }));
    changes
}
