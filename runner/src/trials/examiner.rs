//! Builds source again with checks, and plays that to find mistakes in the code.

use super::findings::Finding;
use super::loops;
use crate::errors::{Error, Result};
use crate::faults::{CodeMistake, Fault, MistakeAt, Status};
use crate::hosts::Limits;
use crate::matches::robot::Setup;
use crate::matches::{Code, GameKind, Job, Record, Supervisor, Workers};
use crate::toolchains::{self, Build, Checks, KeptMain, Options};
use serde::Serialize;
use std::path::PathBuf;

/// A check has the time that this many of a class's matches have.
pub(super) const MATCHES_IN_A_CHECK: usize = 20;

/// C or C++ to examine.
pub enum Source {
    /// The user's own, and how it was built. It is built again only if need be.
    Own {
        path: PathBuf,
        options: Options,
    },
    Built(WithChecks),
}

#[derive(Clone)]
pub struct WithChecks {
    code: Code,
    main: Option<KeptMain>,
}

impl WithChecks {
    /// `None` if `build` failed.
    pub fn of(build: Build) -> Option<Self> {
        Some(Self {
            code: Code::checked(build.product.ok()?, build.texts),
            main: build.main,
        })
    }
}

impl Source {
    fn with_checks(&self, games: &[GameKind], workers: &Workers) -> Result<Option<WithChecks>> {
        let (path, options) = match self {
            Self::Built(built) => return Ok(Some(built.clone())),
            Self::Own { path, options } => (path, options),
        };
        let options = Options {
            checks: Checks::On,
            ..options.clone()
        };
        match toolchains::build(path, games, &options, workers, &|_| {}) {
            Err(Error::BadInput(_)) => Ok(None),
            build => Ok(WithChecks::of(build?)),
        }
    }
}

pub struct Examiner {
    strategy: Supervisor,
    main: Option<KeptMain>,
    /// Checks are slow, so a hard-working strategy is examined only in its first moves.
    fuel_left: u64,
    pub coverage: Coverage,
}

/// How much was played with checks.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Coverage {
    pub moves: usize,
    pub was_cut_short: bool,
}

impl Examiner {
    /// `fuel` is for all its matches. `None` if this compiler cannot build it with checks.
    pub fn new(
        source: &Source,
        games: &[GameKind],
        fuel: u64,
        limits: Limits,
        workers: &Workers,
    ) -> Result<Option<Self>> {
        let Some(WithChecks { code, main }) = source.with_checks(games, workers)? else {
            return Ok(None);
        };
        let mut strategy = Supervisor::load(workers, &code, games, limits)?;
        strategy.limit_total_time(limits.total_time(MATCHES_IN_A_CHECK));
        Ok(strategy.refusal().is_none().then_some(Self {
            strategy,
            main,
            fuel_left: fuel,
            coverage: Coverage::default(),
        }))
    }

    pub fn game(&self) -> GameKind {
        self.strategy.game()
    }

    pub fn has_fuel(&self) -> bool {
        self.fuel_left > 0
    }

    /// Plays `job` on at most one of `parts` equal parts of the fuel that is left.
    pub fn play(&mut self, job: Job, parts: u64) -> Result<Record> {
        let allowed = self.fuel_left / parts;
        let record = self.strategy.play(job.stopping_after(allowed))?;
        let is_cut_short = matches!(record.status(), Status::OutOfFuel | Status::Timeout);
        self.fuel_left -= match record.fuel_use() {
            Some(used) if !is_cut_short => used.total.min(allowed),
            _ => allowed,
        };
        self.coverage.moves += record.answers.len();
        self.coverage.was_cut_short |= is_cut_short;
        Ok(record)
    }

    /// A finding with the line of the loop, if `job` met `fault` in one `at_move`.
    pub fn endless_loop(
        &mut self,
        job: &Job,
        fault: &Fault,
        at_move: usize,
    ) -> Result<Option<Finding>> {
        if !loops::may_be_endless(fault) {
            return Ok(None);
        }
        Ok(loops::find(&mut self.strategy, job, at_move)?.map(Into::into))
    }

    /// A finding if the match of `record` goes far better once `main` has run.
    pub fn set_up_in_main(&mut self, setup: &Setup, record: &Record) -> Result<Option<Finding>> {
        let Some(KeptMain { place }) = self.main.clone() else {
            return Ok(None);
        };
        let job = Job::Robot(Setup {
            runs_main: true,
            ..setup.clone()
        });
        let with_main = self.strategy.play(job.stopping_after(self.fuel_left))?;
        let score = setup.game_after(record).score;
        let score_with_main = setup.game_after(&with_main).score;

        // A `main` that only calls `srand` changes a score too, but by less than this.
        let is_far_better = score_with_main > score + setup.points() / 10;
        let is_comparable = record.status() != Status::OutOfFuel;
        let spares_a_trap = record.status() == Status::Trap
            && with_main.status() != Status::Trap
            && with_main.answers.len() > record.answers.len();
        let matters = (is_far_better && is_comparable) || spares_a_trap;
        Ok(matters.then_some(Finding::SetUpInMain { place }))
    }
}

/// The mistakes in the code that one match has shown.
pub fn mistakes_of(record: &Record) -> Vec<MistakeAt> {
    let Some(ending) = &record.ending else {
        return Vec::new();
    };
    let mut mistakes = ending.hazards.clone();
    let is_of_unset_value = |one: &MistakeAt| {
        matches!(
            one.mistake,
            CodeMistake::Uninitialized { .. } | CodeMistake::MissingReturn
        )
    };
    // The checks make an unset value huge, so a bad index or pointer only follows from it.
    if !mistakes.iter().any(is_of_unset_value) {
        mistakes.extend(record.fault().and_then(|fault| fault.mistake()));
    }
    mistakes
}
