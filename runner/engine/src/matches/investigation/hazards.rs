//! The mistakes that did not stop a match.

use super::rerun::stopping_at;
use super::{Investigator, Result};
use crate::faults::{CodeMistake, MistakeAt, Overflowing};
use crate::hosts::wasm::checks::{Event, Leak, Report, Wrap};
use crate::matches::job::Job;

impl Investigator<'_> {
    pub(super) fn hazards(
        &self,
        job: &Job,
        report: &Report,
        leak: Option<Leak>,
    ) -> Result<Vec<MistakeAt>> {
        let mut hazards = Vec::from_iter(self.unset_value(job, report)?);
        // An unset value is made huge, and so may well overflow.
        let wraps = if hazards.is_empty() {
            &report.leads.wraps[..]
        } else {
            &[]
        };
        for wrap in wraps {
            let place = self.place_of(job, Some(wrap.event))?;
            if self.decides_a_move(job, place.clone())? {
                let Wrap {
                    left, sign, right, ..
                } = *wrap;
                let of = Overflowing::Int { left, sign, right };
                hazards.push(self.at_place(
                    job,
                    wrap.event,
                    place,
                    CodeMistake::Overflow { of },
                )?);
            }
        }
        if let Some(Leak { made, bytes, moves }) = leak {
            hazards.push(self.at_event(job, made, CodeMistake::Leak { bytes, moves })?);
        }
        if let Some(event) = report.reseed {
            hazards.push(self.at_event(job, event, CodeMistake::Reseeds)?);
        }
        Ok(hazards)
    }

    fn at_event(&self, job: &Job, event: Event, mistake: CodeMistake) -> Result<MistakeAt> {
        let place = self.place_of(job, Some(event))?;
        self.at_place(job, event, place, mistake)
    }

    /// For an `event` whose `place` is known, which spares a match.
    fn at_place(
        &self,
        job: &Job,
        event: Event,
        place: Option<String>,
        mistake: CodeMistake,
    ) -> Result<MistakeAt> {
        let seen = self.look(
            job,
            stopping_at(event, self.probe()),
            place.as_deref(),
            None,
        )?;
        Ok(MistakeAt {
            evidence: seen.evidence,
            ..mistake.at(place)
        })
    }

    /// Whether the match goes otherwise if that line's `int`s stay at their limit instead.
    fn decides_a_move(&self, job: &Job, place: Option<String>) -> Result<bool> {
        let Some(saturating) = place.and_then(|place| self.saturating_at(place)) else {
            return Ok(false);
        };
        let wrapping = self.rerun(job, self.probe())?;
        let held = self.rerun_of(&saturating, job, self.probe())?;
        let mut answers = wrapping.record.answers.iter().zip(&held.record.answers);
        let spares_a_fault =
            wrapping.has_fault() && held.record.current_move() > wrapping.record.current_move();
        Ok(spares_a_fault || answers.any(|(wrapped, other)| wrapped != other))
    }
}
