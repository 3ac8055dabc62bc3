//! `gradebook.csv`. Its headings and statuses are the same in every language.

use super::arithmetic;
use super::remarks::{notes, reason};
use super::student::{feedback_path, pseudonym};
use sweepbox_basics::escape::cell;
use sweepbox_basics::table::CsvStyle;
use sweepbox_basics::{Words, say};
use sweepbox_grading::{MarkedClass, Standing};

const COLUMNS: [&str; 21] = [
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
    "beats_bonus",
    "add",
    "days_late",
    "penalty",
    "arithmetic",
];

pub fn csv(class: &MarkedClass, style: CsvStyle, words: &Words) -> Vec<u8> {
    let mut header = COLUMNS.to_vec();
    header.extend(class.par.map(|_| "share_of_par"));
    let has_teams = class.standings.iter().any(|one| one.team().is_some());
    header.extend(has_teams.then_some("team"));
    let rows = class.standings.iter().map(|standing| {
        let mut row = row(class, standing, style, words);
        row.extend(has_teams.then(|| cell(standing.team().unwrap_or_default())));
        row
    });
    style.write(&header, rows)
}

fn row(class: &MarkedClass, standing: &Standing, style: CsvStyle, words: &Words) -> Vec<String> {
    let assessed = &standing.assessed;
    let student = &assessed.submission;
    let tally = &assessed.tally;
    let sum = &standing.arithmetic;
    // With no result, zeros would pass for one.
    let figure = |value: f64| {
        if assessed.has_result() {
            style.number(value)
        } else {
            String::new()
        }
    };
    let mut remarks = Vec::new();
    remarks.extend(
        standing
            .override_reason
            .as_ref()
            .map(|reason| say!(words, "note-override", reason)),
    );
    remarks.extend(
        notes(class, standing, words)
            .into_iter()
            .map(|note| note.text),
    );

    let days_late = student.lateness.days;
    let mut row = vec![
        cell(&student.id),
        cell(&student.name),
        standing
            .mark
            .map(|mark| style.number(mark))
            .unwrap_or_default(),
        assessed.status().to_string(),
        standing
            .rank()
            .map(|rank| figure(rank as f64))
            .unwrap_or_default(),
        figure((class.rubric.on_scale(tally.mean()) * 100.0).round() / 100.0),
        figure(tally.total() as f64),
        figure(class.rubric.round(sum.base)),
        figure(sum.rank_bonus),
        figure(tally.faults as f64),
        if standing.mark.is_none() { "yes" } else { "" }.into(),
        cell(&reason(class, standing, words).unwrap_or_default()),
        cell(&remarks.join(" / ")),
        pseudonym(class, standing),
        feedback_path(class, standing),
        cell(&student.contact),
        figure(sum.beats_bonus()),
        style.number(sum.add),
        days_late.map(|days| days.to_string()).unwrap_or_default(),
        days_late
            .map(|_| style.number(sum.penalty))
            .unwrap_or_default(),
        cell(&arithmetic::line(class, standing, words).unwrap_or_default()),
    ];
    row.extend(
        class
            .par
            .map(|par| style.number((par.share(tally.total()) * 1e4).round() / 1e4)),
    );
    row
}
