//! Finds submissions that make the very same moves on every fill.

use super::assess::Assessed;
use super::landmarks::Landmark;
use crate::trials::MoveHashes;
use std::collections::HashMap;

#[derive(Default)]
pub struct Lookalikes {
    /// Indexes into the class's entries.
    pub members: Vec<usize>,
    /// The built-in strategy that moves so too, if any.
    pub built_in: Option<String>,
}

pub fn find(entries: &[Assessed], landmarks: &[Landmark]) -> Vec<Lookalikes> {
    let mut groups: HashMap<MoveHashes, Lookalikes> = HashMap::new();
    for (index, assessed) in entries.iter().enumerate() {
        if let Some(moves) = &assessed.tally.moves {
            groups.entry(moves.clone()).or_default().members.push(index);
        }
    }

    for Landmark { name, tally } in landmarks {
        if let Some(group) = tally.moves.as_ref().and_then(|moves| groups.get_mut(moves)) {
            group.built_in = Some(name.clone());
        }
    }

    let mut groups: Vec<Lookalikes> = groups.into_values().collect();
    groups.retain(|group| group.members.len() > 1 || group.built_in.is_some());
    groups.sort_by_key(|group| group.members[0]);
    groups
}
