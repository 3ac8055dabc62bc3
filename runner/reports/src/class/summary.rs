//! What `grade` and `merge` say on the terminal.

use super::attention::{List, Lists};
use super::publish::{GRADEBOOK, LEADERBOARD, REPORT, UPLOAD};
use super::remarks;
use super::sources::SOURCES;
use super::student::label;
use super::upload::FEEDBACK_ZIP;
use crate::columns::table;
use sweepbox_basics::{Words, escape, paragraph, say};
use sweepbox_grading::worksheet::Filled;
use sweepbox_grading::{MarkedClass, OutputFolder, Standing};

/// How many lines are given of the ranking and of the changes.
const TOP: usize = 10;
/// The same, of any other list.
const FEW: usize = 5;

/// What needs a person comes first. Its length does not grow with the class.
pub fn text(class: &MarkedClass, words: &Words) -> String {
    let lists = Lists { class, words };
    let urgent = lists.held().into_iter().chain(lists.urgent());
    let mut paragraphs = Vec::from_iter(urgent.map(|list| start_of(list, FEW, words)));
    if paragraphs.is_empty() {
        paragraphs.push(say!(words, "summary-nothing-needed") + "\n");
    }
    let heading = say!(
        words,
        "summary-heading",
        submissions = class.submissions(),
        layout = remarks::layout(class, words),
        matches = remarks::matches(class, class.matches.count(), words),
    );
    paragraphs.push(heading + "\n");
    paragraphs.extend(top_of_ranking(class, words));
    let others = lists.remarks().into_iter().chain(lists.of_worksheet());
    paragraphs.extend(others.map(|list| whole_or_counted(list, words)));
    match lists.changes() {
        Some(changes) => paragraphs.push(start_of(changes, TOP, words)),
        None if class.changes.is_some() => paragraphs.push(say!(words, "summary-no-change") + "\n"),
        None => {}
    }
    if !words.is_for_browser() {
        paragraphs.push(files_written(class, words));
    }
    paragraphs.join("\n")
}

fn whole_or_counted(list: List, words: &Words) -> String {
    let count = list.lines.len();
    if count > FEW {
        return say!(words, "summary-in-report", title = list.title, count) + "\n";
    }
    start_of(list, FEW, words)
}

fn start_of(List { title, mut lines }: List, most: usize, words: &Words) -> String {
    // One more line takes no more room than saying that there is one.
    if lines.len() > most + 1 {
        let count = lines.split_off(most).len();
        lines.push(say!(words, "summary-more-in-report", count));
    }
    let body = paragraph(lines.iter().map(|line| format!("  {line}")));
    format!("{title}:\n{body}")
}

/// `None` if nobody has a mark.
fn top_of_ranking(class: &MarkedClass, words: &Words) -> Option<String> {
    let ranked: Vec<&Standing> = class
        .ranking()
        .filter(|standing| standing.assessed.has_result() && standing.mark.is_some())
        .collect();
    let header = vec![
        say!(words, "column-rank"),
        say!(words, "column-submission"),
        say!(words, "column-status"),
        remarks::score_heading(class, words),
        say!(words, "column-mark"),
    ];
    let rows = ranked.iter().take(TOP).map(|standing| {
        vec![
            standing.rank().map_or("-".into(), |rank| rank.to_string()),
            escape::shorten(&label(standing), 40),
            standing.assessed.status().shown(words),
            remarks::mean(class, standing, words),
            remarks::mark(standing.mark, words),
        ]
    });
    let mut lines = vec![table(header, rows, 3)];
    if ranked.len() > TOP {
        lines.push(say!(words, "summary-more", count = ranked.len() - TOP));
    }
    lines.extend(class.par.map(|_| say!(words, "par-meaning")));
    (!ranked.is_empty()).then(|| paragraph(lines))
}

fn files_written(class: &MarkedClass, words: &Words) -> String {
    let path_of = |name| escape::line(&class.folder.path(name).to_string_lossy());
    let upload = class.upload.as_ref().map(|filled| {
        let marks = filled.marks();
        let path = path_of(UPLOAD);
        say!(words, "summary-upload", marks, path)
    });
    let goes_stale = class.upload.as_ref().is_some_and(Filled::goes_stale);
    let caution = goes_stale.then(|| say!(words, "summary-upload-once"));
    let mut standings = class.standings.iter();
    let zip = standings
        .any(|standing| class.feedback_folder(standing).is_some())
        .then(|| say!(words, "summary-feedback-zip", path = path_of(FEEDBACK_ZIP)));
    let mut fingerprints = class
        .standings
        .iter()
        .map(|one| &one.assessed.submission.fingerprints);
    let sources = fingerprints
        .any(|fingerprints| fingerprints.source.is_some())
        .then(|| say!(words, "summary-sources", path = path_of(SOURCES)));
    paragraph(
        upload
            .into_iter()
            .chain(caution)
            .chain(zip)
            .chain(sources)
            .chain([
                say!(words, "summary-gradebook", path = path_of(GRADEBOOK)),
                say!(words, "summary-report", path = path_of(REPORT)),
                say!(words, "summary-leaderboard", path = path_of(LEADERBOARD)),
                say!(
                    words,
                    "summary-feedback",
                    path = path_of(OutputFolder::FEEDBACK)
                ),
            ]),
    )
}
