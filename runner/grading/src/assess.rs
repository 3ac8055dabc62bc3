//! From what each student handed in to how it played. Nothing here depends on
//! the rest of the class, so shares of a class can be assessed apart.

use crate::nameless::Nameless;
use crate::output::Storage;
use crate::review::{Hold, Problem, Review};
use crate::submissions::Submission;
use crate::systems::Layout;
use crate::worksheet::Absentee;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use sweepbox_basics::{Result, StoredError};
use sweepbox_engine::checks::Finding;
use sweepbox_engine::faults::{CodeMistake, Fault, MistakeAt, Overflowing, Status};
use sweepbox_engine::hosts::wasm;
use sweepbox_engine::matches::Code;
use sweepbox_trials::statistics::{self, Verdict};
use sweepbox_trials::{Batch, FirstFault, Tally};

/// A search that stops by its fuel gets a little further under another compiler.
const COMPILERS_GAP: f64 = 0.02;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub layout: Layout,
    pub entries: Vec<Assessed>,
    /// Of the whole class, as far as its download tells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absentees: Vec<Absentee>,
    /// Those of the whole class that stand in the ranks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nameless: Vec<Nameless>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Assessed {
    #[serde(rename = "entry")]
    pub submission: Submission,
    pub tally: Tally,
    /// Whether the runner, not the strategy, is why there is no result.
    pub runner_failed: bool,
    /// How it failed. Shard 1 may say so in the tally's fault instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    runner_error: Option<StoredError>,
    /// The mean of what the source builds, if that moves unlike the module beside it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    other_mean_of_source: Option<f64>,
    /// Whether that mean differs by more than luck. Shard 1 may not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source_scores_otherwise: Option<bool>,
    #[serde(skip)]
    pub review: Review,
}

/// How source differs from the module that was handed in with it.
pub enum SourceMismatch<'a> {
    NotBuilt(&'a Problem),
    PlaysOtherwise { mean: f64 },
}

/// Why a submission did not complete every match.
pub enum Setback<'a> {
    NothingToPlay(&'a Problem),
    RunnerFailed(&'a StoredError),
    Fault(&'a FirstFault),
}

/// The entries that have no result, through no doing of their own.
#[derive(Default)]
pub struct Unplayed {
    pub by_the_machine: usize,
    /// The first failure of a custom game's referee.
    pub by_the_referee: Option<StoredError>,
}

impl Unplayed {
    pub(crate) fn among<'a>(entries: impl IntoIterator<Item = &'a Assessed>) -> Self {
        let mut unplayed = Self::default();
        for entry in entries.into_iter().filter(|entry| entry.runner_failed) {
            match entry.referee_failure() {
                Some(error) => drop(unplayed.by_the_referee.get_or_insert_with(|| error.clone())),
                None => unplayed.by_the_machine += 1,
            }
        }
        unplayed
    }
}

impl Assessed {
    /// Nothing else but the machine can stop a match and leave no result.
    pub fn referee_failure(&self) -> Option<&StoredError> {
        self.runner_error
            .as_ref()
            .filter(|error| !error.is_of_the_machine())
    }

    /// It scores 0 in each of the `matches`.
    pub fn unplayed(submission: Submission, matches: usize) -> Self {
        Self {
            submission,
            tally: Tally::unplayed(matches),
            runner_failed: false,
            runner_error: None,
            other_mean_of_source: None,
            source_scores_otherwise: None,
            review: Review::default(),
        }
    }

    pub fn setback(&self) -> Option<Setback<'_>> {
        match (&self.submission.module, &self.runner_error) {
            (Err(problem), _) => Some(Setback::NothingToPlay(problem)),
            (_, Some(error)) => Some(Setback::RunnerFailed(error)),
            _ => self.tally.first_fault.as_ref().map(Setback::Fault),
        }
    }

    pub fn source_mismatch(&self) -> Option<SourceMismatch<'_>> {
        match self.submission.source_module.as_ref()? {
            Err(problem) => Some(SourceMismatch::NotBuilt(problem)),
            Ok(_) => Some(SourceMismatch::PlaysOtherwise {
                mean: self.other_mean_of_source?,
            }),
        }
    }

    /// The mean of the source, if the module beside it is not what that builds.
    pub fn unlike_mean_of_source(&self) -> Option<f64> {
        /// So wide a gap is no luck, even on too few matches for a test.
        const PLAIN_GAP: f64 = 0.25;
        let mean = self.other_mean_of_source?;
        let gap = share_apart(mean, self.tally.mean());
        let is_beyond_luck = self.source_scores_otherwise.unwrap_or(gap > COMPILERS_GAP);
        (is_beyond_luck || gap > PLAIN_GAP).then_some(mean)
    }

    pub fn status(&self) -> Status {
        match self.setback() {
            Some(Setback::NothingToPlay(problem)) => problem.status(),
            Some(Setback::RunnerFailed(_)) => Status::Rejected,
            _ => self.tally.status(),
        }
    }

    /// Whether it has a module that the sandbox accepted.
    pub fn was_played(&self) -> bool {
        self.submission.module.is_ok() && self.status() != Status::Rejected
    }

    /// Whether the scores say anything about the student's work. The zeros of
    /// an empty file do, and those of a choice between two modules do not.
    pub fn has_result(&self) -> bool {
        let is_undecided = |problem: &Problem| {
            problem.needs_review && !(self.review.is_accepted && problem.may_score_zero())
        };
        !self.runner_failed && !self.submission.module.as_ref().is_err_and(is_undecided)
    }

    /// Whether only a person can give the mark.
    pub fn needs_review(&self) -> bool {
        self.is_in_doubt() || self.review.has_open_criteria()
    }

    /// Whether it needs review for more than its open criteria.
    pub fn is_in_doubt(&self) -> bool {
        if self.review.is_accepted && self.can_be_accepted() {
            return false;
        }
        !self.has_result()
            || self.tally.timeouts > 0
            || self.may_play_natively()
            || self
                .tally
                .first_fault
                .as_ref()
                .is_some_and(|first| first.incident.fault.is_for_another_board())
            || self.submission.hold.is_some()
            || self.review.doubts().next().is_some()
    }

    /// Whether accepting it ends every doubt. A failure of the machine leaves no mark to give.
    pub fn can_be_accepted(&self) -> bool {
        let problem = self.submission.module.as_ref().err();
        !self.runner_failed
            && problem.is_none_or(Problem::may_score_zero)
            && self.review.doubts().all(Hold::can_be_accepted)
    }

    /// Whether source that was built here may have been stopped by what differs in
    /// the sandbox. The student may never have seen that happen.
    pub fn may_play_natively(&self) -> bool {
        let first = self.tally.first_fault.as_ref();
        let is_the_sandboxs =
            |fault: &Fault| fault.blames_the_sandbox() || self.overflow().is_some();
        self.submission.compiler.is_some()
            && first.is_some_and(|first| is_the_sandboxs(&first.incident.fault))
    }

    /// A `long` has 64 bits on most students' own machines, and 32 in the sandbox.
    pub fn overflow(&self) -> Option<&Finding> {
        let is_overflow = |finding: &&Finding| {
            matches!(
                finding,
                Finding::InCode(MistakeAt {
                    mistake: CodeMistake::Overflow {
                        of: Overflowing::Long | Overflowing::Shift { .. }
                    },
                    ..
                })
            )
        };
        let coaching = self.submission.coaching.as_ref();
        let built_here = coaching.filter(|_| self.submission.compiler.is_some())?;
        let mut findings = built_here.findings.iter().map(|found| &found.finding);
        findings.find(is_overflow)
    }
}

/// The gap between two means, as a share of the larger.
fn share_apart(first: f64, second: f64) -> f64 {
    (first - second).abs() / first.max(second).max(f64::MIN_POSITIVE)
}

/// Whether source scores otherwise than the module beside it, beyond luck.
fn scores_otherwise(of_source: &Tally, of_module: &Tally, both_watch_fuel: bool) -> bool {
    let is_the_compilers =
        both_watch_fuel && share_apart(of_source.mean(), of_module.mean()) <= COMPILERS_GAP;
    let gap = statistics::paired(&of_source.scores, &of_module.scores);
    gap.verdict != Verdict::TooClose && !is_the_compilers
}

/// A module that several handed in is played once.
pub fn assess(
    submissions: Vec<Submission>,
    storage: &Storage,
    batch: &Batch<'_>,
) -> Result<Vec<Assessed>> {
    let distinct: BTreeSet<String> = submissions
        .iter()
        .flat_map(|one| [&one.module].into_iter().chain(&one.source_module))
        .filter_map(|module| module.clone().ok())
        .collect();
    let hashes = Vec::from_iter(distinct);
    let results = batch.play(hashes.len(), |index| {
        storage.module(&hashes[index]).map(Code::module)
    })?;
    let result_of: BTreeMap<String, _> = hashes.into_iter().zip(results).collect();

    let watches_fuel = |hash: &str| {
        storage
            .module(hash)
            .map(|it| wasm::imports(&it, "fuel_left"))
    };
    let assessed = submissions.into_iter().map(|submission| {
        let result = submission.module.as_ref().map(|hash| &result_of[hash]).ok();
        let mut assessed = Assessed::unplayed(submission, batch.matches.count());
        match result {
            Some(Ok(tally)) => assessed.tally = tally.clone(),
            Some(Err(error)) => assessed.runner_error = Some(StoredError::of(error.clone())),
            None => {}
        }
        assessed.runner_failed = assessed.runner_error.is_some();
        if let Some(Ok(hash)) = &assessed.submission.source_module
            && let Ok(module) = &assessed.submission.module
            && let Ok(of_source) = &result_of[hash]
            && !assessed.runner_failed
            // A timeout cuts a match short wherever the machine happened to be.
            && assessed.tally.timeouts + of_source.timeouts == 0
            && assessed.tally.moves != of_source.moves
        {
            assessed.other_mean_of_source = Some(of_source.mean());
            let both_watch_fuel = watches_fuel(hash)? && watches_fuel(module)?;
            assessed.source_scores_otherwise = Some(scores_otherwise(
                of_source,
                &assessed.tally,
                both_watch_fuel,
            ));
        }
        Ok(assessed)
    });
    assessed.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::review::Reason;

    #[test]
    fn where_a_shard_has_only_the_two_means_their_gap_decides() {
        let nothing = Err(Problem::of_the_student(Reason::NothingHandedIn));
        let mut entry = Assessed::unplayed(Submission::new("1", "Ana", nothing), 1);
        entry.tally.scores = vec![4000];
        for (of_source, is_unlike) in [(4040.0, false), (4400.0, true)] {
            entry.other_mean_of_source = Some(of_source);
            assert_eq!(entry.unlike_mean_of_source().is_some(), is_unlike);
        }
    }
}
