//! The output folder. Only what lies under `handout/` is fit for students.

use super::json::write_json;
use super::manifest::Manifest;
use super::mistakes::FolderMistake;
use super::storage::Storage;
use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use sweepbox_basics::{IoContext, Result, files, os, sha256_hex};
use sweepbox_engine::games::{GameKind, MatchFiles, MatchSet, custom};
use sweepbox_toolchain::CompilerChoice;
use sweepbox_trials::Store;

const LOCK: &str = ".lock";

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
        let is_input = |path: &PathBuf| {
            let is_a_game = path
                .extension()
                .is_some_and(|ending| ending == custom::ENDING);
            is_a_game || path.ends_with(Self::RUBRIC) || path.ends_with(Self::ADJUSTMENTS)
        };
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
        // A folder that has builds and names no compiler had the system's.
        let unnamed = || self.storage.has_builds().then_some(CompilerChoice::System);
        self.previous.as_ref()?.compiler.or_else(unnamed)
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.root.join(within)
    }

    /// Records the seed and the fills. This comes before any match, so that a
    /// killed run resumes on them.
    pub fn begin(&self, manifest: &Manifest, matches: &dyn MatchSet) -> Result<Store> {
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
        self.write_matches(manifest, matches)?;
        for folder in ["", "modules", "handout"] {
            self.remove_where(folder, |_| false)?;
        }
        Ok(store)
    }

    fn write_matches(&self, manifest: &Manifest, matches: &dyn MatchSet) -> Result<()> {
        let mut written = HashSet::new();
        for (index, path) in manifest.paths_of_matches().iter().enumerate() {
            let path = self.path(path);
            files::create_folder(path.parent().unwrap_or(&self.root))?;
            files::refresh(&path, matches.file(index))?;
            written.insert(path);
        }
        // An earlier run may have had more matches, or another game.
        for game in GameKind::ALL {
            match game.facts().files {
                MatchFiles::OneEach { folder, .. } if self.path(folder).exists() => {
                    self.remove_others(folder, "txt", &written)?
                }
                MatchFiles::AllInOne { kept, .. } if !written.contains(&self.path(kept)) => {
                    self.move_to_earlier(kept)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub fn write_manifest(&self, manifest: &Manifest) -> Result<()> {
        write_json(&self.path(Manifest::FILE), manifest)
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
        let hash = sha256_hex(files::read_own(&self.path(Self::RESULTS))?);
        let kept = self.path(&format!("earlier/{}-run", &hash[..8]));
        for folder in ["", "handout", Self::FEEDBACK] {
            files::create_folder(&kept.join(folder))?;
            for path in files::list(&self.path(folder))? {
                // The manifest is already this run's.
                if let Some(name) = path
                    .file_name()
                    .filter(|name| path.is_file() && *name != Manifest::FILE)
                {
                    files::refresh(&kept.join(folder).join(name), files::read_own(&path)?)?;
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
            fs::remove_file(&path).writing(&path)?;
        }
        Ok(())
    }

    /// Returns the path of the copy.
    pub fn copy_to_earlier(&self, name: &str) -> Result<PathBuf> {
        let contents = files::read_own(&self.path(name))?;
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

    /// Of all that lies at its top, files and folders.
    pub(crate) fn remove_all_but(&self, kept: &[&str]) -> Result<()> {
        for entry in fs::read_dir(&self.root).reading(&self.root)? {
            let path = entry.reading(&self.root)?.path();
            if !kept.iter().chain([&LOCK]).any(|name| path.ends_with(name)) {
                files::remove(&path)?;
            }
        }
        Ok(())
    }

    /// Removes the stale files of `folder`, and those that a killed run left unfinished.
    fn remove_where(&self, folder: &str, is_stale: impl Fn(&Path) -> bool) -> Result<()> {
        let folder = self.path(folder);
        for entry in fs::read_dir(&folder).reading(&folder)? {
            let entry = entry.reading(&folder)?;
            let path = entry.path();
            if is_stale(&path)
                || entry
                    .file_name()
                    .to_string_lossy()
                    .starts_with(files::UNFINISHED)
            {
                fs::remove_file(&path).writing(&path)?;
            }
        }
        Ok(())
    }
}

fn lock(root: &Path) -> Result<File> {
    let path = root.join(LOCK);
    let file = File::create(&path).writing(&path)?;
    match files::lock_soon(&file) {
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
