//! Where a match's fuel went.
//!
//! A match is deterministic, so it can be played again and stopped after any amount of fuel. The call stacks
//! at many such stops are a sample weighted by fuel itself, and the same on every machine.

use super::robot::Setup;
use super::{Job, Played, Supervisor};
use crate::hosts::{Frame, Status};
use anyhow::Result;

/// About what all the samples together may burn: a few seconds' worth.
const BUDGET: u64 = 30_000_000_000;

/// The stack at each sample, innermost call first.
pub fn sample(player: &mut Supervisor, played: &Played) -> Result<Vec<Vec<Frame>>> {
    let limits = played.conditions.limits;
    let finished = played.record.fuel_use().map_or(0, |fuel| fuel.total);
    let total = match played.record.status() {
        Status::OutOfFuel => limits.fuel.min(finished + limits.fuel_per_move),
        Status::Timeout => 0,
        _ => finished,
    };
    let Some(affordable) = (2 * BUDGET).checked_div(total) else {
        return Ok(Vec::new());
    };
    let samples = affordable.clamp(50, 400);
    for number in 1..=samples {
        // Multiples of the golden ratio spread evenly, yet never fall in step with a loop.
        let stop_after = ((number as f64 * 0.618_033_988_749_895).fract() * total as f64) as u64;
        player.enqueue(Job::Robot(Setup {
            stop_after: Some(stop_after),
            ..Setup::new(&played.fill, played.conditions.symbols)
        }));
    }
    let stacks = (0..samples).map(|_| {
        Ok(player
            .next_record(|_| {})?
            .fault()
            .map(|fault| fault.stack.clone())
            .unwrap_or_default())
    });
    stacks.collect()
}
