//! The course's folder, and what can be done to it while a server runs.

use super::database::{Database, people, settings};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use sweepbox_basics::{IoContext, Language, Result, files, message, mistakes, os, text};
use sweepbox_grading::{Manifest, OutputFolder};

const DATABASE: &str = "course.db";
const MARKS: &str = "marks";
const MAX_TEXT_BYTES: u64 = 256 << 10;

mistakes! {
    pub enum FolderMistake {
        InUse { folder: String } => "server-in-use",
        NoCourse { folder: String } => "server-no-course",
        BackupExists { folder: String } => "server-backup-exists",
    }
}

#[derive(Clone)]
pub struct CourseFolder(PathBuf);

impl CourseFolder {
    pub fn new(root: &Path) -> Self {
        Self(root.into())
    }

    pub fn rubric(&self) -> PathBuf {
        self.0.join(OutputFolder::RUBRIC)
    }

    /// An ordinary output folder.
    pub fn marks(&self) -> PathBuf {
        self.0.join(MARKS)
    }

    /// What the last grading was given.
    pub fn graded(&self, name: &str) -> PathBuf {
        self.0.join("graded").join(name)
    }

    /// A file with no name, for a download to be written in.
    pub(crate) fn scratch_file(&self) -> Result<File> {
        tempfile::tempfile_in(self.scratch()).using_scratch_space()
    }

    /// It is emptied at each start.
    pub fn scratch(&self) -> PathBuf {
        self.0.join(".sweepbox-scratch")
    }

    /// The instructor's own words on the assignment, in Markdown.
    pub fn text(&self, language: &Language) -> Result<Option<String>> {
        let paths = [format!("assignment.{language}.md"), "assignment.md".into()];
        let mut paths = paths.iter().map(|name| self.0.join(name));
        let path = paths.find(|path| path.exists());
        Ok(path
            .map(|path| text::read(&path, MAX_TEXT_BYTES, message!("kind-source")))
            .transpose()?)
    }

    /// Makes the folder if need be. The system lets go of the lock when this process ends.
    pub(super) fn claim(&self) -> Result<File> {
        if !self.0.exists() {
            files::create_folder(&self.0)?;
            os::make_private(&self.0).writing(&self.0)?;
        }
        let path = self.0.join(".lock");
        let lock = File::create(&path).writing(&path)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::Error(error)) => return Err(files::cannot_write(&path, error)),
            Err(TryLockError::WouldBlock) => {
                let folder = files::name_of(&self.0);
                return Err(FolderMistake::InUse { folder }.into());
            }
        }
        let _ = fs::remove_dir_all(self.scratch());
        files::create_folder(&self.scratch())?;
        Ok(lock)
    }

    pub(super) fn open_database(&self) -> Result<Database> {
        Database::open(&self.0.join(DATABASE))
    }

    fn existing_database(&self) -> Result<Database> {
        if self.0.join(DATABASE).exists() {
            let database = self.open_database()?;
            // A first start may have failed before it gave a link.
            if database.read(people::has_instructor)? {
                return Ok(database);
            }
        }
        let folder = files::name_of(&self.0);
        Err(FolderMistake::NoCourse { folder }.into())
    }

    /// Ends the old one, and its sessions. `url` is `None` for the one last served at.
    pub fn new_instructors_link(&self, url: Option<&str>) -> Result<String> {
        self.existing_database()?.write(|db| {
            let token = people::reissue(db, people::INSTRUCTOR)?;
            Ok(people::link(
                url.unwrap_or(&settings::load(db)?.url),
                &token,
            ))
        })
    }

    /// Makes `target` a course folder of its own, with all that cannot be made again.
    pub fn back_up(&self, target: &Path) -> Result<()> {
        let database = self.existing_database()?;
        if target.exists() {
            let folder = files::name_of(target);
            return Err(FolderMistake::BackupExists { folder }.into());
        }
        // It gets its name only once it is whole.
        let parent = Path::new(".").join(target.parent().unwrap_or(target));
        let draft = tempfile::tempdir_in(&parent).writing(target)?;
        os::make_private(draft.path()).writing(target)?;
        database.copy_to(&draft.path().join(DATABASE))?;
        let copy = File::options()
            .write(true)
            .open(draft.path().join(DATABASE));
        copy.and_then(|copy| copy.sync_all()).writing(target)?;

        let own = files::list(&self.0)?.into_iter().filter(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name == OutputFolder::RUBRIC
                || (name.starts_with("assignment.") && name.ends_with(".md"))
        });
        // With these, a later grading still knows which work each override was for.
        let of_marks = [Manifest::FILE, OutputFolder::HISTORY, OutputFolder::RESULTS];
        for path in own.chain(of_marks.map(|name| self.marks().join(name))) {
            if let Ok(within) = path.strip_prefix(&self.0)
                && path.exists()
            {
                let copy = draft.path().join(within);
                files::create_folder(copy.parent().unwrap_or(draft.path()))?;
                files::write(&copy, files::read_own(&path)?)?;
            }
        }
        fs::rename(draft.path(), target).writing(target)
    }
}
