//! The ranking on the leaderboard's matches.

use super::adjustments::{self, Decision};
use super::parties::{self, Party};
use super::people::{Person, PersonNumber};
use super::submissions::{self, Submission, SubmissionId};
use crate::course::assignment::Assignment;
use anyhow::Result;
use rusqlite::Connection;
use std::cmp::Reverse;
use sweepbox_trials::statistics::{self, Verdict};

/// One party's.
pub struct Entry {
    /// One more than the number of higher totals.
    pub rank: usize,
    pub members: Vec<PersonNumber>,
    pub name: String,
    pub pseudonym: String,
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

    pub fn shown_as(&self, shows_names: bool) -> &str {
        if shows_names {
            &self.name
        } else {
            &self.pseudonym
        }
    }
}

/// The best first. Each party is there with the submission that counts, if it has
/// played these matches, and otherwise with the latest that has.
pub fn read(db: &Connection, assignment: &Assignment) -> Result<Vec<Entry>> {
    let rules = assignment.rules();
    let decisions = adjustments::of_all(db, assignment.number)?;
    let is_unranked = |one: &Person| {
        decisions
            .get(&one.number)
            .is_some_and(Decision::is_unranked)
    };

    let mut entries = Vec::new();
    for party in parties::all(db, assignment.number)? {
        if !party.people().all(is_unranked)
            && let Some(shown) = shown_for(db, &rules.key, &party)?
            && let Some(scores) = shown.outcome.and_then(|outcome| outcome.scores)
        {
            entries.push(Entry {
                rank: 0,
                members: party.people().map(|person| person.number).collect(),
                name: party.name().into(),
                pseudonym: assignment.pseudonym_of(&party),
                submission: shown.id,
                counts: party.counting == Some(shown.id),
                scores,
            });
        }
    }
    // Ties that were left in the order of real names would give pseudonyms away.
    let total = |entry: &Entry| statistics::total(&entry.scores);
    entries.sort_by_cached_key(|entry| (Reverse(total(entry)), entry.pseudonym.clone()));
    let mut rank = 1;
    for tied in entries.chunk_by_mut(|a, b| total(a) == total(b)) {
        tied.iter_mut().for_each(|entry| entry.rank = rank);
        rank += tied.len();
    }
    Ok(entries)
}

fn shown_for(db: &Connection, key: &str, party: &Party) -> Result<Option<Submission>> {
    match submissions::counting(db, key, party)? {
        None => Ok(None),
        Some(one) if one.is_scored && one.outcome.as_ref().is_some_and(|it| it.was_played) => {
            Ok(Some(one))
        }
        Some(_) => submissions::last_scored(db, key, party),
    }
}
