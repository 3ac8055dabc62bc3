//! The ranking on the leaderboard's matches.

use super::adjustments::{self, Decision};
use super::people::{self, PersonNumber};
use super::submissions::{NO_KEY, SubmissionId};
use super::{settings, submissions};
use anyhow::Result;
use rusqlite::Connection;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use sweepbox_trials::statistics::{self, Verdict};

pub struct Entry {
    /// One more than the number of higher totals.
    pub rank: usize,
    pub person: PersonNumber,
    /// What classmates see: a pseudonym, unless the course shows names.
    pub shown_as: String,
    pub name: String,
    pub submission: SubmissionId,
    /// Whether that is the one that will be graded.
    pub counts: bool,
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

/// The best first. Each student is there with the submission that counts, if it has
/// played these matches, and otherwise with the latest that has.
pub fn read(db: &Connection, key: &str) -> Result<Vec<Entry>> {
    const PLAYED: &str = "submissions AS own JOIN verdicts AS judged ON judged.submission = own.id
        WHERE own.is_scored AND NOT own.is_set_aside AND judged.was_played AND judged.judged_under = ?1";
    let shown = format!(
        "id IN (SELECT coalesce(
             (SELECT own.id FROM {PLAYED} AND own.id = counting.submission),
             (SELECT max(own.id) FROM {PLAYED} AND own.person = counting.person)) FROM counting)"
    );
    let shown = submissions::all_where(db, &shown, [key])?.into_iter();
    let mut shown = HashMap::<_, _>::from_iter(shown.map(|one| (one.person, one)));
    let counting = submissions::counting(db, NO_KEY)?.into_iter();
    let counting = HashSet::<_>::from_iter(counting.map(|one| one.id));
    let decisions = adjustments::of_all(db)?;
    shown.retain(|person, _| !decisions.get(person).is_some_and(Decision::is_unranked));

    let shows_names = settings::load(db)?.shows_names;
    let entries = people::students(db)?.into_iter().filter_map(|student| {
        let submission = shown.remove(&student.number)?;
        Some(Entry {
            rank: 0,
            person: student.number,
            submission: submission.id,
            counts: counting.contains(&submission.id),
            scores: submission.outcome?.scores?,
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
