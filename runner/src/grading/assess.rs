//! From what each student handed in to how it played. Nothing here depends on the rest of the class, so
//! shares of a class can be assessed apart.

use super::submissions::Submission;
use super::{Batch, Folder, Tally};
use crate::hosts::Fault;
use crate::matches::{Code, GameKind, Strategy};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// How the submissions were laid out: "Moodle", "by hand".
    pub layout: String,
    pub entries: Vec<Assessed>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Assessed {
    pub entry: Submission,
    pub tally: Tally,
    /// Whether the runner, not the strategy, is why there is no result.
    pub runner_failed: bool,
}

impl Assessed {
    /// Whether the scores say nothing about the student's work.
    pub fn is_unplayed(&self) -> bool {
        self.runner_failed
            || self
                .entry
                .module
                .as_ref()
                .is_err_and(|problem| problem.needs_review)
    }

    /// Whether only a person can give the mark.
    pub fn needs_review(&self) -> bool {
        self.is_unplayed() || self.tally.timeouts > 0
    }
}

/// A module that several handed in is played once. `on_start` is told how many are distinct.
pub fn assess(
    entries: Vec<Submission>,
    folder: &Folder,
    batch: &Batch<'_>,
    on_start: impl FnOnce(usize),
) -> Result<Vec<Assessed>> {
    let modules = Vec::from_iter(
        entries
            .iter()
            .filter_map(|entry| entry.module.clone().ok())
            .collect::<BTreeSet<_>>(),
    );
    on_start(modules.len());
    let tallies = batch.play(modules.len(), |index| {
        folder.module(&modules[index]).map(Code::module)
    })?;
    let assessed = entries.into_iter().map(|entry| {
        let refused = |fault| Tally::refused(fault, batch.fills.len());
        let (tally, runner_failed) = match entry
            .module
            .as_ref()
            .map(|hash| &tallies[modules.binary_search(hash).expect("it is listed")])
        {
            Ok(Ok(tally)) => (tally.clone(), false),
            Ok(Err(error)) => (
                refused(Fault::rejected(
                    format!("{error:#}"),
                    "grade again: what was played is kept",
                )),
                true,
            ),
            Err(problem) => (refused((*problem.fault).clone()), false),
        };
        Assessed {
            entry,
            tally,
            runner_failed,
        }
    });
    Ok(assessed.collect())
}

/// Entries that made the very same moves on every fill.
pub struct Lookalikes {
    /// Indexes into the entries.
    pub members: Vec<usize>,
    pub built_in: Option<String>,
}

pub fn lookalikes(entries: &[Assessed], batch: &Batch<'_>) -> Result<Vec<Lookalikes>> {
    let mut groups: HashMap<&[String; 2], Lookalikes> = HashMap::new();
    for (index, assessed) in entries.iter().enumerate() {
        if let Some(moves) = &assessed.tally.moves {
            groups
                .entry(moves)
                .or_insert(Lookalikes {
                    members: Vec::new(),
                    built_in: None,
                })
                .members
                .push(index);
        }
    }
    let moves_of = |strategies: &[Strategy], fills| -> Result<Vec<Option<[String; 2]>>> {
        let batch = Batch {
            fills,
            diagnose: false,
            progress: &|_, _| {},
            ..*batch
        };
        let tallies = batch.play(strategies.len(), |index| Ok(strategies[index].code.clone()))?;
        Ok(tallies.into_iter().map(|tally| tally.ok()?.moves).collect())
    };
    // A built-in plays every fill only if someone follows it through the first.
    let built_in: Vec<Strategy> = Strategy::built_in(GameKind::Robot).collect();
    let followed = moves_of(&built_in, &batch.fills[..1])?
        .into_iter()
        .zip(built_in)
        .filter_map(|(moves, strategy)| {
            moves
                .is_some_and(|moves| groups.keys().any(|other| other[0] == moves[0]))
                .then_some(strategy)
        });
    let followed: Vec<Strategy> = followed.collect();
    for (moves, strategy) in moves_of(&followed, batch.fills)?.into_iter().zip(followed) {
        if let Some((_, group)) = groups
            .iter_mut()
            .find(|(other, _)| Some(**other) == moves.as_ref())
        {
            group.built_in = Some(strategy.name);
        }
    }
    let mut groups: Vec<Lookalikes> = groups
        .into_values()
        .filter(|group| group.members.len() > 1 || group.built_in.is_some())
        .collect();
    groups.sort_by_key(|group| group.members[0]);
    Ok(groups)
}
