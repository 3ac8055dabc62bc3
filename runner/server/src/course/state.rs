//! All that the server's threads share.

use super::assignment::Assignment;
use super::database::leaderboard::{self, Entry};
use super::database::submissions::SubmissionId;
use super::database::{Database, people, settings, verdicts};
use super::folder::CourseFolder;
use super::grading::GradingProgress;
use super::queue::{Priority, Queue};
use super::runs::Runs;
use super::troubles::Troubles;
use super::verdict::Verdict;
use super::{rubric, schedule, upgrade};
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
    pub(super) assignment: Mutex<Arc<Assignment>>,
    /// Held while the rubric changes. It has why the folder's file is not in force, if it is not.
    pub(super) rubric_error: Mutex<Option<Error>>,
    tasks: Mutex<Tasks>,
    /// Told whenever `tasks` change.
    pub(super) changed: Condvar,
    /// `None` once it is out of date.
    leaderboard: Mutex<Option<Arc<Vec<Entry>>>>,
    /// The one that is running, if any is.
    pub(super) grading: Mutex<Option<GradingProgress>>,
    pub(super) troubles: Mutex<Troubles>,
    /// Those that the disk did not take: the token of each one's link, by its key.
    pub(super) unsaved_sessions: Mutex<HashMap<String, String>>,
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
        let settings = db.write(|db| settings::change(db, |_| {}))?;
        let text = rubric::at_the_start(&folder, &db, words)?;
        let rubric = rubric::parse(&text, &folder)?;
        let seed = &settings.leaderboard_seed;
        let assignment = Assignment::new(text, rubric, seed, None, &workers, on_event);
        let course = Self {
            folder,
            db,
            words,
            workers,
            jobs,
            assignment: Mutex::new(Arc::new(assignment)),
            rubric_error: Mutex::default(),
            tasks: Mutex::default(),
            changed: Condvar::new(),
            leaderboard: Mutex::default(),
            grading: Mutex::default(),
            troubles: Mutex::default(),
            unsaved_sessions: Mutex::default(),
            _lock: lock,
        };
        course.follow_rubric_file();
        if let Err(error) = upgrade::keep_last_grading(&course) {
            course.log(&error);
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

    pub fn assignment(&self) -> Arc<Assignment> {
        Arc::clone(&lock(&self.assignment))
    }

    pub fn tasks(&self) -> MutexGuard<'_, Tasks> {
        lock(&self.tasks)
    }

    pub(super) fn save_verdict(
        &self,
        key: &str,
        id: SubmissionId,
        verdict: &Verdict,
    ) -> Result<()> {
        // Held meanwhile, so that nobody who has seen the verdict gets a leaderboard without it.
        let mut known = lock(&self.leaderboard);
        *known = None;
        self.write(|db| verdicts::save(db, key, id, verdict, schedule::now()))
    }

    pub fn leaderboard(&self) -> Result<Arc<Vec<Entry>>> {
        let mut known = lock(&self.leaderboard);
        if let Some(entries) = &*known {
            return Ok(Arc::clone(entries));
        }
        let entries = self.read(|db| leaderboard::read(db, &self.assignment().key))?;
        Ok(Arc::clone(known.insert(Arc::new(entries))))
    }

    /// Call it after any change that the leaderboard would show.
    pub(super) fn forget_leaderboard(&self) {
        *lock(&self.leaderboard) = None;
    }

    /// The database, not the queue, knows what is left to judge. So nothing is lost with the process.
    pub(super) fn queue_what_is_due(&self) -> Result<()> {
        let mut due =
            self.read(|db| verdicts::all_due(db, &self.assignment().key, schedule::now()))?;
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
