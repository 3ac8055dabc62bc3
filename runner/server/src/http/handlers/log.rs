//! Who changed what, and when.

use crate::course::LogEntry;
use crate::course::schedule::Schedule;
use crate::http::frame::{Frame, shown_name};
use crate::http::reply::{self, Reply};
use crate::http::request::Query;
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Phrase, Words, say};

const ON_A_PAGE: u32 = 200;

#[derive(Template)]
#[template(path = "log.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    entries: Vec<LogEntry>,
    /// Where the page of older ones starts, if there may be any.
    older: Option<i64>,
}

pub fn who(entry: &LogEntry, words: &Words) -> String {
    match &entry.by {
        Some(name) => shown_name(name, words),
        None => say!(words, "log-in-the-folder"),
    }
}

/// Such as `main · Ana López · Submission 7: set it aside`.
pub fn what(entry: &LogEntry, words: &Words) -> String {
    let subjects = [
        entry.assignment.clone(),
        entry.about.as_ref().map(|name| shown_name(name, words)),
        entry
            .submission
            .map(|id| say!(words, "submission-title", id)),
    ];
    let subjects = Vec::from_iter(subjects.into_iter().flatten());
    let deed = entry.deed.phrase(words);
    if subjects.is_empty() {
        return deed;
    }
    format!("{}: {deed}", subjects.join(" · "))
}

#[derive(Deserialize)]
pub struct WhichPage {
    before: Option<i64>,
}

pub async fn page(visit: Visit, Query(query): Query<WhichPage>) -> Reply {
    let entries = visit.course().log_entries(query.before, ON_A_PAGE)?;
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        schedule: visit.assignment.settings().schedule.clone(),
        older: entries.get(ON_A_PAGE as usize - 1).map(|last| last.number),
        entries,
    })
}
