//! The leap game, eagerly: jump as far as possible from each run of zeros, and never undo a jump.
//!
//! It can lose a game that could be won, which is the lesson of the exercise.

use sweepbox_sdk::leap::{Step, Strategy, Track};

#[derive(Default)]
pub struct Eager {
    /// The last cell of the run, once it has been reached.
    run_end: Option<usize>,
}

impl Strategy for Eager {
    fn choose(&mut self, track: &Track<'_>) -> Step {
        let here = track.position();
        let allowed = |step| track.target(here, step).is_some();
        if self.run_end.is_none() && allowed(Step::Forward) {
            return Step::Forward;
        }
        if here + track.leap() <= *self.run_end.get_or_insert(here) {
            // From here back, no jump leaves the run.
            Step::GiveUp
        } else if allowed(Step::Jump) {
            self.run_end = None;
            Step::Jump
        } else if allowed(Step::Back) {
            Step::Back
        } else {
            Step::GiveUp
        }
    }
}
