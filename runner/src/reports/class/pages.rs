//! The report, the leaderboard and each student's feedback: single files that need no network and run no
//! script. The templates escape every value.

use super::{ClassReport, feedback_path, label, notes, reason};
use crate::basics::{escape, units};
use crate::grading::Standing;
use crate::hosts::Status;
use crate::reports::fault::FaultReport;
use askama::Template;
use std::collections::BTreeMap;

const BIN_POINTS: usize = 100;
const BINS: usize = 50;

/// A standing, in words.
struct Row<'a> {
    standing: &'a Standing<'a>,
    name: String,
    rank: String,
    range: String,
    mean: String,
    status: Status,
    reason: String,
    notes: Vec<String>,
}

impl<'a> Row<'a> {
    fn new(standing: &'a Standing<'a>, name: String) -> Self {
        let (tally, [best, worst]) = (&standing.assessed.tally, standing.rank_range);
        let figures = [
            standing.rank.to_string(),
            if best == worst {
                best.to_string()
            } else {
                format!("{best}–{worst}")
            },
            format!("{:.1}", tally.mean()),
        ];
        let [rank, range, mean] = if standing.assessed.is_unplayed() {
            Default::default()
        } else {
            figures
        };
        Self {
            standing,
            name,
            rank,
            range,
            mean,
            status: tally.status(),
            reason: reason(standing).unwrap_or_default(),
            notes: notes(standing),
        }
    }

    fn unused(&self) -> Vec<String> {
        self.standing
            .assessed
            .entry
            .unused
            .iter()
            .map(|path| escape::line(path))
            .collect()
    }
}

#[derive(Template)]
#[template(path = "report.html")]
struct Report<'a> {
    report: &'a ClassReport<'a>,
    rows: Vec<Row<'a>>,
    /// The lowest score of each bin, its count, and its height out of 100.
    bins: Vec<(usize, usize, usize)>,
    statuses: BTreeMap<Status, usize>,
    held: usize,
}

pub fn report(report: &ClassReport<'_>) -> askama::Result<String> {
    let standings = &report.marks.standings;
    let (mut counts, mut statuses) = ([0; BINS], BTreeMap::new());
    for standing in standings {
        let tally = &standing.assessed.tally;
        counts[(tally.mean() as usize / BIN_POINTS).min(BINS - 1)] +=
            usize::from(!standing.assessed.is_unplayed());
        *statuses.entry(tally.status()).or_default() += 1;
    }
    let tallest = counts.into_iter().fold(1, usize::max);
    Report {
        report,
        rows: report
            .marks
            .by_rank()
            .into_iter()
            .map(|index| Row::new(&standings[index], label(&standings[index])))
            .collect(),
        bins: counts
            .iter()
            .enumerate()
            .map(|(bin, &count)| (bin * BIN_POINTS, count, (100 * count).div_ceil(tallest)))
            .collect(),
        statuses,
        held: standings
            .iter()
            .filter(|standing| standing.mark.is_none())
            .count(),
    }
    .render()
}

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct Leaderboard<'a> {
    report: &'a ClassReport<'a>,
    rows: Vec<Row<'a>>,
}

pub fn leaderboard(report: &ClassReport<'_>) -> askama::Result<String> {
    let name = |standing: &Standing<'_>| {
        if report.sharing.names {
            escape::name(&standing.assessed.entry.name)
        } else {
            report.pseudonym(standing)
        }
    };
    let played = report
        .marks
        .standings
        .iter()
        .filter(|standing| standing.assessed.tally.status() != Status::Rejected);
    let mut rows: Vec<Row<'_>> = played
        .map(|standing| Row::new(standing, name(standing)))
        .collect();
    // By the name shown: ties left in the order of real names would give pseudonyms away.
    rows.sort_by(|a, b| (a.standing.rank, &a.name).cmp(&(b.standing.rank, &b.name)));
    Leaderboard { report, rows }.render()
}

#[derive(Template)]
#[template(path = "feedback.html")]
struct Feedback<'a> {
    report: &'a ClassReport<'a>,
    row: Row<'a>,
    /// The fill's number, the report and the board.
    fault: Option<(usize, String, Option<String>)>,
    fuel: Option<[String; 4]>,
    /// The command that plays the match of the fault, or the worst, if the seed is shared.
    command: Option<String>,
}

pub fn feedback(report: &ClassReport<'_>, standing: &Standing<'_>) -> askama::Result<String> {
    let (tally, conditions) = (&standing.assessed.tally, &report.manifest.conditions);
    let fault = tally.first_fault.as_ref().map(|(fill, incident)| {
        (
            fill + 1,
            FaultReport::of(incident, report.sharing.output).to_string(),
            incident.board.map(|board| board.to_string()),
        )
    });
    let command = report
        .shared_seed()
        .filter(|_| tally.status() != Status::Rejected)
        .map(|seed| {
            let nth = fault
                .as_ref()
                .map_or(tally.worst_fill() + 1, |(fill, ..)| *fill);
            format!(
                "sweepbox run strategy.wasm --seed {seed} --nth {nth}{}",
                conditions.flags()
            )
        });
    let fuel = tally.fuel.filter(|_| tally.moves.is_some());
    let fuel = fuel.map(|fuel| {
        [
            fuel.total,
            conditions.limits.fuel,
            fuel.peak,
            conditions.limits.fuel_per_move,
        ]
        .map(units::fuel)
    });
    Feedback {
        report,
        row: Row::new(standing, escape::name(&standing.assessed.entry.name)),
        fault,
        fuel,
        command,
    }
    .render()
}

impl ClassReport<'_> {
    fn shared_seed(&self) -> Option<String> {
        self.manifest
            .seed
            .as_deref()
            .filter(|_| self.sharing.seed)
            .map(escape::shell_word)
    }
}
