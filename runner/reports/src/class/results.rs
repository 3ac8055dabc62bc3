//! `results.json`. It holds no time, path or date, and its sentences are in
//! English, so that the same class always gives the same bytes.

use super::remarks::{notes, reason, reason_kind};
use crate::json::placed_finding;
use serde::Serialize;
use serde_json::Value;
use sweepbox_basics::Words;
use sweepbox_engine::faults::Status;
use sweepbox_grading::{CopyGroup, CriterionMark, FORMAT, Likeness, MarkedClass, Standing};

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<&'a str>,
    status: Status,
    scores: &'a [u32],
    total: u64,
    mean: f64,
    rank: Option<usize>,
    mark: Option<f64>,
    rank_range: Option<[usize; 2]>,
    ranked: bool,
    base: f64,
    /// For the rank.
    bonus: f64,
    /// The built-in that `beats_bonus` is for.
    beats: Option<&'a str>,
    beats_bonus: f64,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    criteria: &'a [CriterionMark],
    add: f64,
    days_late: Option<u32>,
    penalty: f64,
    comment: &'a Option<String>,
    faults: usize,
    /// Of the reason.
    kind: Option<String>,
    reason: Option<String>,
    override_reason: &'a Option<String>,
    notes: Vec<String>,
    note_kinds: Vec<String>,
    findings: Vec<Value>,
    late: bool,
    module: Option<&'a String>,
    file: &'a Option<String>,
    unused: &'a [String],
    compiler: &'a Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share_of_par: Option<f64>,
}

#[derive(Serialize)]
struct Group<'a> {
    #[serde(flatten)]
    likeness: &'a Likeness,
    ids: Vec<&'a str>,
}

/// A line for each submission, so that two versions diff well.
pub fn json(class: &MarkedClass) -> serde_json::Result<String> {
    let lines = class
        .standings
        .iter()
        .map(|standing| serde_json::to_string(&row(class, standing)));
    let lines = lines.collect::<Result<Vec<_>, _>>()?.join(",\n");
    let groups = class.copies.groups.iter().map(|one| group(class, one));
    let copies = serde_json::to_string(&Vec::from_iter(groups))?;
    let game = class.rubric.game.name();
    Ok(format!(
        "{{\"format\":{FORMAT},\"game\":\"{game}\",\"submissions\":[\n{lines}\n],\"copies\":{copies}}}\n"
    ))
}

fn group<'a>(class: &'a MarkedClass, group: &'a CopyGroup) -> Group<'a> {
    let id_of = |&index: &usize| &*class.standings[index].assessed.submission.id;
    Group {
        likeness: &group.likeness,
        ids: group.members.iter().map(id_of).collect(),
    }
}

fn row<'a>(class: &MarkedClass, standing: &'a Standing) -> Row<'a> {
    let student = &standing.assessed.submission;
    let tally = &standing.assessed.tally;
    let sum = &standing.arithmetic;
    let (note_kinds, notes) = notes(class, standing, Words::english())
        .into_iter()
        .map(|note| (note.kind, note.text))
        .unzip();
    let findings = student.coaching.iter().flat_map(|one| &one.findings);
    Row {
        id: &student.id,
        name: &student.name,
        team: standing.team(),
        status: standing.assessed.status(),
        scores: &tally.scores,
        total: tally.total(),
        mean: tally.mean(),
        rank: standing.rank(),
        mark: standing.mark,
        rank_range: standing.place.map(|place| place.range),
        ranked: standing.place.is_some(),
        base: class.rubric.round(sum.base),
        bonus: sum.rank_bonus,
        beats: sum.beaten.as_ref().map(|beaten| &*beaten.built_in),
        beats_bonus: sum.beats_bonus(),
        criteria: &sum.criteria,
        add: sum.add,
        days_late: student.lateness.days,
        penalty: sum.penalty,
        comment: &standing.comment,
        faults: tally.faults,
        kind: reason_kind(standing),
        reason: reason(class, standing, Words::english()),
        override_reason: &standing.override_reason,
        notes,
        note_kinds,
        findings: findings
            .map(|found| placed_finding(&found.finding))
            .collect(),
        late: student.late,
        module: student.module.as_ref().ok(),
        file: &student.file,
        unused: &student.unused,
        compiler: &student.compiler,
        share_of_par: class.par.map(|par| par.share(tally.total())),
    }
}
