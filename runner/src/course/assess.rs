//! From what each student handed in to how it played. Nothing here depends on
//! the rest of the class, so shares of a class can be assessed apart.

use super::output::Storage;
use super::review::Problem;
use super::submissions::Submission;
use super::systems::Layout;
use super::worksheet::Absentee;
use crate::errors::{Error, Result};
use crate::faults::{Clue, Status};
use crate::matches::Code;
use crate::trials::{Batch, FirstFault, Tally};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub layout: Layout,
    pub entries: Vec<Assessed>,
    /// Of the whole class, as far as its download tells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absentees: Vec<Absentee>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Assessed {
    #[serde(rename = "entry")]
    pub submission: Submission,
    pub tally: Tally,
    /// Whether the runner, not the strategy, is why there is no result.
    pub runner_failed: bool,
    /// How it failed. The first release's shards say so in the tally's fault instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    runner_error: Option<Error>,
    /// The mean of what the source builds, if that moves unlike the module beside it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    other_mean_of_source: Option<f64>,
}

/// How source differs from the module that was handed in with it.
pub enum SourceMismatch<'a> {
    NotBuilt(&'a Problem),
    PlaysOtherwise { mean: f64 },
}

/// Why a submission did not complete every match.
pub enum Setback<'a> {
    NothingToPlay(&'a Problem),
    RunnerFailed(&'a Error),
    Fault(&'a FirstFault),
}

impl Assessed {
    /// It scores 0 in each of the `matches`.
    pub fn unplayed(submission: Submission, matches: usize) -> Self {
        Self {
            submission,
            tally: Tally::unplayed(matches),
            runner_failed: false,
            runner_error: None,
            other_mean_of_source: None,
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
        let is_undecided = self
            .submission
            .module
            .as_ref()
            .is_err_and(|problem| problem.needs_review);
        !self.runner_failed && !is_undecided
    }

    /// Whether only a person can give the mark.
    pub fn needs_review(&self) -> bool {
        !self.has_result()
            || self.tally.timeouts > 0
            || self.may_play_natively()
            || self.submission.doubt.is_some()
    }

    /// Whether source that was built here was stopped by what only the sandbox
    /// lacks. The student may never have seen that happen.
    pub fn may_play_natively(&self) -> bool {
        let first = self.tally.first_fault.as_ref();
        let clue = first.and_then(|first| first.incident.fault.clue);
        self.submission.compiler.is_some() && clue.is_some_and(Clue::blames_the_sandbox)
    }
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

    let assessed = submissions.into_iter().map(|submission| {
        let result = submission.module.as_ref().map(|hash| &result_of[hash]).ok();
        let mut assessed = Assessed::unplayed(submission, batch.matches.count());
        match result {
            Some(Ok(tally)) => assessed.tally = tally.clone(),
            Some(Err(error)) => assessed.runner_error = Some(error.clone()),
            None => {}
        }
        assessed.runner_failed = assessed.runner_error.is_some();
        if let Some(Ok(hash)) = &assessed.submission.source_module
            && let Ok(of_source) = &result_of[hash]
            && !assessed.runner_failed
            // A timeout cuts a match short wherever the machine happened to be.
            && assessed.tally.timeouts + of_source.timeouts == 0
            && assessed.tally.moves != of_source.moves
        {
            assessed.other_mean_of_source = Some(of_source.mean());
        }
        assessed
    });
    Ok(assessed.collect())
}
