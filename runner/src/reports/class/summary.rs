//! What `grade` and `merge` say on the terminal.

use super::publish::{GRADEBOOK, LEADERBOARD, REPORT, UPLOAD};
use super::sources::SOURCES;
use super::student::label;
use super::upload::FEEDBACK_ZIP;
use super::{copies, remarks};
use crate::basics::escape;
use crate::course::worksheet::Filled;
use crate::course::{MarkChange, MarkedClass, OutputFolder, Standing};
use crate::reports::columns::{paragraph, table};
use crate::reports::language::{Phrase, Words, say};

const TOP: usize = 10;

pub fn text(class: &MarkedClass, words: &Words) -> String {
    let heading = say!(
        words,
        "summary-heading",
        submissions = class.submissions(),
        layout = remarks::layout(class, words),
        matches = remarks::matches(class, class.exam.count(), words),
    );
    let mut paragraphs = vec![heading + "\n", top_of_ranking(class, words)];
    paragraphs.extend(things_to_look_at(class, words));
    if let Some(changes) = &class.changes {
        let lines = changes
            .iter()
            .map(|change| change_line(change, class, words));
        let unchanged = || say!(words, "summary-no-change") + "\n";
        paragraphs.push(section(say!(words, "summary-changed"), lines).unwrap_or_else(unchanged));
    }
    paragraphs.extend(
        class
            .upload
            .iter()
            .flat_map(|filled| upload_sections(filled, words)),
    );
    paragraphs.push(files_written(class, words));
    paragraphs.join("\n")
}

fn top_of_ranking(class: &MarkedClass, words: &Words) -> String {
    let ranked: Vec<&Standing> = class
        .ranking()
        .filter(|standing| standing.assessed.has_result())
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
            standing.assessed.status().to_string(),
            remarks::mean(class, standing, words),
            mark(standing.mark, words),
        ]
    });
    let mut lines = vec![table(header, rows, 3)];
    if ranked.len() > TOP {
        lines.push(say!(words, "summary-more", count = ranked.len() - TOP));
    }
    lines.extend(class.par.map(|_| say!(words, "par-meaning")));
    paragraph(lines)
}

fn things_to_look_at(class: &MarkedClass, words: &Words) -> Vec<String> {
    let mut held = Vec::new();
    let mut notes = Vec::new();
    let mut unused = Vec::new();
    for standing in &class.standings {
        let about = |text: &str| format!("{}: {text}", label(standing));
        if standing.mark.is_none() {
            held.push(about(
                &remarks::reason(class, standing, words).unwrap_or_default(),
            ));
        }
        notes.extend(
            remarks::notes(class, standing, words)
                .iter()
                .map(|note| about(&note.text)),
        );
        let files = &standing.assessed.submission.unused;
        if !files.is_empty() {
            unused.push(about(&escape::shorten(&files.join(", "), 200)));
        }
    }
    let sections = [
        section(say!(words, "summary-review"), held),
        section(say!(words, "summary-notes"), notes),
        section(say!(words, "summary-unused"), unused),
        section(
            say!(words, "close-calls"),
            remarks::close_calls(class, words),
        ),
        section(
            say!(words, "copies-heading"),
            copies::lines(class, TOP, words),
        ),
    ];
    sections.into_iter().flatten().collect()
}

fn upload_sections(filled: &Filled, words: &Words) -> Vec<String> {
    let sections = [
        section(
            say!(words, "summary-only-in-worksheet"),
            filled.only_in_worksheet.iter().map(|who| who.phrase(words)),
        ),
        section(
            say!(words, "summary-only-submitted"),
            filled.only_submitted.iter().map(|who| who.phrase(words)),
        ),
        section(
            say!(words, "summary-before-upload"),
            filled.warnings.iter().map(|warning| warning.phrase(words)),
        ),
    ];
    sections.into_iter().flatten().collect()
}

fn files_written(class: &MarkedClass, words: &Words) -> String {
    let path_of = |name| escape::line(&class.folder.path(name).to_string_lossy());
    let upload = class.upload.as_ref().map(|filled| {
        say!(
            words,
            "summary-upload",
            marks = filled.marks(),
            path = path_of(UPLOAD)
        )
    });
    let goes_stale = class.upload.as_ref().is_some_and(Filled::goes_stale);
    let caution = goes_stale.then(|| say!(words, "summary-upload-once"));
    let mut standings = class.standings.iter();
    let zip = standings
        .any(|standing| class.feedback_folder(standing).is_some())
        .then(|| say!(words, "summary-feedback-zip", path = path_of(FEEDBACK_ZIP)));
    let mut prints = class
        .standings
        .iter()
        .map(|one| &one.assessed.submission.prints);
    let sources = prints
        .any(|prints| prints.source.is_some())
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

/// `None` if there are no lines.
fn section(title: String, lines: impl IntoIterator<Item = String>) -> Option<String> {
    let body = paragraph(
        lines
            .into_iter()
            .map(|line| format!("  {}", escape::line(&line))),
    );
    (!body.is_empty()).then(|| format!("{title}:\n{body}"))
}

fn mark(mark: Option<f64>, words: &Words) -> String {
    mark.map_or_else(|| say!(words, "summary-no-mark"), |mark| words.number(mark))
}

fn change_line(change: &MarkChange, class: &MarkedClass, words: &Words) -> String {
    let to_current = |index: usize, was: String| {
        let standing = &class.standings[index];
        format!(
            "{}: {was} -> {}",
            label(standing),
            mark(standing.mark, words)
        )
    };
    match change {
        MarkChange::New { index } => to_current(*index, say!(words, "summary-new")),
        MarkChange::Changed { index, was } => to_current(*index, mark(*was, words)),
        MarkChange::Gone { id, was } => {
            format!(
                "{}: {} -> {}",
                escape::name(id),
                mark(*was, words),
                say!(words, "summary-gone")
            )
        }
    }
}
