//! The output folder. Only what lies under `handout/` is fit for students.

use super::manifest::Manifest;
use super::storage::Storage;
use crate::basics::{files, hash::sha256_hex, os};
use crate::errors::{Failure, FolderMistake, Result};
use crate::toolchains::CompilerChoice;
use crate::trials::{Exam, Store};
use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub struct OutputFolder {
    root: PathBuf,
    /// The system lets go of it when this process ends, however it ends.
    _lock: File,
    /// That of the last run.
    pub previous: Option<Manifest>,
    pub storage: Storage,
}

impl OutputFolder {
    pub const RUBRIC: &str = "rubric.toml";
    pub const ADJUSTMENTS: &str = "adjustments.csv";
    pub const GRADEBOOK: &str = "gradebook.csv";
    pub const UPLOAD: &str = "upload.csv";
    pub const RESULTS: &str = "results.json";
    pub const HISTORY: &str = "history.json";
    pub const SHARD: &str = "shard.json";
    pub const FEEDBACK: &str = "handout/feedback";
    /// Another version may search for par differently.
    pub const PAR_CACHE: &str = concat!("par-", env!("CARGO_PKG_VERSION"), ".json");

    /// Makes the folder if need be, keeps other users out of it, and locks it.
    pub fn open(root: &Path) -> Result<Self> {
        let is_new = !root.exists();
        files::create_folder(root)?;
        let is_input =
            |path: &PathBuf| path.ends_with(Self::RUBRIC) || path.ends_with(Self::ADJUSTMENTS);
        if !files::list(root)?.iter().all(is_input) && !root.join(Manifest::FILE).exists() {
            return Err(FolderMistake::HoldsOtherFiles {
                folder: files::name_of(root),
            }
            .into());
        }
        // Only the top is closed, so that a copy of `handout/` can be published as it is.
        if !os::keep_others_out(root, is_new) {
            let folder = files::name_of(root);
            return Err(FolderMistake::OpenToOthers { folder }.into());
        }
        Ok(Self {
            root: root.to_owned(),
            _lock: lock(root)?,
            previous: Manifest::read(root)?,
            storage: Storage::new(root),
        })
    }

    /// The one that has built source in this folder, if any has.
    pub fn compiler(&self) -> Option<CompilerChoice> {
        // The first release had only the system's, and recorded none.
        let of_first_release = || self.storage.has_builds().then_some(CompilerChoice::System);
        self.previous.as_ref()?.compiler.or_else(of_first_release)
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.root.join(within)
    }

    /// Records the seed and the fills. This comes before any match, so that a
    /// killed run resumes on them.
    pub fn begin(&self, manifest: &Manifest, exam: &Exam) -> Result<Store> {
        if self
            .previous
            .as_ref()
            .is_some_and(|previous| previous.fills != manifest.fills)
        {
            self.copy_to_earlier(Manifest::FILE)?;
        }
        self.write_manifest(manifest)?;
        // Left there, it would say that this run is finished.
        let _ = fs::remove_file(self.path(Self::SHARD));
        let store = self.storage.prepare(manifest.fills.clone())?;
        files::create_folder(&self.path(Self::FEEDBACK))?;
        self.write_exam(manifest, exam)?;
        for folder in ["", "modules", "handout"] {
            self.remove_where(folder, |_| false)?;
        }
        Ok(store)
    }

    fn write_exam(&self, manifest: &Manifest, exam: &Exam) -> Result<()> {
        let mut written = HashSet::new();
        match exam {
            Exam::Leap { puzzles, .. } => {
                files::refresh(&self.path(Manifest::GAMES), puzzles.to_string())?;
            }
            Exam::Robot(fills) => {
                self.move_to_earlier(Manifest::GAMES)?;
                files::create_folder(&self.path("fills"))?;
                for (index, fill) in fills.fills.iter().enumerate() {
                    let path = self.path(&manifest.fill_path(index));
                    files::refresh(&path, fill.to_string())?;
                    written.insert(path);
                }
            }
        }
        if self.path("fills").exists() {
            self.remove_others("fills", "txt", &written)?;
        }
        Ok(())
    }

    pub fn write_manifest(&self, manifest: &Manifest) -> Result<()> {
        let json = serde_json::to_string_pretty(manifest).map_err(Failure::internal)?;
        files::write(&self.path(Manifest::FILE), json + "\n")
    }

    /// Makes `contents` this folder's copy of an input, which later runs use
    /// unless they are given another.
    pub fn keep_input(&self, name: &str, contents: &[u8]) -> Result<()> {
        if fs::read(self.path(name)).is_ok_and(|kept| kept != contents) {
            self.copy_to_earlier(name)?;
        }
        files::refresh(&self.path(name), contents)
    }

    /// Copies the last run's marks and pages to a folder under `earlier/`, and returns its path.
    pub fn keep_last_run(&self) -> Result<PathBuf> {
        let hash = sha256_hex(fs::read(self.path(Self::RESULTS))?);
        let kept = self.path(&format!("earlier/{}-run", &hash[..8]));
        for folder in ["", "handout", Self::FEEDBACK] {
            files::create_folder(&kept.join(folder))?;
            for path in files::list(&self.path(folder))? {
                // The manifest is already this run's.
                if let Some(name) = path
                    .file_name()
                    .filter(|name| path.is_file() && *name != Manifest::FILE)
                {
                    files::refresh(&kept.join(folder).join(name), fs::read(&path)?)?;
                }
            }
        }
        Ok(kept)
    }

    /// Moves an outdated file, if there is one, under `earlier/`.
    pub fn move_to_earlier(&self, name: &str) -> Result<()> {
        let path = self.path(name);
        if path.exists() {
            self.copy_to_earlier(name)?;
            fs::remove_file(&path).map_err(|error| files::cannot_write(&path, error))?;
        }
        Ok(())
    }

    /// Returns the path of the copy.
    pub fn copy_to_earlier(&self, name: &str) -> Result<PathBuf> {
        let contents = fs::read(self.path(name))?;
        let hash = sha256_hex(&contents);
        files::create_folder(&self.path("earlier"))?;
        let copy = self.path(&format!("earlier/{}-{name}", &hash[..8]));
        files::write(&copy, contents)?;
        Ok(copy)
    }

    /// Removes from `folder` the files with this `extension` that are not in `current`.
    pub fn remove_others(
        &self,
        folder: &str,
        extension: &str,
        current: &HashSet<PathBuf>,
    ) -> Result<()> {
        self.remove_where(folder, |path| {
            path.extension().is_some_and(|own| own == extension) && !current.contains(path)
        })
    }

    /// Removes the stale files of `folder`, and those that a killed run left unfinished.
    fn remove_where(&self, folder: &str, is_stale: impl Fn(&Path) -> bool) -> Result<()> {
        for entry in fs::read_dir(self.path(folder))? {
            let entry = entry?;
            let path = entry.path();
            if is_stale(&path)
                || entry
                    .file_name()
                    .to_string_lossy()
                    .starts_with(files::UNFINISHED)
            {
                fs::remove_file(&path).map_err(|error| files::cannot_write(&path, error))?;
            }
        }
        Ok(())
    }
}

fn lock(root: &Path) -> Result<File> {
    let path = root.join(".lock");
    let file = File::create(&path).map_err(|error| files::cannot_write(&path, error))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        // Some cluster file systems have no locks.
        Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => Ok(file),
        Err(TryLockError::Error(error)) => Err(files::cannot_write(&path, error)),
        Err(TryLockError::WouldBlock) => Err(FolderMistake::InUse {
            folder: files::name_of(root),
        }
        .into()),
    }
}
