//! The output folder of `grade`. Only what lies under `handout/` is fit for students.

use super::{FillSet, Store, shard::Shard};
use crate::basics::{error::BadInput, files, hash::sha256_hex};
use crate::games::robot::fill_file_name;
use crate::hosts::{limits::MODULE_BYTES, wasm::ENGINE};
use crate::matches::Conditions;
use anyhow::Result;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Of the folder as a whole. Raise it only together with a migration.
pub const FORMAT: u32 = 1;
const MANIFEST: &str = "manifest.json";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    pub sweepbox: String,
    pub engine: String,
    /// `None` if the fills came from files.
    pub seed: Option<String>,
    #[serde(flatten)]
    pub conditions: Conditions,
    /// Whether the leaderboard hides names.
    pub pseudonyms: bool,
    /// SHA-256 of each file of `fills/`, in order.
    pub fills: Vec<String>,
    /// SHA-256 of each graded module, by the submission's id.
    pub modules: BTreeMap<String, String>,
}

impl Manifest {
    pub fn new(fills: &FillSet, conditions: Conditions, pseudonyms: bool) -> Self {
        let (sweepbox, seed) = (
            env!("CARGO_PKG_VERSION").into(),
            fills.seed().map(Into::into),
        );
        Self {
            format: FORMAT,
            sweepbox,
            engine: ENGINE.into(),
            seed,
            conditions,
            pseudonyms,
            fills: fills.hashes(),
            modules: BTreeMap::new(),
        }
    }

    pub fn read(folder: &Path) -> Result<Option<Self>, BadInput> {
        let path = folder.join(MANIFEST);
        if read_json::<serde_json::Value>(&path)?
            .is_some_and(|manifest| manifest["format"].as_u64() > Some(FORMAT.into()))
        {
            return Err(BadInput::new(format!(
                "{} was written by a newer sweepbox",
                path.display()
            ))
            .hint("upgrade sweepbox"));
        }
        read_json(&path)
    }

    /// Within the folder.
    pub fn fill_path(&self, index: usize) -> String {
        format!(
            "fills/{}",
            fill_file_name(index as u64 + 1, self.fills.len() as u64)
        )
    }
}

/// `None` if there is no such file.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, BadInput> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(files::cannot_read(path, &error)),
        Ok(bytes) => serde_json::from_slice(&bytes).map(Some).map_err(|error| {
            BadInput::new(format!("{} is damaged: {error}", path.display()))
                .hint("restore it, or grade into a new folder")
        }),
    }
}

pub struct Folder {
    root: PathBuf,
    /// The system lets go of it when this process ends, however it ends.
    _lock: File,
    /// That of the last run.
    pub previous: Option<Manifest>,
}

impl Folder {
    pub const RUBRIC: &str = "rubric.toml";
    pub const ADJUSTMENTS: &str = "adjustments.csv";

    pub fn open(root: &Path) -> Result<Self> {
        files::create_folder(root)?;
        let is_input =
            |path: &PathBuf| path.ends_with(Self::RUBRIC) || path.ends_with(Self::ADJUSTMENTS);
        if !files::list(root)?.iter().all(is_input) && !root.join(MANIFEST).exists() {
            let error = BadInput::new(format!(
                "{} holds other files, and is not the output of an earlier run",
                root.display()
            ));
            return Err(error.hint("give --out a new or empty folder").into());
        }
        let path = root.join(".lock");
        let lock = File::create(&path).map_err(|error| files::cannot_write(&path, error))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                let error = BadInput::new(format!("another sweepbox is using {}", root.display()));
                return Err(error
                    .hint("wait for it to end, or give --out another folder")
                    .into());
            }
            // Some cluster file systems have no locks.
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                return Err(files::cannot_write(&path, error));
            }
            _ => {}
        }
        Ok(Self {
            root: root.to_owned(),
            _lock: lock,
            previous: Manifest::read(root)?,
        })
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.root.join(within)
    }

    /// Records the seed and the fills. This comes before any match, so that a killed run resumes on them.
    pub fn begin(&self, manifest: &Manifest, fills: &FillSet) -> Result<Store> {
        if self
            .previous
            .as_ref()
            .is_some_and(|previous| previous.fills != manifest.fills)
        {
            self.set_aside(MANIFEST)?;
        }
        self.write_manifest(manifest)?;
        // It would vouch for a shard that is being graded again.
        let _ = fs::remove_file(self.path(Shard::FILE));
        for folder in ["fills", "modules", "matches", "handout/feedback"] {
            files::create_folder(&self.path(folder))?;
        }
        let written = fills.fills.iter().enumerate().map(|(index, fill)| {
            let name = manifest.fill_path(index);
            files::refresh(&self.path(&name), fill.to_string()).map(|()| name)
        });
        self.prune("fills", "txt", &written.collect::<Result<_>>()?)?;
        for folder in ["", "modules", "handout"] {
            self.prune(folder, "", &HashSet::new())?;
        }
        Ok(Store {
            folder: self.path("matches"),
            fill_hashes: manifest.fills.clone(),
        })
    }

    pub fn write_manifest(&self, manifest: &Manifest) -> Result<()> {
        files::write(
            &self.path(MANIFEST),
            serde_json::to_string_pretty(manifest)? + "\n",
        )
    }

    /// Makes `contents` this folder's copy of an input, which later runs use unless given another.
    pub fn keep_input(&self, name: &str, contents: &[u8]) -> Result<()> {
        if fs::read(self.path(name)).is_ok_and(|kept| kept != contents) {
            self.set_aside(name)?;
        }
        files::refresh(&self.path(name), contents)
    }

    /// Moves a file that no longer holds, if there is one, under `earlier/`.
    pub fn retire(&self, name: &str) -> Result<()> {
        if self.path(name).exists() {
            self.set_aside(name)?;
            fs::remove_file(self.path(name))
                .map_err(|error| files::cannot_write(&self.path(name), error))?;
        }
        Ok(())
    }

    fn set_aside(&self, name: &str) -> Result<()> {
        let contents = fs::read(self.path(name))?;
        files::create_folder(&self.path("earlier"))?;
        files::write(
            &self.path(&format!("earlier/{}-{name}", &sha256_hex(&contents)[..8])),
            contents,
        )
    }

    /// Removes from `folder` what a killed run left unfinished, and the files of `extension` not in `current`.
    pub fn prune(&self, folder: &str, extension: &str, current: &HashSet<String>) -> Result<()> {
        for entry in fs::read_dir(self.path(folder))? {
            let (path, name) = entry.map(|entry| {
                (
                    entry.path(),
                    entry.file_name().to_string_lossy().into_owned(),
                )
            })?;
            let stale = path.extension().is_some_and(|found| found == extension)
                && !current.contains(&format!("{folder}/{name}"));
            if stale || name.starts_with(files::UNFINISHED) {
                fs::remove_file(&path).map_err(|error| files::cannot_write(&path, error))?;
            }
        }
        Ok(())
    }

    /// Within the folder.
    pub fn module_path(hash: &str) -> String {
        format!("modules/{hash}.wasm")
    }

    /// Returns its hash.
    pub fn save_module(&self, bytes: &[u8]) -> Result<String> {
        let hash = sha256_hex(bytes);
        files::refresh(&self.path(&Self::module_path(&hash)), bytes)?;
        Ok(hash)
    }

    pub fn module(&self, hash: &str) -> Result<Vec<u8>> {
        Ok(files::read_at_most(
            &self.path(&Self::module_path(hash)),
            MODULE_BYTES,
        )?)
    }
}
