//! The results of the built-in strategies, or of a custom game's baselines, in the class's own
//! matches. Students are compared with them, and a rubric's scale and bonuses may name them.

use crate::mistakes::ClassMistake;
use crate::rubric::Rubric;
use sweepbox_basics::{Error, Result, message};
use sweepbox_engine::games::scale;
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
    if let Some(Err(of_the_referee)) = results
        .iter()
        .find(|result| matches!(result, Err(Error::BadInput(_))))
    {
        return Err(of_the_referee.clone());
    }
    let baselines = strategies.into_iter().zip(results);
    let baselines = baselines.filter_map(|(Strategy { name, .. }, result)| {
        let tally = result.ok().filter(|tally| tally.timeouts == 0)?;
        Some(Baseline { name, tally })
    });
    Ok(baselines.collect())
}

/// Fails if no class could be marked under `rubric`, before anything is played.
pub fn check_needs(rubric: &Rubric) -> Result<()> {
    if rubric.scale.is_empty() {
        return Err(ClassMistake::NoScale.into());
    }
    let on_the_scale = rubric.scale.iter().filter_map(|point| point.baseline);
    let mut named = on_the_scale.chain(rubric.beats.iter().map(|one| &*one.built_in));
    let at_hand = rubric.game.facts().built_ins;
    match named.find(|name| at_hand.iter().all(|one| one.name != *name)) {
        Some(name) => Err(ClassMistake::BaselineNotPacked { name: name.into() }.into()),
        None => Ok(()),
    }
}

/// Gives each point that names one of `baselines` its mean in the class's matches.
pub fn set_scale(rubric: &mut Rubric, baselines: &[Baseline]) -> Result<()> {
    let scoring = rubric.game.scoring();
    for point in &mut rubric.scale {
        let Some(name) = point.baseline else { continue };
        let Some(baseline) = baselines.iter().find(|one| one.name == name) else {
            return Err(Error::machine(message!("machine-baseline-unplayed", name)));
        };
        // Its mean would be too low, and every mark too high.
        if let Some(first) = &baseline.tally.first_fault {
            return Err(ClassMistake::BaselineFails {
                name,
                number: first.index + 1,
                status: first.incident.fault.status.to_string(),
            }
            .into());
        }
        point.mean = scoring.on_scale(baseline.tally.mean());
    }
    if !rubric.has_a_scale() {
        return Err(ClassMistake::ScaleDoesNotRise {
            means: scale::means_of(&rubric.scale),
        }
        .into());
    }
    Ok(())
}
