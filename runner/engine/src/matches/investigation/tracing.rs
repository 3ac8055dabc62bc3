//! Plays rewritten copies of a module. Each is compiled only once it is needed.

use super::rerun::Rerun;
use super::{Investigator, Result};
use crate::faults::Evidence;
use crate::hosts::limits::{COMPILE_MEMORY, MEMORY_WHILE_PLAYING};
use crate::hosts::wasm::Sandbox;
use crate::hosts::wasm::checks::{Probe, Report, Unset};
use crate::hosts::wasm::debugger::{self, Program, Traced, Tracker};
use crate::matches::job::Job;
use crate::matches::{Trace, allocator};
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

/// `None` stands for one that could not be made.
#[derive(Default)]
pub(super) struct Copies {
    program: OnceCell<Option<Arc<Program>>>,
    traced: OnceCell<Option<(Arc<Traced>, Sandbox)>>,
    /// By the place of the line that saturates.
    saturating: RefCell<HashMap<String, Option<Rc<Sandbox>>>>,
}

/// Where a match stopped.
#[derive(Default)]
pub(super) struct Seen {
    pub evidence: Option<Box<Evidence>>,
    /// Of what lies at the address that was asked about.
    pub name: Option<String>,
}

#[derive(Default)]
pub(super) struct Stepped {
    pub trace: Option<Trace>,
    pub has_fault: bool,
    /// Where it stopped, if it did.
    pub evidence: Option<Box<Evidence>>,
}

/// How a traced match is played.
#[derive(Clone, Copy)]
struct Manner {
    probe: Probe,
    records_last_move: bool,
    renews_blocks: bool,
}

/// What one traced run has shown.
struct Reading<T> {
    shown: T,
    sites_reached: u64,
    own_answers: Vec<i32>,
    has_read_unset: bool,
    clearer_unset_byte: Option<u8>,
}

impl<T> Reading<T> {
    fn went_like(&self, other: &Self) -> bool {
        self.sites_reached == other.sites_reached && self.own_answers == other.own_answers
    }
}

/// A traced match that has ended.
struct Ended<'a> {
    tracker: &'a mut Tracker,
    memory: &'a [u8],
    rerun: &'a Rerun,
    own_answers: &'a [i32],
}

impl Ended<'_> {
    fn evidence(&self, place: Option<&str>) -> Option<Box<Evidence>> {
        Some(Box::new(Evidence {
            at_move: Some(self.rerun.record.current_move()),
            ..self.tracker.inspect(self.memory).evidence(place)?
        }))
    }
}

impl Investigator<'_> {
    fn program(&self) -> Option<&Arc<Program>> {
        let read = || {
            self.sandbox
                .reads_debug_info()
                .then(|| Program::read(&self.module.bytes))?
        };
        self.copies
            .program
            .get_or_init(|| read().map(Arc::new))
            .as_ref()
    }

    fn compile(&self, rewritten: &[u8]) -> Option<Sandbox> {
        allocator::set_budget(COMPILE_MEMORY);
        let sandbox = self.sandbox.rewritten(rewritten);
        allocator::set_budget(MEMORY_WHILE_PLAYING);
        sandbox
    }

    fn traced(&self) -> Option<&(Arc<Traced>, Sandbox)> {
        let make = || {
            let (traced, module) = Traced::of(&self.module.bytes, self.program()?)?;
            Some((Arc::new(traced), self.compile(&module)?))
        };
        self.copies.traced.get_or_init(make).as_ref()
    }

    pub(super) fn saturating_at(&self, place: String) -> Option<Rc<Sandbox>> {
        let make = |place: &String| {
            let module = debugger::saturating_at(place, &self.module.bytes, self.program()?)?;
            self.compile(&module).map(Rc::new)
        };
        let mut known = self.copies.saturating.borrow_mut();
        known.entry(place).or_insert_with_key(make).clone()
    }

    /// At the `place` where `job` stops under `probe`.
    pub(super) fn look(
        &self,
        job: &Job,
        probe: Probe,
        place: Option<&str>,
        address: Option<u32>,
    ) -> Result<Seen> {
        let seen = self.read_clearly(job, probe, false, |ended| Seen {
            evidence: ended.evidence(place),
            name: address.and_then(|address| ended.tracker.inspect(ended.memory).name_of(address)),
        })?;
        Ok(seen.unwrap_or_default())
    }

    pub(super) fn record_last_move(&self, job: &Job) -> Result<Stepped> {
        let stepped = self.read_clearly(job, self.probe(), true, |ended| {
            let record = &ended.rerun.record;
            let last_move = record.answers.len() + usize::from(ended.rerun.fault.is_some());
            let trace = ended
                .tracker
                .finish_recording(ended.memory, record.printed_at(last_move));
            Stepped {
                evidence: ended.evidence(None),
                has_fault: ended.rerun.has_fault() || trace.is_none(),
                trace: trace.map(|trace| Trace {
                    answers: ended.own_answers.to_vec(),
                    ..trace
                }),
            }
        })?;
        Ok(stepped.unwrap_or_default())
    }

    /// Two things make it plainer what was never set: renewing blocks, and another unset byte if a
    /// `char` may hold the usual one by chance. Each is kept only if the match goes the same
    /// with it. `None` if the module cannot be traced.
    fn read_clearly<T>(
        &self,
        job: &Job,
        probe: Probe,
        records: bool,
        read: impl Fn(Ended<'_>) -> T,
    ) -> Result<Option<T>> {
        let mut manner = Manner {
            probe,
            records_last_move: records,
            renews_blocks: records,
        };
        let Some(mut best) = self.read_traced(job, manner, &read)? else {
            return Ok(None);
        };
        if manner.renews_blocks && best.has_read_unset {
            let as_it_is = Manner {
                renews_blocks: false,
                ..manner
            };
            if let Some(plain) = self
                .read_traced(job, as_it_is, &read)?
                .filter(|plain| !plain.went_like(&best))
            {
                manner = as_it_is;
                best = plain;
            }
        }
        if let Some(byte) = best.clearer_unset_byte {
            manner.probe.unset = Unset::Noted(byte);
            let clearer = self.read_traced(job, manner, &read)?;
            best = clearer
                .filter(|clearer| clearer.went_like(&best))
                .unwrap_or(best);
        }
        Ok(Some(best.shown))
    }

    fn read_traced<T>(
        &self,
        job: &Job,
        manner: Manner,
        read: impl Fn(Ended<'_>) -> T,
    ) -> Result<Option<Reading<T>>> {
        let Some((traced, sandbox)) = self.traced() else {
            return Ok(None);
        };
        let mut tracker = Tracker::new(traced, &self.module.sources, manner.probe.unset_byte());
        tracker.renews_blocks = manner.renews_blocks;
        let mut instance = job.instance(sandbox, Some(manner.probe));
        instance.set_tracker(tracker);
        instance.records_last_move = manner.records_last_move;
        let rerun = self.rerun_in(&mut instance, job)?;
        let own_answers = std::mem::take(&mut instance.own_answers);
        Ok(instance.tracker().map(|(tracker, memory)| Reading {
            shown: read(Ended {
                tracker,
                memory,
                rerun: &rerun,
                own_answers: &own_answers,
            }),
            sites_reached: tracker.sites_reached,
            own_answers,
            has_read_unset: rerun.report.as_ref().is_some_and(Report::has_read_unset),
            clearer_unset_byte: tracker.clearer_unset_byte(),
        }))
    }
}
