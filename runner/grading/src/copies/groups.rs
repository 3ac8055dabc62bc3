//! Sorts a class into groups of entries that are alike.

use super::shipped::{Resemblance, Shipped};
use crate::assess::Assessed;
use crate::baselines::Baseline;
use crate::teams::once_a_team;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;
use sweepbox_basics::worded;
use sweepbox_engine::games::GameKind;

pub struct Copies {
    /// The strongest signs first.
    pub groups: Vec<CopyGroup>,
    /// How many only move as a simple built-in or the starter does.
    pub like_a_simple_one: usize,
}

pub struct CopyGroup {
    pub likeness: Likeness,
    /// Indexes into the class's entries.
    pub members: Vec<usize>,
}

worded! {
    /// JSON gives each variant's name as `kind`.
    #[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Likeness: Phrase(words) {
        Shipped { of: String } => "copies-shipped",
        Starter => "copies-starter",
        IdenticalFiles => "copies-identical-files",
        /// Once names and comments are gone.
        IdenticalCode => "copies-identical-code",
        SameMoves => "copies-same-moves",
    }
}

pub fn find(entries: &[Assessed], baselines: &[Baseline], game: GameKind) -> Copies {
    let shipped = Shipped::new(game, baselines);
    let resemblances: Vec<_> = entries.iter().map(|one| shipped.resemblance(one)).collect();
    let mut grouping = Grouping {
        entries,
        groups: Vec::new(),
        groups_of: vec![Vec::new(); entries.len()],
    };
    let shipped_likeness = |index: usize| match resemblances[index].as_ref()? {
        Resemblance::CopyOf(name) => Some(Likeness::Shipped { of: name.clone() }),
        Resemblance::UntouchedStarter => Some(Likeness::Starter),
        Resemblance::MovesLikeASimpleOne => None,
    };
    for (likeness, members) in grouping.alike_in(shipped_likeness) {
        grouping.push(likeness, members);
    }

    let source = |index: usize| entries[index].submission.fingerprints.source.as_ref();
    // Two empty or broken files are no sign of anything.
    let played = |index: usize| Some(&entries[index]).filter(|entry| entry.was_played());
    let moves = |index: usize| entries[index].tally.moves.as_ref();
    grouping.add(Likeness::IdenticalFiles, |index| {
        Some(&source(index)?.texts)
    });
    grouping.add(Likeness::IdenticalFiles, |index| {
        let submission = &played(index)?.submission;
        let was_handed_in = submission.compiler.is_none();
        submission.module.as_ref().ok().filter(|_| was_handed_in)
    });
    // With its names gone, `row < col` is also `col < row`. The moves tell those apart.
    grouping.add(Likeness::IdenticalCode, |index| {
        Some((&source(index)?.shapes, moves(index)))
    });
    grouping.add(Likeness::IdenticalCode, |index| {
        played(index)?.submission.fingerprints.module_code.as_ref()
    });
    if game.facts().known_moves.is_some() {
        grouping.add(Likeness::SameMoves, |index| {
            moves(index).filter(|_| resemblances[index].is_none())
        });
    }

    let is_simple = |one: &&Resemblance| matches!(one, Resemblance::MovesLikeASimpleOne);
    Copies {
        groups: grouping.groups,
        like_a_simple_one: resemblances.iter().flatten().filter(is_simple).count(),
    }
}

struct Grouping<'a> {
    entries: &'a [Assessed],
    groups: Vec<CopyGroup>,
    /// For each entry, indexes into `groups`.
    groups_of: Vec<Vec<usize>>,
}

impl Grouping<'_> {
    /// The entries that have each key, the largest group first.
    fn alike_in<Key: Eq + Hash>(
        &self,
        key_of: impl Fn(usize) -> Option<Key>,
    ) -> Vec<(Key, Vec<usize>)> {
        let mut by_key: HashMap<Key, Vec<usize>> = HashMap::new();
        for index in 0..self.groups_of.len() {
            if let Some(key) = key_of(index) {
                by_key.entry(key).or_default().push(index);
            }
        }
        let mut groups = Vec::from_iter(by_key);
        groups.sort_by_key(|(_, members)| (Reverse(members.len()), members[0]));
        groups
    }

    /// Leaves out a group that a stronger sign has already put together, and one that is a team.
    fn add<Key: Eq + Hash>(&mut self, likeness: Likeness, key_of: impl Fn(usize) -> Option<Key>) {
        for (_, members) in self.alike_in(key_of) {
            let has_all = |group: &usize| {
                let mut members = members.iter();
                members.all(|&member| self.groups_of[member].contains(group))
            };
            let team_of = |&&member: &&usize| self.entries[member].submission.team.as_deref();
            let authors = once_a_team(&members, team_of).count();
            if authors > 1 && !self.groups_of[members[0]].iter().any(has_all) {
                self.push(likeness.clone(), members);
            }
        }
    }

    fn push(&mut self, likeness: Likeness, members: Vec<usize>) {
        for &member in &members {
            self.groups_of[member].push(self.groups.len());
        }
        self.groups.push(CopyGroup { likeness, members });
    }
}
