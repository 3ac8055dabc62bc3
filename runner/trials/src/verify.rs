//! Plays a recorded match again, and finds where it parts from the recording.

use sweepbox_basics::{Phrase, Result, Words, say, sha256_hex};
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::robot::{Direction, direction_of};
use sweepbox_engine::games::{Played, Replay};
use sweepbox_engine::hosts::wasm::ENGINE;
use sweepbox_engine::matches::{Conditions, Strategy, Supervisor, Workers};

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
    /// The same moves earn another score from a custom game's referee.
    Score { recorded: u32, fresh: u32 },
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
    /// In a custom game.
    Answers(i32),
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
        &[recorded.stage.game()],
        conditions.limits,
    )?;
    let mut fresh = recorded
        .stage
        .for_strategy(strategy.name.clone(), conditions);
    fresh.record = supervisor.play(fresh.job())?;

    let module = strategy.code.bytes().map(sha256_hex);
    let fuel_check = if module.is_none() || module != replay.module_sha256 {
        FuelCheck::SkippedForOtherModule
    } else if replay.engine != ENGINE {
        FuelCheck::SkippedForOtherEngine
    } else {
        FuelCheck::Made
    };
    let mut difference =
        first_other_move(recorded, &fresh).or_else(|| other_score(recorded, &fresh));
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
        Some(&answer) if played.of_the_robot().is_none() => Act::Answers(answer),
        Some(&answer) => direction_of(answer).map_or(Act::AnswersNoDirection, Act::Goes),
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

fn other_score(recorded: &Played, fresh: &Played) -> Option<Difference> {
    let [recorded, fresh] = [recorded, fresh].map(|played| played.outcome().score);
    (recorded != fresh).then_some(Difference::Score { recorded, fresh })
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

impl Phrase for Act {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Goes(Direction::Up) => say!(words, "act-up"),
            Self::Goes(Direction::Right) => say!(words, "act-right"),
            Self::Goes(Direction::Down) => say!(words, "act-down"),
            Self::Goes(Direction::Left) => say!(words, "act-left"),
            Self::AnswersNoDirection => say!(words, "act-no-direction"),
            Self::Answers(value) => say!(words, "act-answers", value = value.to_string()),
            Self::Ends(Status::Completed) => say!(words, "act-completes"),
            Self::Ends(status) => say!(words, "act-stops", status = status.to_string()),
        }
    }
}
