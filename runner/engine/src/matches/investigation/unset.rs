//! Finds the read of unset memory that a match depends on.
//!
//! Correct code may copy an unset value, so long as it neither acts on it nor prints it.

use super::rerun::{Rerun, stopping_at};
use super::{Investigator, Result};
use crate::faults::{CodeMistake, MistakeAt};
use crate::hosts::wasm::checks::{Probe, Read, Reads, Report, UNSET_BYTES, Unset};
use crate::matches::job::Job;

/// For telling which read matters: a second or two. With no answer by then, the first is blamed.
const FUEL_TO_SEARCH: u64 = 6_000_000_000;

/// Among the reads of single bytes, or among those of wider values.
struct Search {
    probe: Probe,
    is_of_bytes: bool,
}

impl Search {
    fn zeroing(&self, count: u32) -> Probe {
        let zeroed = Reads {
            count,
            are_of_bytes: self.is_of_bytes,
        };
        Probe {
            zeroed,
            ..self.probe
        }
    }

    fn following(&self, read: Read) -> Probe {
        Probe {
            followed: Some(read),
            ..self.probe
        }
    }
}

/// The reads that one search may blame.
struct Suspects {
    first: Read,
    /// The last of the fewest that must yield 0 for the match to go otherwise.
    decisive: Option<Read>,
}

/// `None` if the match had fewer reads than were to be zeroed.
fn last_zeroed(rerun: &Rerun) -> Option<Read> {
    rerun.report.as_ref()?.leads.last_zeroed
}

impl Investigator<'_> {
    pub(super) fn unset_value(&self, job: &Job, report: &Report) -> Result<Option<MistakeAt>> {
        if !report.has_read_unset() {
            return Ok(None);
        }
        let huge = self.rerun(job, self.probe_with(Unset::Huge))?;
        let zero = self.rerun(job, self.probe_with(Unset::Zero))?;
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
        self.blame_the_likeliest(&job.clone().scripted(last_move, &[]), report)
    }

    fn probe_with(&self, unset: Unset) -> Probe {
        Probe {
            unset,
            ..self.probe()
        }
    }

    fn blame_the_likeliest(&self, job: &Job, report: &Report) -> Result<Option<MistakeAt>> {
        let mut has_suspects = false;
        let mut unproven = Vec::new();
        for search in self.searches(job, report)? {
            let Some(Suspects { first, decisive }) = self.suspects(job, &search)? else {
                continue;
            };
            has_suspects = true;
            let Some(decisive) = decisive else {
                unproven.push(search.following(first));
                continue;
            };
            // The decisive one may not be met again: zeroing those before it can move a frame.
            let probes = [decisive, first].map(|read| search.following(read));
            if let Some(found) = self.blame_first_met(job, probes)? {
                return Ok(Some(found));
            }
        }
        if !has_suspects {
            // The match depends on unset memory, though no read can be told to be of it.
            return Ok(Some(CodeMistake::Uninitialized { variable: None }.at(None)));
        }
        self.blame_first_met(job, unproven.into_iter().rev())
    }

    fn searches(&self, job: &Job, report: &Report) -> Result<Vec<Search>> {
        // Bytes go first: in `if (found) go_to(row)` the flag is the cause.
        let mut searches = Vec::new();
        if report.has_read_unset_byte
            && let Some(byte) = self.byte_never_read(job)?
        {
            searches.push(Search {
                probe: self.probe_with(Unset::Noted(byte)),
                is_of_bytes: true,
            });
        }
        if report.has_read_unset_value {
            searches.push(Search {
                probe: self.probe(),
                is_of_bytes: false,
            });
        }
        Ok(searches)
    }

    /// One that can stand for unset memory, since no `char` of the strategy's holds it by chance.
    fn byte_never_read(&self, job: &Job) -> Result<Option<u8>> {
        for byte in UNSET_BYTES {
            let probe = self.probe_with(Unset::ZeroButSeeking(byte));
            let report = self.rerun(job, probe)?.report;
            if report.is_some_and(|report| !report.has_read_unset_byte) {
                return Ok(Some(byte));
            }
        }
        Ok(None)
    }

    /// `None` if the match makes no such read.
    fn suspects(&self, job: &Job, search: &Search) -> Result<Option<Suspects>> {
        let untouched = self.rerun(job, search.probe)?;
        let mut fuel = 0;
        let mut harmless: u32 = 0;
        let mut harmful = None;
        let mut first = None;
        let mut decisive = None;
        while fuel < FUEL_TO_SEARCH {
            let count = match harmful {
                Some((count, read)) if count == harmless + 1 => {
                    decisive = read;
                    break;
                }
                Some((count, _)) => harmless.midpoint(count),
                None => harmless.saturating_mul(4).saturating_add(1),
            };
            let rerun = self.rerun(job, search.zeroing(count))?;
            fuel += rerun.fuel.max(FUEL_TO_SEARCH / 64);
            let read = last_zeroed(&rerun);
            if count == 1 {
                first = read;
            }
            match rerun.first_move_unlike(&untouched) {
                Some(_) => harmful = Some((count, read)),
                None if read.is_some() => harmless = count,
                None => break,
            }
        }
        Ok(first.map(|first| Suspects { first, decisive }))
    }

    fn blame_first_met(
        &self,
        job: &Job,
        probes: impl IntoIterator<Item = Probe>,
    ) -> Result<Option<MistakeAt>> {
        for probe in probes {
            if let Some(found) = self.blame(job, probe)? {
                return Ok(Some(found));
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
