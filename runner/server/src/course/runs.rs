//! The editor's runs that wait, or are under way. A student has one at a time, so they take turns.

use super::database::people::PersonNumber;
use super::refusal::Refusal;
use serde::Serialize;
use std::collections::{HashMap, VecDeque};
use sweepbox_basics::Words;

pub struct RunRequest {
    pub person: PersonNumber,
    /// Such as `robot.c`.
    pub file: String,
    pub source: String,
    /// The number of a public file of matches.
    pub fill: u64,
    /// A built-in's name, or else empty.
    pub rival: String,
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

#[derive(Default)]
pub struct Runs {
    to_play: VecDeque<RunRequest>,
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
        let place = self.to_play.iter().position(|run| run.person == person);
        place.unwrap_or(0)
    }

    pub fn waiting(&self) -> usize {
        self.to_play.len()
    }

    pub fn take_to_play(&mut self) -> Option<RunRequest> {
        let request = self.to_play.pop_front()?;
        self.stages.insert(request.person, Stage::Playing);
        Some(request)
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
        self.stages.insert(request.person, Stage::Checking);
        self.to_check.push_back(request);
    }

    pub fn finish(&mut self, person: PersonNumber) {
        self.stages.remove(&person);
    }
}
