//! One move of a match, line by line.
//!
//! Only a build with checks keeps its variables where they can be read. It may play otherwise, so it
//! is shown the very boards of the match, and what it answers is held to what the match did.

use crate::checked_build::Source;
use sweepbox_basics::{Result, mistakes};
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::Played;
use sweepbox_engine::hosts::wasm::checks::SourceTexts;
use sweepbox_engine::matches::{Record, Trace, Workers};

mistakes! {
    pub enum StepMistake {
        NeedsSource => "step-needs-source",
        NoBoard => "step-no-board",
        NoChecks => "step-no-checks",
        /// The match's `last` move is an earlier one.
        NoSuchMove { number: usize, last: usize } => "step-no-such-move",
        TooSlow { number: usize } => "step-too-slow",
    }
}

pub struct Stepped {
    /// Counting from 1.
    pub number: usize,
    /// As it is graded.
    pub played: Played,
    /// With no steps if the build with checks stops in an earlier move.
    pub trace: Trace,
    /// Of that build. It tells only its fault.
    pub checked: Record,
    pub sources: SourceTexts,
}

impl Stepped {
    /// `played` is a match of `source`.
    pub fn of(source: &Source, played: Played, number: usize, workers: &Workers) -> Result<Self> {
        let record = &played.record;
        let last = record.last_move();
        if number > last {
            return Err(StepMistake::NoSuchMove { number, last }.into());
        }
        let checked = source.load(played.stage.game(), played.conditions.limits, workers)?;
        let mut checked = checked.ok_or(StepMistake::NoChecks)?;
        let (checked, trace) =
            checked.step_through(played.unwatched_job(), &record.answers[..number - 1])?;
        let trace = match (trace, checked.status()) {
            (_, Status::Timeout | Status::OutOfFuel) => {
                return Err(StepMistake::TooSlow { number }.into());
            }
            (None, Status::Completed) => return Err(StepMistake::NoChecks.into()),
            (trace, _) => trace.unwrap_or_default(),
        };
        Ok(Self {
            number,
            played,
            trace,
            checked,
            sources: source.texts().cloned().unwrap_or_default(),
        })
    }

    /// What the match answered in this move. `None` if it stopped there.
    pub fn answer(&self) -> Option<i32> {
        self.played.record.answers.get(self.number - 1).copied()
    }

    /// The same, for the build with checks.
    pub fn checked_answer(&self) -> Option<i32> {
        self.trace.answers.get(self.number - 1).copied()
    }

    /// The first move before this one in which the two builds answered differently.
    pub fn earlier_difference(&self) -> Option<usize> {
        let pairs = self.trace.answers.iter().zip(&self.played.record.answers);
        let index = pairs
            .take(self.number - 1)
            .position(|(checked, graded)| checked != graded)?;
        Some(index + 1)
    }

    /// The earlier move in which the build with checks stops, if it does.
    pub fn stops_earlier(&self) -> Option<usize> {
        let at_move = self.checked.fault().map(|_| self.checked.current_move());
        at_move.filter(|at_move| *at_move < self.number)
    }
}
