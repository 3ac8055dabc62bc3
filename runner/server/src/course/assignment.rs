//! One assignment of a running course.

use super::database::assignments::{AssignmentNumber, MAIN, Settings, Stored};
use super::database::leaderboard::Entry;
use super::database::parties::Party;
use super::folder::AssignmentFolder;
use super::grading::GradingProgress;
use super::rules::Rules;
use super::schedule::Schedule;
use std::sync::{Arc, Mutex};
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, Words, sha256_hex};
use sweepbox_engine::games::Topic;

pub struct Assignment {
    pub number: AssignmentNumber,
    pub id: String,
    pub folder: AssignmentFolder,
    /// As the database has them.
    pub(super) settings: Mutex<Arc<Settings>>,
    pub(super) rules: Mutex<Arc<Rules>>,
    /// Held while the rubric changes. It has why the folder's file is not in force, if it is not.
    pub(super) rubric_error: Mutex<Option<Error>>,
    /// `None` once it is out of date.
    pub(super) leaderboard: Mutex<Option<Arc<Vec<Entry>>>>,
    /// The one that is running, if any is.
    pub(super) grading: Mutex<Option<GradingProgress>>,
}

impl Assignment {
    pub(super) fn new(stored: Stored, folder: AssignmentFolder, rules: Rules) -> Arc<Self> {
        Arc::new(Self {
            number: stored.number,
            id: stored.id,
            folder,
            settings: Mutex::new(Arc::new(stored.settings)),
            rules: Mutex::new(Arc::new(rules)),
            rubric_error: Mutex::default(),
            leaderboard: Mutex::default(),
            grading: Mutex::default(),
        })
    }

    pub fn is_main(&self) -> bool {
        self.id == MAIN
    }

    pub fn settings(&self) -> Arc<Settings> {
        Arc::clone(&lock(&self.settings))
    }

    pub fn rules(&self) -> Arc<Rules> {
        Arc::clone(&lock(&self.rules))
    }

    /// Why the rubric's file is not in force, if it is not.
    pub fn rubric_error(&self) -> Option<Error> {
        lock(&self.rubric_error).clone()
    }

    /// Its game's, if it was given none.
    pub fn title(&self, words: &Words) -> String {
        let own = Some(self.settings().title.clone()).filter(|title| !title.is_empty());
        own.unwrap_or_else(|| self.rules().rubric.game.say(Topic::Title, words))
    }

    /// With their extension, if they have one.
    pub fn schedule_of(&self, party: &Party) -> Schedule {
        self.settings().schedule.extended(party.extension())
    }

    /// Each assignment gives another, so that one which shows names gives no other's away.
    pub fn pseudonym_of(&self, party: &Party) -> String {
        let derived = |kind: &str, number: i64| {
            let hash = sha256_hex(format!(
                "{kind} {number} {}",
                self.settings().leaderboard_seed
            ));
            format!("{kind}-{}", &hash[..7])
        };
        match &party.team {
            Some(team) => derived("robots", team.number),
            None if self.is_main() => party.first().pseudonym.clone(),
            None => derived("robot", party.first().number),
        }
    }

    /// Call it after any change that the leaderboard would show.
    pub(super) fn forget_leaderboard(&self) {
        *lock(&self.leaderboard) = None;
    }
}
