//! All that the server's threads share.

use super::assignment::Assignment;
use super::database::assignments::{self, AssignmentNumber, MAIN, Settings};
use super::database::leaderboard::{self, Entry};
use super::database::log::{self, Entry as LogEntry};
use super::database::submissions::SubmissionId;
use super::database::{Database, people, settings, verdicts};
use super::folder::CourseFolder;
use super::marking::OpenWork;
use super::queue::{Priority, Queue};
use super::refusal::Refusal;
use super::rules::Rules;
use super::runs::Runs;
use super::troubles::Troubles;
use super::{rubric, schedule, upgrade};
use crate::lti::KeySets;
use rusqlite::Connection;
use std::collections::HashMap;
use std::fs::File;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, Result, Words};
use sweepbox_engine::matches::Workers;
use sweepbox_grading::Event;

pub struct Course {
    pub folder: CourseFolder,
    pub(super) db: Database,
    /// The instructor's language, as the command was given it.
    pub words: &'static Words,
    pub(super) workers: Workers,
    pub(super) jobs: usize,
    /// The oldest first, which is the main one.
    pub(super) assignments: Mutex<Vec<Arc<Assignment>>>,
    /// Held while one is added or removed.
    pub(super) changing_assignments: Mutex<()>,
    tasks: Mutex<Tasks>,
    /// Told whenever `tasks` change.
    pub(super) changed: Condvar,
    /// Gradings take turns, so that only one class is in memory.
    pub(super) turn_to_grade: Mutex<()>,
    /// Held while a student is erased. No grading begins meanwhile.
    pub(super) erasing: Mutex<()>,
    pub(super) open_work: Mutex<OpenWork>,
    pub(super) troubles: Mutex<Troubles>,
    /// Those that the disk did not take: the token of each one's link, by its key.
    pub(super) unsaved_sessions: Mutex<HashMap<String, String>>,
    pub(super) key_sets: KeySets,
    /// Held while a platform is called to register, so that an invitation works once.
    pub(super) registering: Mutex<()>,
    _lock: File,
}

#[derive(Default)]
pub struct Tasks {
    pub queue: Queue,
    pub runs: Runs,
    /// Why the machine could not judge these. They are tried again.
    pub failures: HashMap<SubmissionId, Error>,
}

impl Course {
    /// Nothing is judged until `start_work`.
    pub fn open(
        folder: CourseFolder,
        words: &'static Words,
        workers: Workers,
        jobs: usize,
        on_event: &(dyn Fn(Event) + Sync),
    ) -> Result<Self> {
        let lock = folder.claim()?;
        let db = folder.open_or_create_database()?;
        let stored = db.write(|db| {
            settings::change(db, |_| {})?;
            if assignments::all(db)?.is_empty() {
                assignments::add(db, MAIN, Settings::new()?)?;
            }
            assignments::all(db)
        })?;
        let mut all: Vec<Arc<Assignment>> = Vec::new();
        for one in stored {
            let own_folder = folder.of_assignment(&one.id);
            let sound = rubric::at_the_start(&one, &own_folder, &db, words)?;
            let earlier = all.last().map(|last| last.rules());
            let seed = &one.settings.leaderboard_seed;
            let rules = Rules::new(sound, seed, earlier.as_deref(), &workers, on_event);
            all.push(Assignment::new(one, own_folder, rules));
        }
        let course = Self {
            folder,
            db,
            words,
            workers,
            jobs,
            assignments: Mutex::new(all),
            changing_assignments: Mutex::default(),
            tasks: Mutex::default(),
            changed: Condvar::new(),
            turn_to_grade: Mutex::default(),
            erasing: Mutex::default(),
            open_work: Mutex::default(),
            troubles: Mutex::default(),
            unsaved_sessions: Mutex::default(),
            key_sets: KeySets::default(),
            registering: Mutex::default(),
            _lock: lock,
        };
        for assignment in course.assignments() {
            course.follow_rubric_file(&assignment);
        }
        for outcome in [
            upgrade::keep_last_grading(&course),
            course.resume_erasures(),
        ] {
            outcome.unwrap_or_else(|error| course.log(&error));
        }
        Ok(course)
    }

    /// Notes where it is served. Returns the instructor's link, if the course is new.
    pub fn begin_at(&self, url: &str) -> Result<Option<String>> {
        let token = self.write(people::add_instructor)?;
        let noted = self.write(|db| settings::change(db, |settings| settings.url = url.into()));
        // With a full disk the server must still start, to say so.
        if let Err(error) = noted.and(self.folder.mark_as_started()) {
            self.log(&error);
        }
        Ok(token.map(|token| people::link(url, &token)))
    }

    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> anyhow::Result<T>,
    ) -> Result<T> {
        self.db.read(query)
    }

    pub(super) fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> anyhow::Result<T>,
    ) -> Result<T> {
        self.db.write(change)
    }

    /// The same, for a change to the settings of `assignment`.
    pub(super) fn write_settings<T>(
        &self,
        assignment: &Assignment,
        change: impl FnOnce(&Connection, &mut Settings) -> anyhow::Result<T>,
    ) -> Result<T> {
        let answer = self.write(|db| {
            let mut settings = assignments::settings(db, assignment.number)?;
            let answer = change(db, &mut settings)?;
            assignments::save(db, assignment.number, &settings)?;
            Ok(answer)
        })?;
        // Read under the lock, so that of two changes at once the later one stays.
        let mut known = lock(&assignment.settings);
        *known = Arc::new(self.read(|db| assignments::settings(db, assignment.number))?);
        Ok(answer)
    }

    pub fn secret(&self) -> Result<String> {
        Ok(self.read(settings::load)?.secret)
    }

    /// The oldest first.
    pub fn assignments(&self) -> Vec<Arc<Assignment>> {
        lock(&self.assignments).clone()
    }

    pub fn main_assignment(&self) -> Arc<Assignment> {
        Arc::clone(&lock(&self.assignments)[0])
    }

    /// In any letter case.
    pub fn assignment_with_id(&self, id: &str) -> Option<Arc<Assignment>> {
        let mut all = self.assignments().into_iter();
        all.find(|one| one.id.eq_ignore_ascii_case(id))
    }

    pub fn assignment(&self, number: AssignmentNumber) -> Result<Arc<Assignment>> {
        let mut all = self.assignments().into_iter();
        Ok(all
            .find(|one| one.number == number)
            .ok_or(Refusal::NotFound)?)
    }

    pub fn tasks(&self) -> MutexGuard<'_, Tasks> {
        lock(&self.tasks)
    }

    pub fn leaderboard(&self, assignment: &Assignment) -> Result<Arc<Vec<Entry>>> {
        let mut known = lock(&assignment.leaderboard);
        if let Some(entries) = &*known {
            return Ok(Arc::clone(entries));
        }
        let entries = self.read(|db| leaderboard::read(db, assignment))?;
        Ok(Arc::clone(known.insert(Arc::new(entries))))
    }

    /// For a change to a person, who may be on any.
    pub(super) fn forget_leaderboards(&self) {
        for assignment in self.assignments() {
            assignment.forget_leaderboard();
        }
    }

    /// The latest first: at most `count`, whose numbers are below `before`.
    pub fn log_entries(&self, before: Option<i64>, count: u32) -> Result<Vec<LogEntry>> {
        self.read(|db| log::read(db, before.unwrap_or(i64::MAX), count))
    }

    /// The database, not the queue, knows what is left to judge. So nothing is lost with the process.
    pub(super) fn queue_what_is_due(&self) -> Result<()> {
        let queue = |assignment: &Arc<Assignment>| self.queue_what_is_due_in(assignment);
        self.assignments().iter().try_for_each(queue)
    }

    pub(super) fn queue_what_is_due_in(&self, assignment: &Assignment) -> Result<()> {
        let key = &assignment.rules().key;
        let mut due =
            self.read(|db| verdicts::all_due(db, assignment.number, key, schedule::now()))?;
        due.retain(|one| !self.is_damaged(one.id));
        let mut tasks = self.tasks();
        for one in due {
            let priority = if one.was_judged || tasks.failures.contains_key(&one.id) {
                Priority::Again
            } else {
                Priority::New
            };
            tasks.queue.add(one.person, one.id, priority);
        }
        self.changed.notify_all();
        Ok(())
    }
}
