//! The compiler's folder in the user's data folder: the package, and the files
//! that are prepared from it. A missing or damaged one is made again.

use super::package::{self, PIN};
use super::session::{self, Session};
use super::{engine, leftovers, seal};
use crate::mistakes::ToolMistake;
use crate::npm;
use serde::{Deserialize, Serialize};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use sweepbox_basics::{IoContext, Result, files};
use sweepbox_engine::matches::Workers;
use tempfile::TempDir;

pub use super::seal::Scrutiny;

const SYSROOT: &str = "sysroot.tar";

#[derive(Clone, Debug, PartialEq)]
pub enum SetupEvent {
    Fetching,
    /// Another sweepbox is preparing the same folder.
    Waiting,
    Unpacking,
    /// Into this machine's own code. It is by far the longest step.
    Translating,
    PreparingHeaders {
        part: usize,
        of: usize,
    },
    /// The step that began last is over.
    StepEnded,
    Damaged {
        file: String,
    },
    /// So what is prepared now lasts only for this run.
    CannotKeep {
        folder: String,
    },
}

pub type OnSetup<'a> = &'a (dyn Fn(SetupEvent) + Sync);

/// A compiler that is ready to run.
#[derive(Serialize, Deserialize)]
pub struct Install {
    folder: PathBuf,
    /// Takes the place of `folder` if that cannot be written.
    #[serde(skip)]
    spare: Option<TempDir>,
    scrutiny: Scrutiny,
    workers: Workers,
    sysroot: PathBuf,
    code: PathBuf,
    /// All that are prepared.
    files: Vec<PathBuf>,
}

impl Install {
    /// Whether it was set up, or came with the program. It may yet need preparing.
    pub fn exists() -> bool {
        let has = |name| Self::folder().is_ok_and(|folder| folder.join(name).exists());
        has(PIN.file) || has(SYSROOT) || PIN.bundled_path().is_some()
    }

    /// Under `SWEEPBOX_HOME`, or else under the user's data folder.
    pub fn folder() -> Result<PathBuf> {
        Ok(npm::home()?.join(PIN.file.trim_end_matches(".tgz")))
    }

    /// Puts the package in the folder: from the files `given`, else from beside
    /// the program, else from npm.
    pub fn get_package(given: &[PathBuf], on_event: OnSetup<'_>) -> Result<()> {
        let given = given.iter().map(|path| PIN.read(path));
        let given = given.collect::<Result<Vec<_>>>()?.pop();
        let folder = Self::folder()?;
        let kept = folder.join(PIN.file);
        if PIN.read(&kept).is_ok() {
            return Ok(());
        }
        let package = match given.or_else(|| PIN.bundled()) {
            Some(package) => package,
            None => during(SetupEvent::Fetching, on_event, || PIN.fetch())?,
        };
        files::create_folder(&folder)?;
        let _lock = lock(&folder, on_event);
        files::write(&kept, package.bytes())
    }

    /// Prepares whatever is not ready.
    pub fn open(scrutiny: Scrutiny, workers: &Workers, on_event: OnSetup<'_>) -> Result<Self> {
        if !Self::exists() {
            return Err(ToolMistake::NotSetUp.into());
        }
        let mut install = Self {
            folder: Self::folder()?,
            spare: None,
            scrutiny,
            workers: workers.clone(),
            sysroot: PathBuf::new(),
            code: PathBuf::new(),
            files: Vec::new(),
        };
        install.sysroot = install.prepared(SYSROOT, on_event, |install, path| {
            let packed = install.package_path()?;
            let package = PIN.read(&packed)?;
            during(SetupEvent::Unpacking, on_event, || {
                files::write(path, package.unpack(package::SYSROOT).reading(&packed)?)
            })
        })?;
        let code_name = engine::code_name()?;
        install.code = install.prepared(&code_name, on_event, |install, path| {
            let package = install.package_path()?;
            during(SetupEvent::Translating, on_event, || {
                session::translate(workers, &package, path)
            })
        })?;
        Ok(install)
    }

    /// Reads every byte of what it has prepared. So this notices damage that kept
    /// a file's size and its date.
    pub fn is_damaged(&self) -> bool {
        !self
            .files
            .iter()
            .all(|file| seal::is_intact(file, Scrutiny::Thorough))
    }

    /// Once all that this release needs is prepared.
    pub fn remove_leftovers(&self, on_event: OnSetup<'_>) {
        if let Some(_lock) = lock(&self.folder, on_event) {
            leftovers::remove(&self.folder, &self.files);
        }
    }

    pub fn session(&self) -> Result<Session> {
        Session::start(&self.workers, &self.code, &self.sysroot, &self.files)
    }

    /// The path of the file `name`. `make` writes it first, unless it is there and intact.
    pub fn prepared(
        &mut self,
        name: &str,
        on_event: OnSetup<'_>,
        make: impl FnOnce(&Self, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let path = self.find_or_make(name, on_event, make)?;
        self.files.push(path.clone());
        Ok(path)
    }

    fn find_or_make(
        &mut self,
        name: &str,
        on_event: OnSetup<'_>,
        make: impl FnOnce(&Self, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let mut path = self.folder.join(name);
        if seal::is_intact(&path, self.scrutiny) {
            return Ok(path);
        }
        let lock = lock(&self.folder, on_event);
        if lock.is_none() {
            path = self.spare_folder(on_event)?.join(name);
        } else if seal::is_intact(&path, self.scrutiny) {
            // Whoever held the lock has just made it.
            return Ok(path);
        } else if path.exists() {
            let file = files::name_of(&path);
            on_event(SetupEvent::Damaged { file });
        }
        make(self, &path)?;
        seal::write(&path)?;
        Ok(path)
    }

    fn spare_folder(&mut self, on_event: OnSetup<'_>) -> Result<&Path> {
        let spare = match self.spare.take() {
            Some(spare) => spare,
            None => {
                let folder = files::name_of(&self.folder);
                on_event(SetupEvent::CannotKeep { folder });
                tempfile::tempdir().using_scratch_space()?
            }
        };
        Ok(self.spare.insert(spare).path())
    }

    /// That of a copy whose hash is right.
    fn package_path(&self) -> Result<PathBuf> {
        let copies = [Some(self.folder.join(PIN.file)), PIN.bundled_path()];
        let mut copies = copies.into_iter().flatten();
        let sound = copies.find(|path| PIN.read(path).is_ok());
        let folder = files::name_of(&self.folder);
        Ok(sound.ok_or(ToolMistake::DamagedInstall { folder })?)
    }
}

/// Runs `step`, and reports its beginning and its end.
pub fn during<T>(event: SetupEvent, on_event: OnSetup<'_>, step: impl FnOnce() -> T) -> T {
    on_event(event);
    let outcome = step();
    on_event(SetupEvent::StepEnded);
    outcome
}

/// Waits for the sole right to write in `folder`. `None` if it cannot be written.
fn lock(folder: &Path, on_event: OnSetup<'_>) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    let file = File::create(folder.join("lock")).ok()?;
    let locked = match file.try_lock() {
        Err(TryLockError::WouldBlock) => during(SetupEvent::Waiting, on_event, || file.lock()),
        other => other.map_err(Into::into),
    };
    // Some cluster file systems have no locks. Two writers then only repeat each
    // other's work, since each file is replaced in one step.
    if locked.is_ok() {
        remove_drafts(folder);
    }
    Some(file)
}

/// Those that an interrupted install left.
fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name.to_string_lossy().starts_with(files::UNFINISHED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
