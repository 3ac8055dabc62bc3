//! `results.json`. It holds no time, path or date, so that the same class always gives the same bytes.

use super::{ClassReport, notes, reason};
use crate::grading::FORMAT;
use crate::hosts::Status;
use serde::{Deserialize, Serialize};

#[derive(Serialize)]
struct Submission<'a> {
    id: &'a str,
    name: &'a str,
    status: Status,
    scores: &'a [u32],
    total: u64,
    mean: f64,
    rank: usize,
    mark: Option<f64>,
    rank_range: [usize; 2],
    bonus: f64,
    faults: usize,
    reason: Option<String>,
    override_reason: Option<&'a str>,
    notes: Vec<String>,
    late: bool,
    module: Option<&'a String>,
    file: &'a Option<String>,
    unused: &'a [String],
    compiler: &'a Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share_of_par: Option<f64>,
}

/// What a later run needs of it to list the marks that changed.
#[derive(Deserialize)]
pub struct Earlier {
    pub submissions: Vec<EarlierMark>,
}

#[derive(Deserialize)]
pub struct EarlierMark {
    pub id: String,
    pub mark: Option<f64>,
}

/// A line for each submission, so that two versions diff well.
pub fn json(report: &ClassReport<'_>) -> serde_json::Result<String> {
    let lines = report.marks.standings.iter().map(|standing| {
        let (entry, tally) = (&standing.assessed.entry, &standing.assessed.tally);
        serde_json::to_string(&Submission {
            id: &entry.id,
            name: &entry.name,
            status: tally.status(),
            scores: &tally.scores,
            total: tally.total(),
            mean: tally.mean(),
            rank: standing.rank,
            mark: standing.mark,
            rank_range: standing.rank_range,
            bonus: standing.bonus,
            faults: tally.faults,
            reason: reason(standing),
            override_reason: standing.override_reason,
            notes: notes(standing),
            late: entry.late,
            module: entry.module.as_ref().ok(),
            file: &entry.file,
            unused: &entry.unused,
            compiler: &entry.compiler,
            share_of_par: report.share_of_par(standing),
        })
    });
    let lines = lines.collect::<Result<Vec<_>, _>>()?.join(",\n");
    Ok(format!(
        "{{\"format\":{FORMAT},\"submissions\":[\n{lines}\n]}}\n"
    ))
}
