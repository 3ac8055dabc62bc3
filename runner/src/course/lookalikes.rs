//! Finds submissions that make the very same moves on every fill.

use super::assess::Assessed;
use crate::errors::Result;
use crate::matches::{GameKind, Strategy};
use crate::trials::fill_set::FillSet;
use crate::trials::{Batch, MoveHashes};
use std::collections::HashMap;

#[derive(Default)]
pub struct Lookalikes {
    /// Indexes into the class's entries.
    pub members: Vec<usize>,
    /// The built-in strategy that moves so too, if any.
    pub built_in: Option<String>,
}

/// `batch` is the one that plays `fills`.
pub fn find(entries: &[Assessed], fills: &FillSet, batch: &Batch<'_>) -> Result<Vec<Lookalikes>> {
    let mut groups: HashMap<MoveHashes, Lookalikes> = HashMap::new();
    for (index, assessed) in entries.iter().enumerate() {
        if let Some(moves) = &assessed.tally.moves {
            groups.entry(moves.clone()).or_default().members.push(index);
        }
    }

    // A built-in plays every fill only if someone moves as it does on the first.
    let built_in = Strategy::built_in(GameKind::Robot).collect();
    let on_first_fill = moves_of(
        built_in,
        &Batch {
            matches: &fills.only_first(),
            ..*batch
        },
    )?;
    let followed = on_first_fill
        .into_iter()
        .filter(|(_, moves)| {
            groups
                .keys()
                .any(|theirs| theirs.first_match == moves.first_match)
        })
        .map(|(strategy, _)| strategy);
    for (strategy, moves) in moves_of(followed.collect(), batch)? {
        if let Some(group) = groups.get_mut(&moves) {
            group.built_in = Some(strategy.name);
        }
    }

    let mut groups: Vec<Lookalikes> = groups.into_values().collect();
    groups.retain(|group| group.members.len() > 1 || group.built_in.is_some());
    groups.sort_by_key(|group| group.members[0]);
    Ok(groups)
}

/// Leaves out a strategy that made no move, or could not be played.
fn moves_of(strategies: Vec<Strategy>, batch: &Batch<'_>) -> Result<Vec<(Strategy, MoveHashes)>> {
    let results = batch.play_strategies(&strategies)?;
    let pairs = strategies.into_iter().zip(results);
    Ok(pairs
        .filter_map(|(strategy, tally)| Some((strategy, tally.ok()?.moves?)))
        .collect())
}
