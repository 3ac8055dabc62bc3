//! Lists and reads one student's files, within limits. Past a limit, that
//! student's row is held and the class goes on.

use crate::review::{Problem, Reason};
use crate::tree::{self, Item, ReadFailure, Room};
use sweepbox_basics::{escape, files, sha256_hex};

const MAX_FILES: usize = sweepbox_toolchain::MAX_ENTRIES;
const MAX_BYTES_READ: u64 = 128 << 20;
const MAX_ARCHIVE_BYTES: u64 = 32 << 20;
const MAX_ARCHIVES_DEEP: usize = 3;
/// Every report repeats each path.
const MAX_PATH_BYTES: usize = 600;

pub struct File {
    /// Within the student's submission, with `/` between folders. A tool's
    /// folder is not looked into, and is listed with a `/` at its end.
    pub path: String,
    pub item: Item,
}

impl File {
    fn unreadable(&self, cause: impl Into<ReadFailure>) -> Problem {
        Problem::for_review(match cause.into() {
            ReadFailure::UnpacksTooLarge => Reason::UnpacksTooLarge {
                limit: MAX_BYTES_READ,
            },
            cause => Reason::UnreadableFile {
                file: escape::name(&self.path),
                cause,
            },
        })
    }
}

/// A hash of what `files` hold, whatever they are called.
pub fn fingerprint_of(files: &[File]) -> String {
    let mut sums: Vec<u32> = files.iter().map(|file| file.item.crc32()).collect();
    sums.sort_unstable();
    sha256_hex(format!("{sums:?}"))
}

/// What is left of a student's limits.
pub struct Allowance {
    files: usize,
    bytes: u64,
}

impl Allowance {
    pub fn full() -> Self {
        Self {
            files: MAX_FILES,
            bytes: MAX_BYTES_READ,
        }
    }

    /// Up to one byte past `limit`.
    pub fn read(&mut self, file: &File, limit: u64) -> Result<Vec<u8>, Problem> {
        let read = file.item.read_start(limit.min(self.bytes) + 1);
        let bytes = read.map_err(|cause| file.unreadable(cause))?;
        let left = self.bytes.checked_sub(bytes.len() as u64);
        self.bytes = left.ok_or_else(|| file.unreadable(ReadFailure::UnpacksTooLarge))?;
        Ok(bytes)
    }

    /// Every file among `items`, and inside their folders and archives.
    pub fn list(&mut self, items: &[Item]) -> Result<Vec<File>, Problem> {
        let mut found = Vec::new();
        for item in items {
            self.walk(item, "", 0, &mut found)?;
        }
        Ok(found)
    }

    /// `depth` counts the archives that `item` lies inside.
    fn walk(
        &mut self,
        item: &Item,
        folder: &str,
        mut depth: usize,
        found: &mut Vec<File>,
    ) -> Result<(), Problem> {
        let too_many = || Problem::for_review(Reason::TooManyFiles { most: MAX_FILES });
        self.files = self.files.checked_sub(1).ok_or_else(too_many)?;
        let separator = if folder.is_empty() || item.name.is_empty() {
            ""
        } else {
            "/"
        };
        let mut file = File {
            path: format!("{folder}{separator}{}", item.name),
            item: item.clone(),
        };
        if file.path.len() > MAX_PATH_BYTES {
            return Err(file.unreadable(ReadFailure::PathTooLong));
        }

        let parent = folder.rsplit('/').next().unwrap_or_default();
        let container = if item.is_archive() {
            depth += 1;
            self.unpack(&file, depth)?
        } else if item.is_folder() && !files::is_tool_folder(parent, &item.name) {
            item.clone()
        } else {
            file.path.extend(item.is_folder().then_some('/'));
            found.push(file);
            return Ok(());
        };
        let children = container.children();
        for child in children.map_err(|error| file.unreadable(error))? {
            self.walk(&child, &file.path, depth, found)?;
        }
        Ok(())
    }

    fn unpack(&mut self, file: &File, depth: usize) -> Result<Item, Problem> {
        if depth > MAX_ARCHIVES_DEEP {
            return Err(Problem::for_review(Reason::NestedTooDeep {
                most: MAX_ARCHIVES_DEEP,
            }));
        }
        let bytes = self.read(file, MAX_ARCHIVE_BYTES)?;
        if bytes.len() as u64 > MAX_ARCHIVE_BYTES {
            return Err(Problem::for_review(Reason::ArchiveTooLarge {
                file: escape::name(&file.path),
                limit: MAX_ARCHIVE_BYTES,
            }));
        }
        let mut room = Room {
            entries: MAX_FILES,
            bytes: self.bytes,
        };
        let folder = tree::unpack(&file.item, bytes, &mut room);
        self.bytes = room.bytes;
        folder.map_err(|cause| file.unreadable(cause))
    }
}
