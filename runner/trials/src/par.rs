//! Par: what a player who knew the fills in advance can score. Finding it takes
//! most of a second a fill.

use crate::progress::{OnProgress, Progress, Work};
use crate::statistics;
use std::collections::BTreeMap;
use std::path::Path;
use sweepbox_basics::{Cancel, Error, Result, files, threads};
use sweepbox_engine::games::MatchSet;

/// The points of par, over one fill or many.
#[derive(Clone, Copy)]
pub struct Par(pub u64);

impl Par {
    /// A fill's first drop can always be reached, so par is never 0.
    pub fn share(self, points: u64) -> f64 {
        points as f64 / self.0 as f64
    }
}

/// The sum over `matches`, whose game has a par. The file `cache`, if given, keeps each under its key.
pub fn total(
    matches: &dyn MatchSet,
    jobs: usize,
    cache: Option<&Path>,
    cancel: &Cancel,
    on_progress: OnProgress<'_>,
) -> Result<Par> {
    // A missing or damaged cache only costs time.
    let read = |path| serde_json::from_slice(&std::fs::read(path).ok()?).ok();
    let mut known: BTreeMap<String, u32> = cache.and_then(read).unwrap_or_default();
    let keys = Vec::from_iter(matches.keys().into_iter().enumerate());

    on_progress(Progress::Began {
        work: Work::FindingPar,
        total: keys.len(),
    });
    let scores = threads::try_map(&keys, jobs, |(index, key)| {
        cancel.check()?;
        if let Some(&score) = known.get(key) {
            on_progress(Progress::Skipped(1));
            return Ok(score);
        }
        let score = matches.par(*index).expect("its game has a par");
        on_progress(Progress::Worked);
        Ok(score)
    });
    on_progress(Progress::Ended);
    let scores = scores?;

    if let Some(path) = cache {
        known.extend(
            keys.into_iter()
                .map(|(_, key)| key)
                .zip(scores.iter().copied()),
        );
        files::refresh(path, serde_json::to_vec(&known).map_err(Error::internal)?)?;
    }
    Ok(Par(statistics::total(&scores)))
}
