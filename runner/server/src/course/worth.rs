//! Whether a submission is worth less than an earlier one, as far as can be told before grading.

use super::assignment::Assignment;
use super::database::parties::Party;
use super::database::submissions::{Submission, SubmissionId};
use super::schedule::Schedule;
use super::state::Course;
use serde::Serialize;
use sweepbox_basics::Result;
use sweepbox_grading::Rubric;

/// The API gives it.
#[derive(Serialize)]
pub struct WorthLess {
    pub than: SubmissionId,
    /// In marks.
    pub by: f64,
    /// Whether one of the two has no score, so that only their penalties are compared.
    pub is_for_lateness_alone: bool,
}

struct Worth {
    /// Before any bonus or penalty. `None` if it has no score.
    base: Option<f64>,
    penalty: f64,
}

impl Worth {
    fn of(submission: &Submission, schedule: &Schedule, rubric: &Rubric) -> Self {
        let outcome = submission.outcome.as_ref();
        let mean = outcome.and_then(|one| {
            if one.was_played || one.referee_failed {
                one.mean()
            } else {
                Some(0.0)
            }
        });
        Self {
            base: mean.and_then(|mean| rubric.likely_mark(mean)),
            penalty: rubric.penalty_for(schedule.days_late(submission.received)),
        }
    }

    fn mark(&self) -> Option<f64> {
        Some((self.base? - self.penalty).max(0.0))
    }
}

impl Course {
    /// Against the best earlier one that `party` could choose.
    pub fn worth_less(
        &self,
        assignment: &Assignment,
        submission: &Submission,
        party: &Party,
    ) -> Result<Option<WorthLess>> {
        let rubric = &assignment.rules().rubric;
        let schedule = assignment.schedule_of(party);
        let own = Worth::of(submission, &schedule, rubric);
        let is_a_choice = |other: &&Submission| {
            let is_sound = other
                .outcome
                .as_ref()
                .is_none_or(|it| it.was_played && !it.needs_review);
            other.id < submission.id && !other.is_set_aside && is_sound
        };
        let against = |other: &Submission| {
            let worth = Worth::of(other, &schedule, rubric);
            let gap = worth
                .mark()
                .zip(own.mark())
                .map(|(earlier, own)| earlier - own);
            WorthLess {
                than: other.id,
                by: rubric.round(gap.unwrap_or(own.penalty - worth.penalty)),
                is_for_lateness_alone: gap.is_none(),
            }
        };
        let all = self.submissions_of(assignment, party)?;
        let losses = all.iter().rev().filter(is_a_choice).map(against);
        Ok(losses.filter(|loss| loss.by > 0.0).max_by(|first, second| {
            let is_surer = second
                .is_for_lateness_alone
                .cmp(&first.is_for_lateness_alone);
            is_surer.then(first.by.total_cmp(&second.by))
        }))
    }
}
