//! What a receipt says of how its submission will be marked, on its page and in the API.

use crate::course::{Course, Details, Outcome, Refusal, Submission};
use sweepbox_basics::{Explanation, Words, explain};
use sweepbox_engine::faults::Status;
use sweepbox_grading::review::Hold;

/// `None` if it is judged, or will be.
pub fn why_not_judged(submission: &Submission, course: &Course) -> Option<Refusal> {
    let id = submission.id;
    if course.is_damaged(id) {
        return Some(Refusal::Damaged { id });
    }
    submission.is_set_aside.then_some(Refusal::SetAside)
}

/// Why grading would leave it to a person, and what its student can do. Empty if it would not.
pub fn holds(outcome: &Outcome, details: &Details, words: &Words) -> Vec<Explanation> {
    let told = details.holds.iter().filter_map(|hold| match hold {
        Hold::SourceDiffers { .. } => Some(explain!(words, "held-source-differs")),
        Hold::DebugModule => Some(explain!(words, "held-debug-module")),
        Hold::Shipped { of } => Some(explain!(words, "held-shipped", of)),
        _ => None,
    });
    let mut holds = Vec::from_iter(told);
    if outcome.needs_review && holds.is_empty() && !outcome.referee_failed {
        holds.push(match outcome.status {
            _ if outcome.ran_out_of_time => explain!(words, "held-timeout"),
            Status::Rejected => explain!(words, "held-not-played"),
            _ => explain!(words, "held-other"),
        });
    }
    holds
}
