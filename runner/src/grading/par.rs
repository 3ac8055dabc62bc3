//! Par for a set of fills, which takes most of a second each.

use crate::basics::{files, threads};
use crate::games::robot::{Fill, par_moves};
use crate::matches::robot::game_after;
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

/// With the moves that reach it. The ordinary rules say what those score, not the search.
pub fn of_fill(fill: &Fill, effort: usize) -> (u32, Vec<i32>) {
    let moves = par_moves(fill, effort);
    (game_after(fill, &moves).score, moves)
}

/// The sum over `fills`. Scores are kept in `store`, if given, under the fills' hashes.
pub fn total(
    fills: &[Fill],
    jobs: usize,
    store: Option<(&Path, &[String])>,
    progress: impl Fn(bool) + Sync,
) -> Result<u64> {
    let known = store
        .and_then(|(path, _)| {
            super::read_json::<BTreeMap<String, u32>>(path)
                .ok()
                .flatten()
        })
        .unwrap_or_default();
    let (unclaimed, scores) = (Mutex::new(0..fills.len()), Mutex::new(vec![0; fills.len()]));
    threads::together(jobs.min(fills.len()), || {
        for index in std::iter::from_fn(|| unclaimed.lock().expect("no holder panics").next()) {
            let stored = store.and_then(|(_, hashes)| known.get(&hashes[index]).copied());
            let score = stored.unwrap_or_else(|| of_fill(&fills[index], 1).0);
            scores.lock().expect("no holder panics")[index] = score;
            progress(stored.is_none());
        }
    });
    let scores = scores.into_inner().expect("no holder panics");
    if let Some((path, hashes)) = store {
        let all: BTreeMap<String, u32> = known
            .into_iter()
            .chain(hashes.iter().cloned().zip(scores.iter().copied()))
            .collect();
        files::refresh(path, serde_json::to_vec(&all)?)?;
    }
    Ok(super::statistics::total(&scores))
}

/// A fill's first drop can always be reached, so par is never 0.
pub fn share(total: u64, par: u64) -> f64 {
    total as f64 / par as f64
}
