//! What may be told of a judged submission.
//!
//! A stack, a board or an exit code can carry a fill out. So of the leaderboard's
//! matches, nothing is kept here but a status and the scores.

use serde::{Deserialize, Serialize};
use sweepbox_basics::{Result, StoredError};
use sweepbox_engine::checks::Finding;
use sweepbox_engine::faults::Status;
use sweepbox_grading::review::{Hold, Problem, Reason};
use sweepbox_grading::{Assessed, Coaching, Findings, Setback, SourceFile, Storage};
use sweepbox_trials::statistics;

/// Of the source that its page shows. The files themselves can always be downloaded.
const MOST_SOURCE_BYTES: usize = 128 << 10;

pub struct Verdict {
    pub outcome: Outcome,
    pub details: Details,
}

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub status: Status,
    pub was_played: bool,
    /// Whether grading would leave it to a person.
    pub needs_review: bool,
    /// Whether a clock ended any of it. A busy machine may be why, so it is judged again.
    pub ran_out_of_time: bool,
    /// Whether a custom game's referee is why it was not played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub referee_failed: bool,
    /// Whether it has yet to be searched for mistakes, which may also show a reason to hold it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub awaits_findings: bool,
    /// `None` if it did not play the leaderboard's matches.
    pub scores: Option<Vec<u32>>,
}

#[derive(Serialize, Deserialize)]
pub struct Details {
    /// Why it was not played.
    pub problem: Option<Problem>,
    /// What grading would hold it for, if it was played.
    pub holds: Vec<Hold>,
    /// How many matches were left out, once too many had timed out.
    pub unplayed: usize,
    /// Of the public matches.
    pub coaching: Option<Coaching>,
    pub source: Vec<SourceFile>,
    /// How many more files of source there are, which were too long to show.
    pub files_left_out: usize,
    /// Only for staff, since it may give a match away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub referee_failure: Option<StoredError>,
}

impl Details {
    /// Of the public matches.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        let found = self.coaching.iter().flat_map(|coaching| &coaching.findings);
        found.map(|found| &found.finding)
    }
}

impl Outcome {
    pub fn has_failed(&self) -> bool {
        self.status != Status::Completed
    }

    pub fn mean(&self) -> Option<f64> {
        self.scores.as_deref().map(statistics::mean)
    }
}

impl Verdict {
    /// An error is a failure of the machine, which says nothing of the submission.
    pub(super) fn of(
        assessed: Assessed,
        is_scored: bool,
        findings: Findings,
        storage: &Storage,
    ) -> Result<Self> {
        let problem = match assessed.setback() {
            Some(Setback::RunnerFailed(_)) if assessed.referee_failure().is_some() => {
                Some(Problem::for_review(Reason::RefereeFailed))
            }
            Some(Setback::RunnerFailed(error)) => return Err(error.clone().into()),
            Some(Setback::NothingToPlay(problem)) => match &*problem.reason {
                Reason::CannotBuildHere { error } if error.is_of_the_machine() => {
                    return Err(error.clone().into());
                }
                _ => Some(problem.clone()),
            },
            // A module is rejected before it sees any match.
            Some(Setback::Fault(first)) if !assessed.was_played() => {
                let fault = first.incident.fault.clone();
                Some(Problem::of_the_student(Reason::Fault(fault)))
            }
            _ => None,
        };
        let lacks_findings = assessed.was_played() && assessed.submission.coaching.is_none();
        let outcome = Outcome {
            status: assessed.status(),
            was_played: assessed.was_played(),
            needs_review: assessed.needs_review(),
            ran_out_of_time: ran_out_of_time(&assessed)
                || (lacks_findings && findings == Findings::Now),
            awaits_findings: lacks_findings && findings == Findings::Later,
            referee_failed: assessed.referee_failure().is_some(),
            scores: (is_scored && assessed.has_result()).then(|| assessed.tally.scores.clone()),
        };
        let mut source = assessed.submission.source_in(storage);
        let files = source.len();
        let mut bytes = 0;
        source.retain(|file| {
            bytes += file.text.len();
            bytes <= MOST_SOURCE_BYTES
        });
        let details = Details {
            problem,
            referee_failure: assessed.referee_failure().cloned(),
            holds: assessed.review.holds,
            unplayed: assessed.tally.unplayed,
            coaching: assessed.submission.coaching,
            files_left_out: files - source.len(),
            source,
        };
        Ok(Self { outcome, details })
    }
}

fn ran_out_of_time(assessed: &Assessed) -> bool {
    let is_slow = |problem: &Problem| match &*problem.reason {
        Reason::SlowToRead { .. } => true,
        Reason::Fault(fault) => fault.status == Status::Timeout,
        _ => false,
    };
    assessed.tally.timeouts > 0 || assessed.submission.module.as_ref().is_err_and(is_slow)
}
