//! The folders of the machine that hold submissions.

use std::ffi::OsStr;
use std::fmt::Write;
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    /// The output folder, which need not exist yet.
    out: Arc<Path>,
}

impl Folder {
    /// `path` is canonical.
    pub fn new(path: PathBuf, out: &Path) -> Self {
        let out = std::path::absolute(out).unwrap_or_default();
        let real_out = out.ancestors().find_map(|existing| {
            let rest = out.strip_prefix(existing).ok()?;
            Some(existing.canonicalize().ok()?.join(rest))
        });
        Self {
            path,
            out: real_out.unwrap_or(out).into(),
        }
    }

    pub fn child(&self, path: PathBuf) -> Self {
        let out = Arc::clone(&self.out);
        Self { path, out }
    }

    /// In name order, and without sweepbox's own output.
    pub fn entries(&self) -> io::Result<Vec<DirEntry>> {
        let mut entries = fs::read_dir(&self.path)?.collect::<io::Result<Vec<_>>>()?;
        if self.out.starts_with(&self.path) {
            entries.retain(|entry| !self.holds_only_output(&entry.path()));
        }
        entries.sort_by_cached_key(DirEntry::file_name);
        Ok(entries)
    }

    /// That of this run, or of another that was put beside it.
    fn holds_only_output(&self, path: &Path) -> bool {
        let is_output = [".lock", "manifest.json", "matches"].map(|name| path.join(name).exists());
        if path == &*self.out || is_output == [true; 3] {
            return true;
        }
        let inside = || sweepbox_basics::files::list(path).unwrap_or_default();
        self.out.starts_with(path) && inside().iter().all(|inner| self.holds_only_output(inner))
    }
}

/// Bytes that are not UTF-8 are spelt out, so that two names never become one.
pub fn name_of(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text.extend(chunk.valid().nfc());
        for byte in chunk.invalid() {
            write!(text, "%{byte:02X}").expect("a string takes anything");
        }
    }
    text
}
