//! Plays a recorded match again, and finds where it parts from the recording.

use crate::basics::hash::sha256_hex;
use crate::errors::Result;
use crate::faults::Status;
use crate::games::robot::Direction;
use crate::hosts::wasm::ENGINE;
use crate::matches::{
    Conditions, GameKind, Job, Played, Record, Replay, Strategy, Supervisor, Workers,
};

pub struct Verification {
    /// The match as it was played now.
    pub fresh: Played,
    pub fuel_check: FuelCheck,
    /// `None` if the two agree.
    pub difference: Option<Difference>,
}

/// Another module or another engine burns other amounts for the same moves.
#[derive(PartialEq)]
pub enum FuelCheck {
    Made,
    SkippedForOtherModule,
    SkippedForOtherEngine,
}

pub enum Difference {
    /// Both made the same first `agreed` moves.
    Move {
        agreed: usize,
        recorded: Act,
        fresh: Act,
    },
    /// Move 0 is start-up.
    Fuel {
        at_move: usize,
        recorded: u64,
        fresh: u64,
    },
}

/// What a strategy did when it was asked for a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Goes(Direction),
    AnswersNoDirection,
    Ends(Status),
}

pub fn verify(
    replay: &Replay,
    strategy: &Strategy,
    conditions: Conditions,
    workers: &Workers,
) -> Result<Verification> {
    let recorded = &replay.played;
    let mut supervisor = Supervisor::load(
        workers,
        &strategy.code,
        &[GameKind::Robot],
        conditions.limits,
    )?;
    let mut fresh = Played {
        name: strategy.name.clone(),
        start: recorded.start,
        fill: recorded.fill.clone(),
        conditions,
        record: Record::default(),
    };
    fresh.record = supervisor.play(Job::Robot(fresh.setup()))?;

    let module = strategy.code.bytes().map(sha256_hex);
    let fuel_check = if module.is_none() || module != replay.module_sha256 {
        FuelCheck::SkippedForOtherModule
    } else if replay.engine != ENGINE {
        FuelCheck::SkippedForOtherEngine
    } else {
        FuelCheck::Made
    };
    let mut difference = first_other_move(recorded, &fresh);
    if difference.is_none() && fuel_check == FuelCheck::Made {
        difference = first_other_fuel(recorded, &fresh);
    }
    Ok(Verification {
        fresh,
        fuel_check,
        difference,
    })
}

fn act(played: &Played, index: usize) -> Act {
    match played.record.answers.get(index) {
        Some(&answer) => Direction::from_value(answer).map_or(Act::AnswersNoDirection, Act::Goes),
        None => Act::Ends(played.record.status()),
    }
}

fn first_other_move(recorded: &Played, fresh: &Played) -> Option<Difference> {
    let agreed = (0..=recorded.moves()).find(|&index| act(recorded, index) != act(fresh, index))?;
    Some(Difference::Move {
        agreed,
        recorded: act(recorded, agreed),
        fresh: act(fresh, agreed),
    })
}

fn first_other_fuel(recorded: &Played, fresh: &Played) -> Option<Difference> {
    let calls = recorded
        .record
        .fuel_by_call()
        .zip(fresh.record.fuel_by_call());
    let (at_move, (recorded, fresh)) = calls.enumerate().find(|(_, (then, now))| then != now)?;
    Some(Difference::Fuel {
        at_move,
        recorded,
        fresh,
    })
}
