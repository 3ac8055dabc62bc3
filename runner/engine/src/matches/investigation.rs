//! Finds out what a match with checks has shown, by playing it again in silence.
//!
//! A match always goes the same way. So the line where a block was made is found
//! by stopping there, and whether an unset value matters by giving it another.

use super::job::Job;
use super::referee::{AnyHost, Event as MatchEvent};
use crate::faults::{BlockHistory, Cause, CodeMistake, Fault, MistakeAt, PlayFault, Status};
use crate::hosts::wasm::Sandbox;
use crate::hosts::wasm::checks::{Event, Probe, Report, SourceTexts, Unset};
use crate::hosts::{Stop, WorkerFailure};

type Result<T> = std::result::Result<T, WorkerFailure>;

pub struct Investigation<'a> {
    pub sandbox: &'a Sandbox,
    pub referee: Option<&'a Sandbox>,
    pub job: &'a Job,
    pub sources: &'a SourceTexts,
}

/// How a match went when it was played again.
struct Rerun {
    answers: Vec<i32>,
    fault: Option<Fault>,
    report: Option<Report>,
}

impl Rerun {
    fn place(&self) -> Option<String> {
        self.fault.as_ref()?.own_place().map(Into::into)
    }

    fn went_like(&self, other: &Self) -> bool {
        let stopper = |rerun: &Self| rerun.report.as_ref().map(Report::mistake_number);
        self.answers == other.answers
            && self.place() == other.place()
            && stopper(self) == stopper(other)
    }
}

impl Investigation<'_> {
    /// A check stops a match with a plain trap. This gives `fault` its real cause.
    pub fn explain(&self, fault: &mut Fault, report: &Report) -> Result<()> {
        // The NULL that it then used is only how running out of memory shows.
        if fault.status == Status::MemoryLimit {
            return Ok(());
        }
        if report.is_of_stack_overflow() {
            *fault.cause = Cause::Playing(PlayFault::StackOverflow);
            return Ok(());
        }
        let block = BlockHistory {
            made_at: self.place_of(report.made)?,
            freed_at: self.place_of(report.freed)?,
        };
        if let Some(mistake) = report.mistake(block, fault.own_place(), self.sources) {
            *fault = Fault {
                stack: std::mem::take(&mut fault.stack),
                last_output: std::mem::take(&mut fault.last_output),
                ..mistake.into()
            };
        }
        Ok(())
    }

    /// The mistakes that did not stop the match.
    pub fn hazards(&self, report: &Report) -> Result<Vec<MistakeAt>> {
        let mut hazards = Vec::new();
        if let Some(event) = report.unset_read
            && self.depends_on_unset_memory()?
        {
            let stopped = self.stopped_at(event)?;
            hazards.extend(stopped.report.as_ref().map(|report| MistakeAt {
                mistake: report.unset_mistake(self.sources),
                place: stopped.place(),
            }));
        }
        if report.reseed.is_some() {
            hazards.push(MistakeAt {
                mistake: CodeMistake::Reseeds,
                place: self.place_of(report.reseed)?,
            });
        }
        Ok(hazards)
    }

    /// Correct code may copy an unset value, so long as it never acts on it.
    fn depends_on_unset_memory(&self) -> Result<bool> {
        let with = |unset| {
            self.play(Probe {
                unset,
                ..Probe::default()
            })
        };
        Ok(!with(Unset::Huge)?.went_like(&with(Unset::Zero)?))
    }

    fn place_of(&self, event: Option<Event>) -> Result<Option<String>> {
        let stopped = event.map(|event| self.stopped_at(event)).transpose()?;
        Ok(stopped.as_ref().and_then(Rerun::place))
    }

    fn stopped_at(&self, event: Event) -> Result<Rerun> {
        self.play(Probe {
            stop_at: event.get(),
            ..Probe::default()
        })
    }

    fn play(&self, probe: Probe) -> Result<Rerun> {
        let mut instance = self.job.instance(self.sandbox, Some(probe));
        let mut answers = Vec::new();
        let played = self
            .job
            .play(AnyHost::Sandboxed(&mut instance), self.referee, |event| {
                if let MatchEvent::Moved { answer, .. } = event {
                    answers.push(answer);
                }
            });
        Ok(Rerun {
            answers,
            fault: played.err().map(Stop::into_fault).transpose()?,
            report: instance.report(),
        })
    }
}
