//! `report.html`, the instructor's private view of the class.

use super::attention::{List, Lists};
use super::charts::{self, Histogram};
use super::html::Figures;
use super::student::{feedback_path, label};
use super::{arithmetic, copies, remarks};
use crate::commands::Rerun;
use crate::html::with_code;
use crate::rubric_file;
use askama::Template;
use std::collections::{BTreeMap, HashMap};
use sweepbox_basics::{Phrase, Words, escape, say, sha256_hex, worded};
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::ToSee;
use sweepbox_grading::{MarkedClass, Standing, Storage};

const SCRIPT: &str = include_str!("../../web/report.js");

#[derive(Template)]
#[template(path = "report.html")]
struct Report<'a> {
    class: &'a MarkedClass,
    words: &'a Words,
    rows: Vec<Row<'a>>,
    statuses: BTreeMap<Status, usize>,
    /// How many have no mark.
    held: usize,
    /// What else needs a person.
    urgent: Vec<List>,
    /// The changed marks, and what became of the worksheet.
    records: Vec<List>,
    /// `None` if nobody has a mark.
    spread: Option<Spread>,
    charts: Vec<Histogram>,
    close_calls: Vec<String>,
    copies: Vec<String>,
    /// Each that some row has, with how many do.
    filters: BTreeMap<Tag, usize>,
    rubric: String,
    /// Lets the page's script run. It is a hash of the rest, so no student's text can hold it.
    nonce: String,
}

/// Of the marks that were given.
struct Spread {
    median: String,
    /// The middle half lies in it.
    quartiles: String,
    passing: String,
}

struct Row<'a> {
    standing: &'a Standing,
    name: String,
    figures: Figures,
    arithmetic: Option<String>,
    reason: Option<String>,
    /// The notes, and how it is like another.
    warnings: Vec<String>,
    tags: Vec<Tag>,
    unused: String,
    feedback: String,
    /// Replays the student's first fault or worst match, from the output folder.
    appeal: Option<String>,
}

worded! {
    /// What the table can be filtered by.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    enum Tag: Phrase(words) {
        Held => "filter-held",
        Passing => "filter-passing",
        Failing => "filter-failing",
        Late => "filter-late",
        Faulty => "filter-faulty",
        Noted => "filter-noted",
        Copy => "copies-heading",
        Unranked => "filter-unranked",
        Overridden => "filter-overridden",
    }
}

pub fn html(class: &MarkedClass, words: &Words) -> askama::Result<String> {
    let mut likenesses: HashMap<&str, String> = HashMap::new();
    for group in &class.copies.groups {
        for &member in &group.members {
            let id = &class.standings[member].assessed.submission.id;
            likenesses
                .entry(id)
                .or_insert_with(|| group.likeness.phrase(words));
        }
    }
    let mut rows = Vec::new();
    for standing in class.ranking() {
        let likeness = likenesses.remove(&*standing.assessed.submission.id);
        rows.push(row(class, standing, likeness, words));
    }
    let filters = counts(rows.iter().flat_map(|row| row.tags.iter().copied()));
    let handed_in = class.standings.iter().map(|standing| &standing.assessed);
    let handed_in = handed_in.filter(|assessed| assessed.submission.absence.is_none());
    let lists = Lists { class, words };
    let mut report = Report {
        class,
        words,
        rows,
        statuses: counts(handed_in.map(|assessed| assessed.status())),
        held: filters.get(&Tag::Held).copied().unwrap_or(0),
        urgent: lists.urgent(),
        records: Vec::from_iter(lists.changes().into_iter().chain(lists.of_worksheet())),
        spread: spread(class, words),
        charts: charts::of_class(class, words),
        close_calls: remarks::close_calls(class, words),
        copies: copies::lines(class, usize::MAX, words),
        filters,
        rubric: rubric_file::text(&class.rubric, words)
            + &remarks::scale_means(class, words)
                .map(|line| format!("\n# {line}\n"))
                .unwrap_or_default(),
        nonce: String::new(),
    };
    report.nonce = sha256_hex(report.render()?);
    report.render()
}

fn counts<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

fn spread(class: &MarkedClass, words: &Words) -> Option<Spread> {
    let rubric = &class.rubric;
    let mut marks: Vec<f64> = class.standings.iter().filter_map(|one| one.mark).collect();
    marks.sort_by(f64::total_cmp);
    let last = marks.len().checked_sub(1)?;
    // As a spreadsheet's QUARTILE has it.
    let quantile = |share: f64| {
        let at = share * last as f64;
        let below = marks[at.floor() as usize];
        let above = marks[at.ceil() as usize];
        words.number(rubric.round(below + (above - below) * at.fract()))
    };
    let passing = marks.iter().filter(|&&mark| mark >= rubric.pass_mark());
    Some(Spread {
        median: quantile(0.5),
        quartiles: format!("{}–{}", quantile(0.25), quantile(0.75)),
        passing: words.percent(passing.count() as f64 / marks.len() as f64, 0),
    })
}

fn row<'a>(
    class: &MarkedClass,
    standing: &'a Standing,
    likeness: Option<String>,
    words: &Words,
) -> Row<'a> {
    let assessed = &standing.assessed;
    let submission = &assessed.submission;
    let notes = remarks::notes(class, standing, words);
    let has_passed = standing.mark.map(|mark| mark >= class.rubric.pass_mark());
    let tags = [
        (Tag::Held, has_passed.is_none()),
        (Tag::Passing, has_passed == Some(true)),
        (Tag::Failing, has_passed == Some(false)),
        (Tag::Late, submission.late),
        (Tag::Faulty, assessed.status() != Status::Completed),
        (Tag::Noted, !notes.is_empty()),
        (Tag::Copy, likeness.is_some()),
        (
            Tag::Unranked,
            standing.place.is_none() && has_passed.is_some(),
        ),
        (Tag::Overridden, standing.override_reason.is_some()),
    ];
    let rerun = Rerun {
        game: class
            .rubric
            .game
            .custom()
            .map(|game| game.private_file_name()),
        ..Rerun::under(&class.rubric)
    };
    let appeal = |hash: &String| {
        let module = Storage::module_path(hash);
        let index = assessed.tally.match_to_watch();
        let path = class.manifest.path_of_match(index);
        let to_see = match &path {
            Some(path) => ToSee::Kept { path },
            None => ToSee::OfSeed {
                seed: class.matches.seed().unwrap_or_default(),
                index,
                count: class.matches.count(),
            },
        };
        rerun.command(class.rubric.game, &module, to_see)
    };
    Row {
        standing,
        name: label(standing),
        figures: Figures::of(class, standing, words),
        arithmetic: arithmetic::line(class, standing, words),
        reason: remarks::reason(class, standing, words),
        warnings: notes
            .into_iter()
            .map(|note| note.text)
            .chain(likeness)
            .collect(),
        tags: Vec::from_iter(tags.into_iter().filter_map(|(tag, has)| has.then_some(tag))),
        unused: escape::line(&escape::shorten(&submission.unused.join(", "), 2000)),
        feedback: feedback_path(class, standing),
        appeal: submission.module.as_ref().ok().map(appeal),
    }
}
