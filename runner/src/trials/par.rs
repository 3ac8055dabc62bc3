//! Par: what a player who knew the fills in advance can score. Finding it takes
//! most of a second a fill.

use super::progress::{OnProgress, Progress, Work};
use super::statistics;
use crate::basics::{cancel::Cancel, files, hash::sha256_hex, threads};
use crate::errors::{Failure, Result};
use crate::games::robot::{Fill, Game, par_moves};
use std::collections::BTreeMap;
use std::path::Path;

/// The points of par, over one fill or many.
#[derive(Clone, Copy)]
pub struct Par(pub u64);

impl Par {
    /// A fill's first drop can always be reached, so par is never 0.
    pub fn share(self, points: u64) -> f64 {
        points as f64 / self.0 as f64
    }
}

pub struct ParMatch {
    pub score: u32,
    pub moves: Vec<i32>,
}

/// The ordinary rules say what the moves score, not the search.
pub fn of_fill(fill: &Fill, effort: usize) -> ParMatch {
    let moves = par_moves(fill, effort);
    ParMatch {
        score: Game::new(fill).after(&moves).score,
        moves,
    }
}

/// The sum over `fills`. The file `cache`, if given, keeps each fill's par under its hash.
pub fn total(
    fills: &[Fill],
    jobs: usize,
    cache: Option<&Path>,
    cancel: &Cancel,
    on_progress: OnProgress<'_>,
) -> Result<Par> {
    // A missing or damaged cache only costs time.
    let read = |path| serde_json::from_slice(&std::fs::read(path).ok()?).ok();
    let mut known: BTreeMap<String, u32> = cache.and_then(read).unwrap_or_default();
    let hash = |fill: &Fill| sha256_hex(fill.to_string());

    on_progress(Progress::Began {
        work: Work::FindingPar,
        total: fills.len(),
    });
    let scores = threads::try_map(fills, jobs, |fill| {
        cancel.check()?;
        if let Some(&score) = known.get(&hash(fill)) {
            on_progress(Progress::Skipped(1));
            return Ok(score);
        }
        let score = of_fill(fill, 1).score;
        on_progress(Progress::Worked);
        Ok(score)
    });
    on_progress(Progress::Ended);
    let scores = scores?;

    if let Some(path) = cache {
        known.extend(fills.iter().map(hash).zip(scores.iter().copied()));
        files::refresh(path, serde_json::to_vec(&known).map_err(Failure::internal)?)?;
    }
    Ok(Par(statistics::total(&scores)))
}
