//! The ranking on the leaderboard's matches.

use super::people::{self, PersonNumber};
use super::{settings, submissions};
use anyhow::Result;
use rusqlite::Connection;
use std::cmp::Reverse;
use std::collections::HashMap;
use sweepbox_trials::statistics::{self, Verdict};

pub struct Entry {
    /// One more than the number of higher totals.
    pub rank: usize,
    pub person: PersonNumber,
    /// What classmates see: a pseudonym, unless the course shows names.
    pub shown_as: String,
    pub name: String,
    scores: Vec<u32>,
}

impl Entry {
    pub fn mean(&self) -> f64 {
        statistics::mean(&self.scores)
    }

    /// Whether the gap to `other` may be only luck.
    pub fn is_close_to(&self, other: &Self) -> bool {
        statistics::paired(&self.scores, &other.scores).verdict == Verdict::TooClose
    }
}

/// The best first. Each student is there with the submission that they chose, if it
/// played these matches, and otherwise with the latest that did.
pub fn read(db: &Connection, key: &str) -> Result<Vec<Entry>> {
    let shown = "id IN (SELECT (
        SELECT own.id FROM submissions AS own JOIN verdicts AS judged ON judged.submission = own.id
        WHERE own.person = people.number AND own.is_scored AND judged.was_played AND judged.judged_under = ?1
        AND (own.id = people.chosen OR people.chosen IS NULL OR NOT EXISTS (
            SELECT 1 FROM submissions AS picked JOIN verdicts AS its ON its.submission = picked.id
            WHERE picked.id = people.chosen AND picked.is_scored AND its.was_played))
        ORDER BY own.id DESC LIMIT 1) FROM people)";
    let submissions = submissions::all_where(db, shown, [key])?.into_iter();
    let mut scores: HashMap<PersonNumber, Vec<u32>> = submissions
        .filter_map(|submission| Some((submission.person, submission.outcome?.scores?)))
        .collect();

    let shows_names = settings::load(db)?.shows_names;
    let entries = people::students(db)?.into_iter().filter_map(|student| {
        Some(Entry {
            rank: 0,
            person: student.number,
            scores: scores.remove(&student.number)?,
            shown_as: if shows_names {
                student.name.clone()
            } else {
                student.pseudonym
            },
            name: student.name,
        })
    });
    let mut entries: Vec<Entry> = entries.collect();
    // Ties that were left in the order of real names would give pseudonyms away.
    let total = |entry: &Entry| statistics::total(&entry.scores);
    entries.sort_by_cached_key(|entry| (Reverse(total(entry)), entry.shown_as.clone()));
    let mut rank = 1;
    for tied in entries.chunk_by_mut(|a, b| total(a) == total(b)) {
        tied.iter_mut().for_each(|entry| entry.rank = rank);
        rank += tied.len();
    }
    Ok(entries)
}
