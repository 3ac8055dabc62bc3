//! All that the server's threads share.

use super::assignment::Assignment;
use super::database::Database;
use super::folder::CourseFolder;
use super::leaderboard::{self, Entry};
use super::people::{self, PersonNumber};
use super::queue::{Priority, Queue};
use super::runs::Runs;
use super::schedule::Moment;
use super::settings;
use super::submissions::{self, Submission, SubmissionId};
use super::verdict::Verdict;
use crate::basics::{files, text, threads::lock};
use crate::course::{Event, MAX_RUBRIC_BYTES, Rubric, Upload};
use crate::errors::{Error, FileKind, Result};
use crate::matches::Workers;
use crate::trials::Work;
use std::collections::HashMap;
use std::fs::File;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

pub struct Classroom {
    pub folder: CourseFolder,
    pub db: Database,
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
    pub grading: Mutex<GradingState>,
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

impl Classroom {
    /// `default_rubric` is written if the folder has none. Nothing is judged until `start_work`.
    pub fn open(
        folder: CourseFolder,
        default_rubric: &str,
        workers: Workers,
        jobs: usize,
        on_event: &(dyn Fn(Event) + Sync),
    ) -> Result<Self> {
        let lock = folder.claim()?;
        if !folder.rubric().exists() {
            files::write(&folder.rubric(), default_rubric)?;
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
            db,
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
        self.db.write(|db| {
            settings::change(db, |settings| settings.url = url.into())?;
            Ok(people::add_instructor(db)?.map(|token| people::link(url, &token)))
        })
    }

    pub fn assignment(&self) -> Arc<Assignment> {
        Arc::clone(&lock(&self.assignment))
    }

    pub fn tasks(&self) -> MutexGuard<'_, Tasks> {
        lock(&self.tasks)
    }

    /// Once this returns, the files are safe on the disk.
    pub fn receive(
        &self,
        person: PersonNumber,
        uploads: &[Upload],
        now: Moment,
    ) -> Result<Submission> {
        let submission = self
            .db
            .write(|db| submissions::receive(db, person, uploads, now))?;
        self.tasks().queue.add(person, submission.id, Priority::New);
        self.changed.notify_all();
        Ok(submission)
    }

    pub fn choose(
        &self,
        person: PersonNumber,
        id: Option<SubmissionId>,
        now: Moment,
    ) -> Result<()> {
        self.db
            .write(|db| submissions::choose(db, person, id, now))?;
        self.forget_leaderboard();
        Ok(())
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
        self.db
            .write(|db| submissions::save_verdict(db, key, id, verdict))
    }

    pub fn leaderboard(&self) -> Result<Arc<Vec<Entry>>> {
        let mut known = lock(&self.leaderboard);
        if let Some(entries) = &*known {
            return Ok(Arc::clone(entries));
        }
        let entries = self
            .db
            .read(|db| leaderboard::read(db, &self.assignment().key))?;
        Ok(Arc::clone(known.insert(Arc::new(entries))))
    }

    /// Call it after any change that the leaderboard would show.
    pub fn forget_leaderboard(&self) {
        *lock(&self.leaderboard) = None;
    }

    /// A rubric with a mistake changes nothing.
    pub fn save_rubric(&self, typed: &str, file: &str) -> Result<()> {
        let bytes =
            files::refuse_if_larger(typed.into(), MAX_RUBRIC_BYTES, file, FileKind::Rubric)?;
        let text = text::decode(&bytes, file)?;
        Rubric::parse(&text, file)?;
        files::write(&self.folder.rubric(), text)?;
        self.follow_rubric_file();
        self.rubric_error().map_or(Ok(()), Err)
    }

    /// Puts the folder's rubric in force, if it has changed and is sound.
    pub(super) fn follow_rubric_file(&self) {
        let mut error = lock(&self.rubric_error);
        *error = self.load_rubric().err();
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
        let seed = self.db.read(settings::load)?.leaderboard_seed;
        let new = Assignment::new(text, rubric, &seed, Some(&earlier), &self.workers, &|_| {});
        *lock(&self.assignment) = Arc::new(new);
        self.forget_leaderboard();
        self.queue_the_unjudged()
    }

    /// The database, not the queue, knows what is left to judge. So nothing is lost with the process.
    pub(super) fn queue_the_unjudged(&self) -> Result<()> {
        let unjudged = self
            .db
            .read(|db| submissions::unjudged(db, &self.assignment().key))?;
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
        FileKind::Rubric,
    )?)
}
