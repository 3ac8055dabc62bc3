//! Finds out what a match with checks has shown, by playing it again in silence.
//!
//! A match always goes the same way. So the line where a block was made is found by stopping
//! there, the values by stopping a traced copy, and whether a value matters by giving it another.

mod hazards;
mod rerun;
mod tracing;
mod unset;

use super::job::{Inquiry, Job};
use super::journal::Journal;
use super::protocol::Reply;
use super::record::Ending;
use super::strategy::CheckedModule;
use super::worker::play_one;
use crate::faults::{BlockHistory, Cause, CodeMistake, Fault, PlayFault, Status};
use crate::hosts::WorkerFailure;
use crate::hosts::wasm::Sandbox;
use crate::hosts::wasm::checks::{Probe, Report};
use tracing::Copies;

type Result<T> = std::result::Result<T, WorkerFailure>;

/// For all the matches of one module.
pub struct Investigator<'a> {
    sandbox: &'a Sandbox,
    referee: Option<&'a Sandbox>,
    module: &'a CheckedModule,
    /// That the rules allow.
    memory: u64,
    copies: Copies,
}

impl<'a> Investigator<'a> {
    pub fn new(
        sandbox: &'a Sandbox,
        referee: Option<&'a Sandbox>,
        module: &'a CheckedModule,
        memory: u64,
    ) -> Self {
        Self {
            sandbox,
            referee,
            module,
            memory,
            copies: Copies::default(),
        }
    }

    fn probe(&self) -> Probe {
        Probe::within(self.memory)
    }

    pub fn play(&self, job: &Job, journal: &Journal) -> Result<Ending> {
        if job.inquiry != Inquiry::Steps {
            return self.play_and_explain(job, journal);
        }
        let stepped = self.record_last_move(job)?;
        if let Some(trace) = stepped.trace {
            journal.reply(&Reply::Traced(trace));
        }
        if !stepped.has_fault {
            return Ok(Ending::default());
        }
        // Only the module itself can tell a fault's lines.
        let mut ending = self.play_and_explain(&job.clone().asking(Inquiry::Stop), journal)?;
        if let Some(fault) = &mut ending.fault {
            fault.evidence = stepped.evidence;
        }
        Ok(ending)
    }

    fn play_and_explain(&self, job: &Job, journal: &Journal) -> Result<Ending> {
        let probe = Probe {
            runs_main: job.inquiry == Inquiry::AfterMain,
            ..self.probe()
        };
        let mut instance = job.instance(self.sandbox, Some(probe));
        let mut ending = play_one(job, &mut instance, self.referee, journal)?;
        let Some(report) = instance.report().filter(|_| !probe.runs_main) else {
            return Ok(ending);
        };
        let wants_hazards = job.inquiry == Inquiry::Mistakes;
        let leak = wants_hazards.then(|| instance.leak()).flatten();
        let is_whole = ending.fault.is_none();
        let leak = leak.filter(|leak| {
            leak.matters(
                if is_whole {
                    leak.moves
                } else {
                    job.most_moves()
                },
                self.memory,
            )
        });
        // The engine has room for one instance at a time.
        drop(instance);

        ending.was_refused_memory |= report.leads.refusal.is_some();
        if let Some(fault) = &mut ending.fault {
            self.explain(job, fault, &report)?;
            self.add_values(job, fault)?;
        }
        if wants_hazards {
            ending.hazards.extend(self.hazards(job, &report, leak)?);
        }
        Ok(ending)
    }

    /// A check stops a match with a plain trap. This gives `fault` its real cause.
    fn explain(&self, job: &Job, fault: &mut Fault, report: &Report) -> Result<()> {
        // The NULL that it then used is only how running out of memory shows.
        if fault.status != Status::Trap {
            return Ok(());
        }
        if let Some(ordinary) = report.ordinary_fault() {
            *fault.cause = Cause::Playing(ordinary);
            return Ok(());
        }
        let block = BlockHistory {
            made_at: self.place_of(job, report.made)?,
            freed_at: self.place_of(job, report.freed)?,
            is_of_a_vector: report.is_of_a_vector(),
        };
        let mistake = report.mistake(block, fault.own_place(), &self.module.sources);
        let cause = match (mistake, report.leads.refusal_in_last_move()) {
            (
                Some(CodeMistake::NullPointer { .. } | CodeMistake::WildPointer),
                refusal @ Some(_),
            ) => {
                let refused_at = self.place_of(job, refusal)?;
                Fault::from(CodeMistake::NullPointer { refused_at })
            }
            (Some(mistake), _) => mistake.into(),
            (None, Some(_)) => PlayFault::OutOfMemory { limit: self.memory }.into(),
            (None, None) => return Ok(()),
        };
        *fault = Fault {
            stack: std::mem::take(&mut fault.stack),
            last_output: std::mem::take(&mut fault.last_output),
            ..cause
        };
        Ok(())
    }

    fn add_values(&self, job: &Job, fault: &mut Fault) -> Result<()> {
        let place = match &job.inquiry {
            Inquiry::Stop => return Ok(()),
            Inquiry::ValuesAt(place) => Some(place.as_str()),
            // It would take all that time again.
            _ if fault.status == Status::OutOfFuel => return Ok(()),
            _ => fault.own_place(),
        };
        fault.evidence = self.look(job, self.probe(), place, None)?.evidence;
        Ok(())
    }
}
