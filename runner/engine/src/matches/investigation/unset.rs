//! Finds the read of unset memory that a match depends on.
//!
//! Correct code may copy an unset value, so long as it neither acts on it nor prints it.

use super::rerun::{Rerun, stopping_at};
use super::{Investigator, Result};
use crate::faults::{CodeMistake, MistakeAt};
use crate::hosts::wasm::checks::{Probe, Reads, Report, Unset};
use crate::matches::job::Job;

/// For telling which read matters: a second or two. With no answer by then, the first is blamed.
const FUEL_TO_SEARCH: u64 = 6_000_000_000;

impl Investigator<'_> {
    pub(super) fn unset_value(&self, job: &Job, report: &Report) -> Result<Option<MistakeAt>> {
        if !report.has_read_unset() {
            return Ok(None);
        }
        let with = |unset| {
            self.rerun(
                job,
                Probe {
                    unset,
                    ..self.probe()
                },
            )
        };
        let huge = with(Unset::Huge)?;
        let zero = with(Unset::Zero)?;
        let never_ends = |rerun: &Rerun, other: &Rerun| {
            let is_stuck = rerun.fault.is_some()
                && rerun.record.current_move() + 1 < other.record.current_move();
            is_stuck.then(|| rerun.record.current_move())
        };
        let unlike = huge.first_move_unlike(&zero);
        let Some(last_move) = unlike
            .or(never_ends(&huge, &zero))
            .or(never_ends(&zero, &huge))
        else {
            return Ok(None);
        };
        let job = &job.clone().scripted(last_move, &[]);
        let first = Reads {
            count: 1,
            are_of_bytes: !report.has_read_unset_value,
        };
        for zeroed in self
            .first_that_matters(job, report)?
            .into_iter()
            .chain([first])
        {
            let report = self.rerun_zeroing(job, zeroed)?.report;
            let followed = report.and_then(|report| report.leads.last_zeroed);
            if let Some(found) = self.blame(
                job,
                Probe {
                    followed,
                    ..self.probe()
                },
            )? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn rerun_zeroing(&self, job: &Job, zeroed: Reads) -> Result<Rerun> {
        let probe = Probe {
            zeroed,
            ..self.probe()
        };
        self.rerun(job, probe)
    }

    /// The fewest reads that must yield 0 for the match to go otherwise.
    fn first_that_matters(&self, job: &Job, report: &Report) -> Result<Option<Reads>> {
        let untouched = self.rerun(job, self.probe())?;
        let mut fuel = 0;
        let kinds = [
            (false, report.has_read_unset_value),
            (true, report.has_read_unset_byte),
        ];
        for (are_of_bytes, _) in kinds.into_iter().filter(|(_, was_read)| *was_read) {
            let mut harmless: u32 = 0;
            let mut harmful = None;
            while fuel < FUEL_TO_SEARCH {
                let count = match harmful {
                    Some(count) if count == harmless + 1 => {
                        return Ok(Some(Reads {
                            count,
                            are_of_bytes,
                        }));
                    }
                    Some(count) => harmless.midpoint(count),
                    None => harmless.saturating_mul(4).saturating_add(1),
                };
                let zeroed = Reads {
                    count,
                    are_of_bytes,
                };
                let rerun = self.rerun_zeroing(job, zeroed)?;
                fuel += rerun.fuel.max(FUEL_TO_SEARCH / 64);
                let were_so_many = rerun
                    .report
                    .as_ref()
                    .is_some_and(|report| report.leads.last_zeroed.is_some());
                match rerun.first_move_unlike(&untouched) {
                    Some(_) => harmful = Some(count),
                    None if were_so_many => harmless = count,
                    None => break,
                }
            }
        }
        Ok(None)
    }

    /// The read that `probe` follows, if the match comes to it.
    fn blame(&self, job: &Job, probe: Probe) -> Result<Option<MistakeAt>> {
        let report = self.rerun(job, probe)?.report;
        let Some((event, address)) = report.and_then(|report| report.leads.suspect) else {
            return Ok(None);
        };
        let probe = stopping_at(event, probe);
        let stopped = self.rerun(job, probe)?;
        let place = stopped.place();
        let seen = self.look(job, probe, place.as_deref(), Some(address))?;
        let by_the_checks = stopped
            .report
            .map(|report| report.unset_mistake(&self.module.sources));
        let mistake = match (by_the_checks, seen.name) {
            (Some(mistake), None) | (Some(mistake @ CodeMistake::MissingReturn), _) => mistake,
            (_, variable) => CodeMistake::Uninitialized { variable },
        };
        Ok(Some(MistakeAt {
            evidence: seen.evidence,
            ..mistake.at(place)
        }))
    }
}
