//! `report.html`, the instructor's private view of the class.

use super::html::{Figures, with_code};
use super::student::{feedback_path, label};
use super::{copies, remarks};
use crate::basics::escape;
use crate::course::{Manifest, MarkedClass, Standing, Storage};
use crate::faults::Status;
use crate::matches::GameKind;
use crate::reports::commands::Rerun;
use crate::reports::language::{Words, say};
use crate::reports::rubric_file;
use askama::Template;
use std::collections::BTreeMap;

const BIN_POINTS: usize = 100;
const BINS: usize = 50;

#[derive(Template)]
#[template(path = "report.html")]
struct Report<'a> {
    class: &'a MarkedClass,
    words: &'a Words,
    rows: Vec<Row<'a>>,
    bins: Vec<Bin>,
    statuses: BTreeMap<Status, usize>,
    /// How many have no mark.
    held: usize,
    close_calls: Vec<String>,
    copies: Vec<String>,
    rubric: String,
}

struct Row<'a> {
    standing: &'a Standing,
    name: String,
    figures: Figures,
    reason: String,
    notes: Vec<remarks::Note>,
    unused: String,
    feedback: String,
    /// Replays the student's first fault or worst match, from the output folder.
    appeal: Option<String>,
}

/// A bar of the histogram of mean scores.
struct Bin {
    lowest: usize,
    count: usize,
    /// Out of 100.
    height: usize,
}

pub fn html(class: &MarkedClass, words: &Words) -> askama::Result<String> {
    let mut statuses = BTreeMap::new();
    for standing in &class.standings {
        *statuses.entry(standing.assessed.status()).or_default() += 1;
    }
    let report = Report {
        class,
        words,
        rows: class
            .ranking()
            .map(|standing| row(class, standing, words))
            .collect(),
        bins: histogram(&class.standings),
        statuses,
        held: class
            .standings
            .iter()
            .filter(|standing| standing.mark.is_none())
            .count(),
        close_calls: remarks::close_calls(class, words),
        copies: copies::lines(class, usize::MAX, words),
        rubric: rubric_file::text(&class.rubric, words),
    };
    report.render()
}

fn row<'a>(class: &MarkedClass, standing: &'a Standing, words: &Words) -> Row<'a> {
    let submission = &standing.assessed.submission;
    let fill = class
        .manifest
        .fill_path(standing.assessed.tally.match_to_watch());
    let rerun = Rerun::under(class.manifest.conditions);
    Row {
        standing,
        name: label(standing),
        figures: Figures::of(class, standing, words),
        reason: remarks::reason(class, standing, words).unwrap_or_default(),
        notes: remarks::notes(class, standing, words),
        unused: escape::line(&escape::shorten(&submission.unused.join(", "), 2000)),
        feedback: feedback_path(class, standing),
        appeal: submission
            .module
            .as_ref()
            .ok()
            .map(|hash| match class.rubric.game {
                GameKind::Robot => rerun.run(&Storage::module_path(hash), &fill),
                GameKind::Leap => rerun.check_leap(&Storage::module_path(hash), Manifest::GAMES),
            }),
    }
}

fn histogram(standings: &[Standing]) -> Vec<Bin> {
    let mut counts = [0; BINS];
    for standing in standings
        .iter()
        .filter(|standing| standing.assessed.has_result())
    {
        let bin = standing.assessed.tally.mean() as usize / BIN_POINTS;
        counts[bin.min(BINS - 1)] += 1;
    }
    let tallest = counts.into_iter().fold(1, usize::max);
    let bins = counts.into_iter().enumerate();
    bins.map(|(bin, count)| Bin {
        lowest: bin * BIN_POINTS,
        count,
        height: (100 * count).div_ceil(tallest),
    })
    .collect()
}
