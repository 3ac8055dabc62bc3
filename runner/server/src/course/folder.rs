//! The course's folder, and what can be done to it while a server runs.

use super::database::assignments::{self, MAIN};
use super::database::log::{self, Subject};
use super::database::submissions::SubmissionId;
use super::database::{Database, people, settings};
use super::deed::Deed;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use sweepbox_basics::{IoContext, Result, files, mistakes, os, secret};
use sweepbox_engine::games::custom;
use sweepbox_grading::{Manifest, OutputFolder};

const DATABASE: &str = "course.db";
const ASSIGNMENTS: &str = "assignments";
const MARKS: &str = "marks";
const GRADINGS: &str = "gradings";
/// Tells a course that has lost its database from a new one.
const STARTED: &str = ".started";

mistakes! {
    pub enum FolderMistake {
        InUse { folder: String } => "server-in-use",
        NoCourse { folder: String } => "server-no-course",
        LostDatabase { file: String } => "server-lost-database",
        NoRubric { file: String } => "server-no-rubric",
        BackupExists { folder: String } => "server-backup-exists",
    }
}

#[derive(Clone)]
pub struct CourseFolder(PathBuf);

/// It has the assignment's rubric, any custom game, its text and its pictures.
pub struct AssignmentFolder(PathBuf);

impl AssignmentFolder {
    pub(super) fn path(&self, within: &str) -> PathBuf {
        self.0.join(within)
    }

    pub(super) fn rubric(&self) -> PathBuf {
        self.0.join(OutputFolder::RUBRIC)
    }

    /// An ordinary output folder, in which each grading is made.
    pub(super) fn marks(&self) -> PathBuf {
        self.0.join(MARKS)
    }

    /// All of it that cannot be made again.
    fn back_up(&self, target: &Self) -> Result<()> {
        // With these, a later grading knows which grades in a worksheet are ours.
        let of_marks = [Manifest::FILE, OutputFolder::HISTORY, OutputFolder::RESULTS];
        let of_marks = of_marks.map(|name| format!("{MARKS}/{name}"));
        for name in of_marks
            .iter()
            .map(String::as_str)
            .chain([OutputFolder::RUBRIC])
        {
            if self.path(name).exists() {
                copy_all(&self.path(name), &target.path(name))?;
            }
        }
        for game in files::list(&self.0).unwrap_or_default() {
            if game.is_file()
                && game
                    .extension()
                    .is_some_and(|ending| ending == custom::ENDING)
            {
                copy_all(&game, &target.0.join(game.file_name().unwrap_or_default()))?;
            }
        }
        self.copy_texts_to(target)
    }
}

impl CourseFolder {
    pub fn new(root: &Path) -> Self {
        Self(root.into())
    }

    pub(super) fn path(&self, within: &str) -> PathBuf {
        self.0.join(within)
    }

    /// The first assignment's is the course's own, so a course with one has no other.
    pub(super) fn of_assignment(&self, id: &str) -> AssignmentFolder {
        AssignmentFolder(match id {
            MAIN => self.0.clone(),
            _ => self.0.join(ASSIGNMENTS).join(id),
        })
    }

    pub(super) fn ids_with_a_folder(&self) -> Result<Vec<String>> {
        names_in(&self.0.join(ASSIGNMENTS))
    }

    /// What a turn of judging has built and played waits here for the next.
    pub(super) fn while_judging(&self, id: SubmissionId) -> PathBuf {
        self.scratch().join(format!("judging-{id}"))
    }

    /// It has a folder for each, by its number.
    pub(super) fn gradings(&self) -> PathBuf {
        self.0.join(GRADINGS)
    }

    /// A file with no name, for a download to be written in.
    pub(crate) fn scratch_file(&self) -> Result<File> {
        tempfile::tempfile_in(self.scratch()).using_scratch_space()
    }

    /// It is emptied at each start.
    pub fn scratch(&self) -> PathBuf {
        self.0.join(".sweepbox-scratch")
    }

    /// Makes the folder if need be. The system lets go of the lock when this process ends.
    pub(super) fn claim(&self) -> Result<File> {
        if !self.0.exists() {
            create_private_folder(&self.0)?;
        }
        let path = self.0.join(".lock");
        let lock = File::create(&path).writing(&path)?;
        match files::lock_soon(&lock) {
            Ok(()) => {}
            Err(TryLockError::Error(error)) => return Err(files::cannot_write(&path, error)),
            Err(TryLockError::WouldBlock) => {
                let folder = files::name_of(&self.0);
                return Err(FolderMistake::InUse { folder }.into());
            }
        }
        // The folder itself stays, since a full disk could not make it again.
        for entry in fs::read_dir(self.scratch()).into_iter().flatten().flatten() {
            let _ = files::remove(&entry.path());
        }
        create_private_folder(&self.scratch())?;
        Ok(lock)
    }

    pub(super) fn mark_as_started(&self) -> Result<()> {
        files::refresh(&self.0.join(STARTED), "")
    }

    /// `None` if no course has begun here. One that has, and has lost its people, is an error.
    fn open_database(&self) -> Result<Option<Database>> {
        let path = self.0.join(DATABASE);
        let signs = [STARTED, MARKS, GRADINGS];
        let has_begun = signs.iter().any(|name| self.0.join(name).exists());
        let lost = || {
            FolderMistake::LostDatabase {
                file: files::name_of(&path),
            }
            .into()
        };
        let has_log = self.0.join(format!("{DATABASE}-wal")).exists();
        match path.metadata() {
            Err(_) if !has_begun && !has_log => return Ok(None),
            Ok(file) if file.len() > 0 => {}
            // SQLite would take it for a new one, and delete the log that may have all its rows.
            _ => return Err(lost()),
        }
        let database = Database::open(&path)?;
        if has_begun && !database.read(people::has_instructor)? {
            return Err(lost());
        }
        Ok(Some(database))
    }

    pub(super) fn open_or_create_database(&self) -> Result<Database> {
        if let Some(database) = self.open_database()? {
            return Ok(database);
        }
        Database::create(&self.0.join(DATABASE))?;
        Database::open(&self.0.join(DATABASE))
    }

    pub(super) fn existing_database(&self) -> Result<Database> {
        // A first start may have failed before it gave a link.
        if let Some(database) = self.open_database()?
            && database.read(people::has_instructor)?
        {
            return Ok(database);
        }
        let folder = files::name_of(&self.0);
        Err(FolderMistake::NoCourse { folder }.into())
    }

    /// Ends the old one, and its sessions. `url` is `None` for the one last served at.
    pub fn new_instructors_link(&self, url: Option<&str>) -> Result<String> {
        self.existing_database()?.write(|db| {
            let token = secret()?;
            people::reissue(db, people::INSTRUCTOR, &token)?;
            log::add_from_folder(
                db,
                Subject::course().about(people::INSTRUCTOR),
                Deed::GaveLink,
            )?;
            Ok(people::link(
                url.unwrap_or(&settings::load(db)?.url),
                &token,
            ))
        })
    }

    /// Makes `target` a course folder of its own, with all that cannot be made again.
    pub fn back_up(&self, target: &Path) -> Result<()> {
        let database = self.existing_database()?;
        Self::make_whole(target, |copy| {
            let path = copy.path(DATABASE);
            database.copy_to(&path)?;
            let file = File::options().write(true).open(&path);
            file.and_then(|file| file.sync_all()).writing(target)?;
            os::make_private(&path).writing(target)?;
            for assignment in database.read(assignments::all)? {
                let id = &assignment.id;
                self.of_assignment(id).back_up(&copy.of_assignment(id))?;
            }
            if self.gradings().exists() {
                copy_all(&self.gradings(), &copy.gradings())?;
            }
            copy.mark_as_started()
        })
    }

    /// `fill` is given a private folder, which gets the name `target` only once it is whole.
    pub(super) fn make_whole(target: &Path, fill: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        if target.exists() {
            let folder = files::name_of(target);
            return Err(FolderMistake::BackupExists { folder }.into());
        }
        let parent = Path::new(".").join(target.parent().unwrap_or(target));
        let draft = tempfile::tempdir_in(&parent).writing(target)?;
        os::make_private(draft.path()).writing(target)?;
        fill(&Self::new(draft.path()))?;
        fs::rename(draft.path(), target).writing(target)
    }
}

/// Of the folders in `parent`, which need not exist.
pub(super) fn names_in(parent: &Path) -> Result<Vec<String>> {
    if !parent.exists() {
        return Ok(Vec::new());
    }
    let folders = files::list(parent)?
        .into_iter()
        .filter(|path| path.is_dir());
    Ok(folders
        .filter_map(|path| Some(path.file_name()?.to_str()?.into()))
        .collect())
}

pub(super) fn create_private_folder(path: &Path) -> Result<()> {
    files::create_folder(path)?;
    os::make_private(path).writing(path)
}

/// Of a file or a whole folder. It is on the disk when this returns.
pub(super) fn copy_all(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        let copy = |path: &PathBuf| copy_all(path, &to.join(path.file_name().unwrap_or_default()));
        return files::list(from)?.iter().try_for_each(copy);
    }
    files::create_folder(to.parent().unwrap_or(to))?;
    let mut source = File::open(from).reading(from)?;
    let mut copy = File::create(to).writing(to)?;
    std::io::copy(&mut source, &mut copy)
        .and_then(|_| copy.sync_all())
        .writing(to)
}
