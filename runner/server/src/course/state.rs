//! All that the server's threads share.

use super::assignment::Assignment;
use super::database::leaderboard::{self, Entry};
use super::database::submissions::{self, SubmissionId};
use super::database::{Database, people, settings};
use super::folder::CourseFolder;
use super::queue::{Priority, Queue};
use super::runs::Runs;
use super::verdict::Verdict;
use rusqlite::Connection;
use std::collections::HashMap;
use std::fs::File;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, Explain, Explanation, Result, Words, files, message, text};
use sweepbox_engine::matches::Workers;
use sweepbox_grading::{Event, MAX_RUBRIC_BYTES, Rubric};
use sweepbox_reports::rubric_file;
use sweepbox_trials::Work;

pub struct Course {
    pub folder: CourseFolder,
    pub(super) db: Arc<Database>,
    /// The instructor's language, as the command was given it.
    pub words: &'static Words,
    pub(super) workers: Workers,
    pub(super) jobs: usize,
    assignment: Mutex<Arc<Assignment>>,
    /// Held while the rubric changes. It has why the folder's file is not in force, if it is not.
    rubric_error: Mutex<Option<Error>>,
    tasks: Mutex<Tasks>,
    /// Told whenever `tasks` change.
    pub(super) changed: Condvar,
    /// `None` once it is out of date.
    leaderboard: Mutex<Option<Arc<Vec<Entry>>>>,
    pub(super) grading: Mutex<GradingState>,
    _lock: File,
}

#[derive(Default)]
pub struct Tasks {
    pub queue: Queue,
    pub runs: Runs,
    /// Why the machine could not judge these. They are tried again.
    pub failures: HashMap<SubmissionId, Error>,
}

#[derive(Clone, Default)]
pub enum GradingState {
    #[default]
    Idle,
    /// `work` is `None` between the steps that can be counted.
    Working {
        work: Option<Work>,
        done: usize,
        total: usize,
    },
    Failed(Error),
}

impl GradingState {
    pub(super) const BETWEEN_STEPS: Self = Self::Working {
        work: None,
        done: 0,
        total: 0,
    };
}

impl Course {
    /// The default rubric is written if the folder has none. Nothing is judged until `start_work`.
    pub fn open(
        folder: CourseFolder,
        words: &'static Words,
        workers: Workers,
        jobs: usize,
        on_event: &(dyn Fn(Event) + Sync),
    ) -> Result<Self> {
        let lock = folder.claim()?;
        if !folder.rubric().exists() {
            files::write(
                &folder.rubric(),
                rubric_file::text(&Rubric::default(), words),
            )?;
        }
        let text = read_rubric(&folder)?;
        let rubric = Rubric::parse(&text, &files::name_of(&folder.rubric()))?;
        let db = folder.open_database()?;
        let seed = db
            .write(|db| settings::change(db, |_| {}))?
            .leaderboard_seed;
        let assignment = Assignment::new(text, rubric, &seed, None, &workers, on_event);
        Ok(Self {
            folder,
            db: Arc::new(db),
            words,
            workers,
            jobs,
            assignment: Mutex::new(Arc::new(assignment)),
            rubric_error: Mutex::default(),
            tasks: Mutex::default(),
            changed: Condvar::new(),
            leaderboard: Mutex::default(),
            grading: Mutex::default(),
            _lock: lock,
        })
    }

    /// Notes where it is served. Returns the instructor's link, if the course is new.
    pub fn begin_at(&self, url: &str) -> Result<Option<String>> {
        self.write(|db| {
            settings::change(db, |settings| settings.url = url.into())?;
            Ok(people::add_instructor(db)?.map(|token| people::link(url, &token)))
        })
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

    pub fn log(&self, error: &Error) {
        if !matches!(error, Error::Cancelled) {
            let Explanation { message, hint } = error.explain(self.words);
            tracing::error!("{message} ({hint})");
        }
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
        self.write(|db| submissions::save_verdict(db, key, id, verdict))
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

    /// A rubric with a mistake changes nothing.
    pub fn save_rubric(&self, typed: &str, file: &str) -> Result<()> {
        let bytes = files::refuse_if_larger(
            typed.into(),
            MAX_RUBRIC_BYTES,
            file,
            message!("kind-rubric"),
        )?;
        let text = text::decode(&bytes, file)?;
        Rubric::parse(&text, file)?;
        files::write(&self.folder.rubric(), text)?;
        self.follow_rubric_file();
        self.rubric_error().map_or(Ok(()), Err)
    }

    /// Puts the folder's rubric in force, if it has changed and is sound.
    pub(super) fn follow_rubric_file(&self) {
        let mut error = lock(&self.rubric_error);
        let now = self.load_rubric().err();
        // The file is looked at every second.
        let is_new = |new: &&Error| Some(new.to_string()) != error.as_ref().map(Error::to_string);
        now.iter().filter(is_new).for_each(|new| self.log(new));
        *error = now;
    }

    pub fn rubric_error(&self) -> Option<Error> {
        lock(&self.rubric_error).clone()
    }

    fn load_rubric(&self) -> Result<()> {
        let earlier = self.assignment();
        let text = read_rubric(&self.folder)?;
        if text == earlier.text {
            return Ok(());
        }
        let rubric = Rubric::parse(&text, &files::name_of(&self.folder.rubric()))?;
        let seed = self.read(settings::load)?.leaderboard_seed;
        let new = Assignment::new(text, rubric, &seed, Some(&earlier), &self.workers, &|_| {});
        *lock(&self.assignment) = Arc::new(new);
        self.forget_leaderboard();
        self.queue_the_unjudged()
    }

    /// The database, not the queue, knows what is left to judge. So nothing is lost with the process.
    pub(super) fn queue_the_unjudged(&self) -> Result<()> {
        let unjudged = self.read(|db| submissions::unjudged(db, &self.assignment().key))?;
        let mut tasks = self.tasks();
        for one in unjudged {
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

fn read_rubric(folder: &CourseFolder) -> Result<String> {
    Ok(text::read(
        &folder.rubric(),
        MAX_RUBRIC_BYTES,
        message!("kind-rubric"),
    )?)
}
