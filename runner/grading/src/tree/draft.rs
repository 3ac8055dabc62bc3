//! Sorts the entries of an archive into folders.

use super::failure::ReadFailure;
use super::item::{Item, Node, safe_part};
use std::collections::BTreeMap;
use std::sync::Arc;
use sweepbox_basics::files;
use unicode_normalization::UnicodeNormalization;

/// Deeper folders of an archive are taken as part of a file's name.
const MAX_DEPTH: usize = 32;

/// How much more may be unpacked.
#[derive(Clone)]
pub struct Room {
    /// Files and folders.
    pub entries: usize,
    pub bytes: u64,
}

pub struct Draft {
    root: DraftFolder,
    entries: usize,
    max_entries: usize,
}

#[derive(Default)]
struct DraftFolder {
    folders: BTreeMap<String, DraftFolder>,
    files: BTreeMap<String, Node>,
}

/// The names along an entry's path. None of them can lead out of the archive.
pub struct EntryPath {
    folders: Vec<String>,
    /// `None` for a folder, and for a file that is never looked at.
    file: Option<String>,
}

impl EntryPath {
    pub fn of_folder(raw: &[u8]) -> Self {
        Self::without_clutter(parts_of(raw), None)
    }

    pub fn of_file(raw: &[u8]) -> Self {
        let mut folders = parts_of(raw);
        let file = folders.pop();
        Self::without_clutter(folders, file)
    }

    /// A `.git` or a build's own folder may hold thousands of files. Only its name is kept.
    fn without_clutter(mut folders: Vec<String>, mut file: Option<String>) -> Self {
        let is_clutter = |&at: &usize| {
            let parent = folders[..at].last().map_or("", String::as_str);
            files::is_tool_folder(parent, &folders[at])
        };
        if let Some(at) = (0..folders.len()).find(is_clutter) {
            folders.truncate(at + 1);
            file = None;
        }
        Self { folders, file }
    }

    pub fn is_wanted(&self) -> bool {
        self.file.is_some()
    }
}

fn parts_of(raw: &[u8]) -> Vec<String> {
    // Windows writes names in the code page of its console, which in western Europe is 850.
    let from_windows =
        |_| oem_cp::decode_string_complete_table(raw, &oem_cp::code_table::DECODING_TABLE_CP850);
    let path = String::from_utf8(raw.to_vec()).unwrap_or_else(from_windows);
    let path: String = path.nfc().collect();
    let parts = path.splitn(MAX_DEPTH, ['/', '\\']);
    parts
        .filter(|part| !["", "."].contains(part))
        .map(safe_part)
        .collect()
}

impl Draft {
    pub fn new(max_entries: usize) -> Self {
        Self {
            root: DraftFolder::default(),
            entries: 0,
            max_entries,
        }
    }

    /// `node` is for the file, if `path` has one.
    pub fn add(&mut self, path: EntryPath, node: Node) -> Result<(), ReadFailure> {
        let mut folder = &mut self.root;
        for name in path.folders {
            folder = folder.folders.entry(name).or_insert_with(|| {
                self.entries += 1;
                DraftFolder::default()
            });
        }
        if let Some(name) = path.file {
            self.entries += 1;
            let file = folder.files.entry(name);
            file.and_modify(|first| *first = Node::Repeated)
                .or_insert(node);
        }
        if self.entries > self.max_entries {
            let most = self.max_entries;
            return Err(ReadFailure::TooManyEntries { most });
        }
        Ok(())
    }

    pub fn finish(self) -> Node {
        self.root.finish()
    }
}

impl DraftFolder {
    fn finish(self) -> Node {
        let folders = self
            .folders
            .into_iter()
            .map(|(name, inner)| (name, inner.finish()));
        let items = folders
            .chain(self.files)
            .map(|(name, node)| Item::new(&name, node));
        Node::PackedFolder(Arc::new(items.collect()))
    }
}
