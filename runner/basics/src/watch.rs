//! Waits for a file to be saved.
//!
//! It looks at the files' times rather than ask the system for events, which do not
//! arrive from network homes, nor from Windows' folders under WSL.

use crate::files::{self, Stamp};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(60);
/// The most entries of one folder, and of those in it, that are looked at.
const MAX_ENTRIES: usize = 2000;

type Stamps = BTreeMap<PathBuf, Stamp>;

pub struct Watcher {
    watched: BTreeSet<PathBuf>,
    /// Picks the files that count in a watched folder.
    counts: fn(&Path) -> bool,
    seen: Stamps,
}

impl Watcher {
    pub fn new(counts: fn(&Path) -> bool) -> Self {
        Self {
            watched: BTreeSet::new(),
            counts,
            seen: Stamps::new(),
        }
    }

    /// A file or a folder, from now on.
    pub fn watch(&mut self, path: &Path) {
        self.watched.insert(path.into());
        for (file, stamp) in self.stamps_under(path) {
            self.seen.entry(file).or_insert(stamp);
        }
    }

    /// Returns once something differs from the last time, and is no longer being written.
    pub fn wait(&mut self) {
        let mut before = self.stamps();
        loop {
            thread::sleep(PAUSE);
            let now = self.stamps();
            if now != self.seen && now == before {
                self.seen = now;
                return;
            }
            before = now;
        }
    }

    fn stamps(&self) -> Stamps {
        let watched = self.watched.iter();
        watched.flat_map(|path| self.stamps_under(path)).collect()
    }

    fn stamps_under(&self, root: &Path) -> Stamps {
        let mut stamps = Stamps::new();
        let mut waiting = vec![root.to_owned()];
        for _ in 0..MAX_ENTRIES {
            let Some(path) = waiting.pop() else { break };
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_of_tools = name == "target" || files::is_tool_folder("", &name);
            if path.is_dir() && (path == root || !is_of_tools) {
                waiting.extend(files::list(&path).unwrap_or_default());
            } else if (path == root || (self.counts)(&path))
                && let Some(stamp) = Stamp::of(&path)
            {
                stamps.insert(path, stamp);
            }
        }
        stamps
    }
}
