//! What another program needs to play a module.

use crate::faults::{FaultReport, Status, StrategyOutput};
use crate::games::{GameKind, Incident, Summary};
use crate::hosts::limits::Limits;
use crate::matches::{Code, Supervisor, Workers, worker};
use sweepbox_basics::{Result, Words};

/// A module that is ready to play one game.
pub struct Player {
    strategy: Supervisor,
}

/// What one match came to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchResult {
    /// How it ended.
    pub status: Status,
    /// What it had scored by then.
    pub score: u32,
    /// What the strategy returned, move by move.
    pub answers: Vec<i32>,
    /// What its start-up and those moves burnt.
    pub fuel: u64,
    /// Unless it completed: what went wrong and what to do about it, in English.
    pub fault: Option<String>,
}

impl Player {
    /// Compiles `module`, which may be any bytes. If they cannot play `game`, each of its
    /// matches is rejected, and says why. An error is a failure of the machine.
    pub fn load(module: Vec<u8>, game: GameKind, limits: Limits) -> Result<Self> {
        let workers = Workers::of_this_program()?;
        let strategy = Supervisor::load(&workers, &Code::module(module), &[game], limits)?;
        Ok(Self { strategy })
    }

    /// Plays the first `count` matches of `seed`, each in a fresh instance of the module.
    /// They are those that the command plays for `--seed`.
    pub fn play(&mut self, seed: &str, count: u64) -> Result<Vec<MatchResult>> {
        let matches = self.strategy.game().matches_of_seed(seed.into(), count);
        let play = |index| {
            let record = self.strategy.play(matches.job(index, Default::default()))?;
            let Summary {
                outcome,
                fuel,
                incident,
                ..
            } = matches.summarize(index, &record);
            let told = |incident: Box<Incident>| {
                FaultReport::of_incident(&incident, StrategyOutput::Shown).text(Words::english())
            };
            Ok(MatchResult {
                status: outcome.status,
                score: outcome.score,
                answers: record.answers,
                fuel: fuel.map_or(0, |fuel| fuel.total),
                fault: incident.map(told),
            })
        };
        (0..matches.count()).map(play).collect()
    }
}

/// Call it first in `main`. If a [`Player`] started this process, it plays that player's
/// matches and never returns. Otherwise it returns at once.
pub fn serve_if_worker() {
    if std::env::args_os()
        .nth(1)
        .is_some_and(|first| first == worker::COMMAND)
    {
        std::process::exit(if worker::serve().is_ok() { 0 } else { 3 });
    }
}
