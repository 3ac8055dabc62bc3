//! The editor's runs that wait, or are under way. A student has one at a time.
//!
//! Only one run may take long while others wait. Two threads play runs, so one is left for the quick.

use super::assignment::Assignment;
use super::database::people::PersonNumber;
use super::refusal::Refusal;
use serde::Serialize;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;
use sweepbox_basics::Words;

pub struct RunRequest {
    pub assignment: Arc<Assignment>,
    pub person: PersonNumber,
    /// Such as `robot.c`.
    pub file: String,
    pub source: String,
    /// The number of a public file of matches.
    pub fill: u64,
    /// A built-in's name, or else empty.
    pub rival: String,
    /// Given if it is not to be watched, but this move of it stepped through.
    pub step: Option<usize>,
    pub words: &'static Words,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Queued,
    Playing,
    /// Its match can be shown, and its findings are yet to come.
    Checking,
    Done,
}

/// Time enough for most runs.
const QUICK: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Runs {
    to_play: VecDeque<RunRequest>,
    /// Those that have given way. Each starts again, and then has all its time.
    slow: VecDeque<RunRequest>,
    /// Whose run may take long now.
    taking_long: Option<PersonNumber>,
    to_check: VecDeque<RunRequest>,
    /// Without those that are done.
    stages: HashMap<PersonNumber, Stage>,
}

impl Runs {
    /// It takes the place of a run of theirs that has only its findings to come.
    pub fn add(&mut self, request: RunRequest) -> Result<(), Refusal> {
        if matches!(self.stage(request.person), Stage::Queued | Stage::Playing) {
            return Err(Refusal::AlreadyRunning);
        }
        self.to_check.retain(|old| old.person != request.person);
        self.stages.insert(request.person, Stage::Queued);
        self.to_play.push_back(request);
        Ok(())
    }

    pub fn stage(&self, person: PersonNumber) -> Stage {
        self.stages.get(&person).copied().unwrap_or(Stage::Done)
    }

    /// How many wait ahead of theirs.
    pub fn ahead_of(&self, person: PersonNumber) -> usize {
        let place_in =
            |line: &VecDeque<RunRequest>| line.iter().position(|run| run.person == person);
        let behind_the_long_one = place_in(&self.slow).map(|place| place + 1);
        place_in(&self.to_play).or(behind_the_long_one).unwrap_or(0)
    }

    pub fn waiting(&self) -> usize {
        self.to_play.len() + self.slow.len()
    }

    pub fn take_to_play(&mut self) -> Option<RunRequest> {
        let slow = self.slow.pop_front_if(|_| self.taking_long.is_none());
        self.taking_long = self.taking_long.or(slow.as_ref().map(|run| run.person));
        let request = slow.or_else(|| self.to_play.pop_front())?;
        self.stages.insert(request.person, Stage::Playing);
        Some(request)
    }

    /// For a run that has been played for `elapsed`.
    pub fn must_give_way(&mut self, person: PersonNumber, elapsed: Duration) -> bool {
        elapsed > QUICK
            && *self.taking_long.get_or_insert(person) != person
            && !self.to_play.is_empty()
    }

    /// For a search for mistakes, likewise. It is not made again.
    pub fn must_stop_checking(&self, person: PersonNumber, elapsed: Duration) -> bool {
        (elapsed > QUICK && !self.to_play.is_empty()) || self.stage(person) != Stage::Checking
    }

    pub fn put_back(&mut self, request: RunRequest) {
        self.end_playing(request.person);
        self.stages.insert(request.person, Stage::Queued);
        self.slow.push_back(request);
    }

    fn end_playing(&mut self, person: PersonNumber) {
        self.taking_long.take_if(|long| *long == person);
    }

    pub fn take_to_check(&mut self) -> Option<RunRequest> {
        self.to_check.pop_front()
    }

    /// Whether `request`, which was taken to be checked, is still its student's last run.
    pub fn awaits_check_of(&self, request: &RunRequest) -> bool {
        let is_replaced = self.to_check.iter().any(|run| run.person == request.person);
        self.stage(request.person) == Stage::Checking && !is_replaced
    }

    pub fn check_later(&mut self, request: RunRequest) {
        self.end_playing(request.person);
        self.stages.insert(request.person, Stage::Checking);
        self.to_check.push_back(request);
    }

    /// Returns whether nothing of theirs is left. A run that is under way is not stopped.
    pub fn drop_all_of(&mut self, person: PersonNumber) -> bool {
        let mut was_waiting = false;
        for line in [&mut self.to_play, &mut self.slow, &mut self.to_check] {
            was_waiting |= line.iter().any(|run| run.person == person);
            line.retain(|run| run.person != person);
        }
        if was_waiting {
            self.finish(person);
        }
        self.stage(person) == Stage::Done
    }

    pub fn finish(&mut self, person: PersonNumber) {
        self.end_playing(person);
        self.stages.remove(&person);
    }
}
