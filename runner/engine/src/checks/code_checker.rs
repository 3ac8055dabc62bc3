//! Plays a build with checks, to find mistakes in the code.

use super::findings::Finding;
use super::loops;
use crate::faults::{Cause, Clue, CodeMistake, Fault, MistakeAt, PlayFault, Status};
use crate::games::GameKind;
use crate::matches::{Inquiry, Job, Record, Supervisor};
use serde::{Deserialize, Serialize};
use sweepbox_basics::Result;

pub struct CodeChecker {
    strategy: Supervisor,
    main: Option<KeptMain>,
    /// Checks are slow, so a hard-working strategy is examined only in its first moves.
    fuel_left: u64,
    pub coverage: Coverage,
}

/// A `main` that a module with checks can run.
#[derive(Clone, Serialize, Deserialize)]
pub struct KeptMain {
    /// `file:line`.
    pub place: Option<String>,
}

/// How much was played with checks.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    pub moves: usize,
    pub was_cut_short: bool,
}

impl CodeChecker {
    /// `strategy` has checks, and `fuel` is for all its matches.
    pub fn new(strategy: Supervisor, main: Option<KeptMain>, fuel: u64) -> Self {
        Self {
            strategy,
            main,
            fuel_left: fuel,
            coverage: Coverage::default(),
        }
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

    /// Looks for the cause of the `fault` that `job` met `at_move`, without checks. What the
    /// checks find there is returned. If they meet that very fault, it gets its values.
    pub fn look_into(
        &mut self,
        job: &Job,
        fault: &mut Fault,
        at_move: usize,
    ) -> Result<Vec<Finding>> {
        /// To reach the move: a second or two.
        const FUEL: u64 = 6_000_000_000;
        if loops::may_be_endless(fault) {
            let found = loops::find(&mut self.strategy, job, at_move)?;
            return Ok(found.into_iter().map(Into::into).collect());
        }
        if !matches!(
            fault.status,
            Status::Trap | Status::Exited | Status::MemoryLimit
        ) {
            return Ok(Vec::new());
        }
        let record = self
            .strategy
            .play(job.clone().scripted(at_move, &[]).stopping_after(FUEL))?;
        let mistakes = mistakes_of(&record);
        let there = record.fault().filter(|_| record.current_move() == at_move);
        let is_vague = matches!(
            *fault.cause,
            Cause::Playing(PlayFault::OutsideMemory | PlayFault::Aborted)
        );
        match there {
            Some(own)
                if own.mistake().is_none()
                    && own.cause == fault.cause
                    && own.own_place() == fault.own_place() =>
            {
                fault.evidence.clone_from(&own.evidence);
            }
            Some(own) if own.mistake().is_some() && is_vague => {
                fault.clue.get_or_insert(Clue::FoundByChecks);
            }
            _ => {}
        }
        Ok(mistakes.into_iter().map(Into::into).collect())
    }

    /// A finding if the match of `record` goes far better once `main` has run.
    /// `score_of` gives a record's score, out of the `points` that there are.
    pub fn set_up_in_main(
        &mut self,
        job: Job,
        record: &Record,
        points: u32,
        score_of: impl Fn(&Record) -> u32,
    ) -> Result<Option<Finding>> {
        let Some(KeptMain { place }) = self.main.clone() else {
            return Ok(None);
        };
        let job = job.asking(Inquiry::AfterMain);
        let with_main = self.strategy.play(job.stopping_after(self.fuel_left))?;
        // A `main` that only calls `srand` changes a score too, but by less than this.
        let is_far_better = score_of(&with_main) > score_of(record) + points / 10;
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
