//! Where a match's fuel went.
//!
//! A match is deterministic, so it can be played again and stopped after any
//! amount of fuel. The call stacks at many such stops are a sample weighted by
//! fuel itself, and are the same on every machine.

use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use sweepbox_basics::Result;
use sweepbox_engine::faults::{Frame, Status};
use sweepbox_engine::games::Played;
use sweepbox_engine::matches::Supervisor;

/// About what all the samples together may burn: a few seconds' worth.
const BUDGET: u64 = 30_000_000_000;
/// Its multiples spread evenly between 0 and 1, yet never fall in step with a loop.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

/// The innermost call first.
type Stack = Vec<Frame>;

#[derive(Serialize)]
pub struct Profile {
    pub samples: usize,
    /// The costliest first.
    pub functions: Vec<FunctionCost>,
}

#[derive(Serialize)]
pub struct FunctionCost {
    pub function: String,
    /// The percentage burnt in the function itself.
    pub own: f64,
    /// The same, with what it calls.
    pub total: f64,
    /// Where in it the most went.
    pub place: Option<String>,
}

/// `strategy` is the one that `played`.
pub fn profile(strategy: &mut Supervisor, played: &Played) -> Result<Profile> {
    let stacks = sample(strategy, played)?;
    let names: BTreeSet<&str> = stacks
        .iter()
        .flatten()
        .map(|frame| &*frame.function)
        .collect();
    let mut functions: Vec<FunctionCost> = names
        .into_iter()
        .map(|name| cost_of(name, &stacks))
        .collect();
    functions.sort_by(|a, b| b.own.total_cmp(&a.own).then(b.total.total_cmp(&a.total)));
    Ok(Profile {
        samples: stacks.len(),
        functions,
    })
}

fn sample(strategy: &mut Supervisor, played: &Played) -> Result<Vec<Stack>> {
    let limits = played.limits();
    let of_finished_moves = played.record.fuel_use().map_or(0, |fuel| fuel.total);
    let burnt = match played.record.status() {
        Status::OutOfFuel => limits.fuel.min(of_finished_moves + limits.fuel_per_move),
        Status::Timeout => 0,
        _ => of_finished_moves,
    };
    // A sample burns half of the match's fuel on average.
    let Some(affordable) = (2 * BUDGET).checked_div(burnt) else {
        return Ok(Vec::new());
    };
    let samples = affordable.clamp(50, 400);
    for number in 1..=samples {
        let stop = ((number as f64 * GOLDEN_RATIO).fract() * burnt as f64) as u64;
        strategy.enqueue(played.unwatched_job().stopping_after(stop));
    }
    let mut stacks = Vec::new();
    for _ in 0..samples {
        let record = strategy.next_record(|_| {})?;
        stacks.push(match record.fault() {
            Some(fault) if !fault.stack.is_empty() => fault.stack.clone(),
            // The stop fell after the engine's last check, on the way out of the entry.
            _ => vec![Frame {
                function: strategy.game().abi().entry.into(),
                place: None,
                is_library: false,
            }],
        });
    }
    Ok(stacks)
}

fn cost_of(function: &str, stacks: &[Stack]) -> FunctionCost {
    let percent = |count: usize| 100.0 * count as f64 / stacks.len() as f64;
    let innermost = stacks.iter().filter(|stack| stack[0].function == function);
    let frames: Vec<&Frame> = stacks
        .iter()
        .filter_map(|stack| stack.iter().find(|frame| frame.function == function))
        .collect();
    FunctionCost {
        function: function.into(),
        own: percent(innermost.count()),
        total: percent(frames.len()),
        place: commonest_place(&frames),
    }
}

/// A place with a line is preferred to a file alone.
fn commonest_place(frames: &[&Frame]) -> Option<String> {
    let mut counts = BTreeMap::new();
    for place in frames.iter().filter_map(|frame| frame.place.as_ref()) {
        *counts.entry(place).or_insert(0) += 1;
    }
    let (place, _) = counts
        .into_iter()
        .max_by_key(|&(place, count)| (place.contains(':'), count))?;
    Some(place.clone())
}
