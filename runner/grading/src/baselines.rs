//! The built-in strategies' results in the class's own matches. Students are
//! compared with them, and a rubric may give a bonus for beating one.

use sweepbox_basics::Result;
use sweepbox_engine::matches::{Conditions, Strategy};
use sweepbox_trials::{Batch, Progress, Tally, Work};

pub struct Baseline {
    pub name: String,
    pub tally: Tally,
}

/// From the weakest to the strongest. One that timed out, or that the runner
/// could not play, is left out: its scores say nothing of it.
pub fn play(batch: &Batch<'_>) -> Result<Vec<Baseline>> {
    let report = |progress| {
        (batch.on_progress)(match progress {
            Progress::Began { total, .. } => Progress::Began {
                work: Work::PlayingBuiltIns,
                total,
            },
            other => other,
        });
    };
    let batch = Batch {
        // They know only the usual symbols.
        conditions: Conditions {
            limits: batch.conditions.limits,
            ..Conditions::default()
        },
        on_progress: &report,
        ..*batch
    };
    let strategies: Vec<Strategy> = batch.matches.game().built_ins().collect();
    let results = batch.play_strategies(&strategies)?;
    let baselines = strategies.into_iter().zip(results);
    let baselines = baselines.filter_map(|(Strategy { name, .. }, result)| {
        let tally = result.ok().filter(|tally| tally.timeouts == 0)?;
        Some(Baseline { name, tally })
    });
    Ok(baselines.collect())
}
