//! Plays a match once more, with nobody watching.

use super::{Investigator, Result};
use crate::faults::{Fault, Status};
use crate::hosts::Stop;
use crate::hosts::wasm::checks::{Event, Probe, Report};
use crate::hosts::wasm::{Instance, Sandbox};
use crate::matches::job::Job;
use crate::matches::record::Record;
use crate::matches::referee::AnyHost;

pub(super) struct Rerun {
    /// It has no ending.
    pub record: Record,
    pub fault: Option<Fault>,
    pub report: Option<Report>,
    pub fuel: u64,
}

impl Rerun {
    pub fn place(&self) -> Option<String> {
        self.fault.as_ref()?.own_place().map(Into::into)
    }

    /// Whether it stopped for another reason than its fuel.
    pub fn has_fault(&self) -> bool {
        self.fault
            .as_ref()
            .is_some_and(|fault| fault.status != Status::OutOfFuel)
    }

    /// The first in which the two answer, print or stop differently. 0 is start-up.
    pub fn first_move_unlike(&self, other: &Self) -> Option<usize> {
        let [own, others] = [self, other].map(|rerun| &rerun.record);
        let last = own.current_move().min(others.current_move());
        let answer =
            |record: &Record, number: usize| record.answers.get(number.checked_sub(1)?).copied();
        let differs = |&number: &usize| {
            answer(own, number) != answer(others, number)
                || own.printed_at(number) != others.printed_at(number)
        };
        let stop = |rerun: &Self| {
            let mistake = rerun.report.as_ref().map(Report::mistake_number);
            rerun.has_fault().then(|| (rerun.place(), mistake))
        };
        // Where fuel cuts one short, the other may get a little further.
        let is_cut = |rerun: &Self| {
            rerun.fault.is_some() && !rerun.has_fault() && rerun.record.current_move() == last
        };
        let is_last_whole = !(is_cut(self) || is_cut(other));
        let ends_otherwise = is_last_whole && (differs(&last) || stop(self) != stop(other));
        (0..last).find(differs).or(ends_otherwise.then_some(last))
    }
}

impl Investigator<'_> {
    pub(super) fn rerun(&self, job: &Job, probe: Probe) -> Result<Rerun> {
        self.rerun_of(self.sandbox, job, probe)
    }

    pub(super) fn rerun_of(&self, sandbox: &Sandbox, job: &Job, probe: Probe) -> Result<Rerun> {
        self.rerun_in(&mut job.instance(sandbox, Some(probe)), job)
    }

    pub(super) fn rerun_in(&self, instance: &mut Instance<'_>, job: &Job) -> Result<Rerun> {
        let mut record = Record::default();
        let played = job.play(AnyHost::Sandboxed(instance), self.referee, |event| {
            record.note(event)
        });
        Ok(Rerun {
            record,
            fault: played.err().map(Stop::into_fault).transpose()?,
            report: instance.report(),
            fuel: instance.fuel_burnt(),
        })
    }

    pub(super) fn place_of(&self, job: &Job, event: Option<Event>) -> Result<Option<String>> {
        let Some(event) = event else {
            return Ok(None);
        };
        Ok(self.rerun(job, stopping_at(event, self.probe()))?.place())
    }
}

pub(super) fn stopping_at(event: Event, probe: Probe) -> Probe {
    Probe {
        stop_at: event.get(),
        ..probe
    }
}
