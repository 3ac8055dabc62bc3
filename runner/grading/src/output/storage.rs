//! Modules, builds and match results, each named by a hash of what decides it.

use super::json::read_json;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use sweepbox_basics::{Error, Result, files, sha256_hex};
use sweepbox_engine::hosts::limits::MODULE_BYTES;
use sweepbox_trials::Store;

const MODULES: &str = "modules";
const MATCHES: &str = "matches";

/// What is kept as a JSON file for each key.
#[derive(Clone, Copy)]
pub enum Kept {
    Builds,
    Coaching,
    /// A student's source.
    Texts,
}

impl Kept {
    const ALL: [Self; 3] = [Self::Builds, Self::Coaching, Self::Texts];

    fn folder(self) -> &'static str {
        match self {
            Self::Builds => "builds",
            Self::Coaching => "checks",
            Self::Texts => "texts",
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Storage {
    /// No `PathBuf` reaches a worker unless it is UTF-8.
    root: OsString,
}

impl Storage {
    pub fn new(root: &Path) -> Self {
        Self { root: root.into() }
    }

    fn path(&self, within: &str) -> PathBuf {
        Path::new(&self.root).join(within)
    }

    /// Makes the folders, and opens the store for the matches with these keys.
    pub fn prepare(&self, match_keys: Vec<String>) -> Result<Store> {
        files::create_folder(&self.path(MODULES))?;
        files::create_folder(&self.path(MATCHES))?;
        Ok(Store {
            folder: self.path(MATCHES),
            match_keys,
        })
    }

    /// Within the storage.
    pub fn module_path(hash: &str) -> String {
        format!("{MODULES}/{hash}.wasm")
    }

    /// Returns the module's hash.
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

    pub fn has_builds(&self) -> bool {
        self.path(Kept::Builds.folder()).exists()
    }

    fn path_of(&self, kind: Kept, key: &str) -> PathBuf {
        self.path(kind.folder()).join(format!("{key}.json"))
    }

    /// `None` also if it is damaged, since it can be made again.
    pub fn load<T: DeserializeOwned>(&self, kind: Kept, key: &str) -> Option<T> {
        read_json(&self.path_of(kind, key)).ok()?
    }

    pub fn save(&self, kind: Kept, key: &str, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_vec(value).map_err(Error::internal)?;
        files::create_folder(&self.path(kind.folder()))?;
        files::refresh(&self.path_of(kind, key), json)
    }

    pub fn add_all_of(&self, other: &Self) -> Result<()> {
        for kind in [MODULES, MATCHES]
            .into_iter()
            .chain(Kept::ALL.map(Kept::folder))
        {
            if !other.path(kind).exists() {
                continue;
            }
            files::create_folder(&self.path(kind))?;
            for path in files::list(&other.path(kind))? {
                let copy = self.path(kind).join(path.file_name().unwrap_or_default());
                let mut contents =
                    fs::read(&path).map_err(|error| files::cannot_read(&path, error))?;
                // Both may have results of one module, for different matches.
                if kind == MATCHES {
                    contents = lines_of_both(&fs::read(&copy).unwrap_or_default(), &contents);
                }
                files::refresh(&copy, contents)?;
            }
        }
        Ok(())
    }
}

/// Sorted, and each once.
fn lines_of_both(first: &[u8], second: &[u8]) -> Vec<u8> {
    let is_line_end = |byte: &u8| *byte == b'\n';
    let lines: BTreeSet<&[u8]> = first
        .split(is_line_end)
        .chain(second.split(is_line_end))
        .collect();
    let mut joined = Vec::new();
    for line in lines.into_iter().filter(|line| !line.is_empty()) {
        joined.extend_from_slice(line);
        joined.push(b'\n');
    }
    joined
}
