//! Lists and reads one student's files, within limits. Past a limit, that
//! student's row is held and the class goes on.

use crate::basics::escape;
use crate::course::review::{Problem, Reason};
use crate::course::tree::Item;
use crate::errors::ReadFailure;
use crate::toolchains::c;

const MAX_FILES: usize = c::MAX_ENTRIES;
const MAX_BYTES_READ: u64 = 128 << 20;
const MAX_ZIP_BYTES: u64 = 32 << 20;
const MAX_ZIPS_DEEP: usize = 3;

pub struct File {
    /// Within the student's submission, with `/` between folders.
    pub path: String,
    pub item: Item,
}

impl File {
    fn unreadable(&self, cause: impl Into<ReadFailure>) -> Problem {
        Problem::for_review(Reason::UnreadableFile {
            file: escape::name(&self.path),
            cause: cause.into(),
        })
    }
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
        let bytes = file
            .item
            .read_start(limit.min(self.bytes) + 1)
            .map_err(|cause| file.unreadable(cause))?;
        let too_large = || {
            Problem::for_review(Reason::UnpacksTooLarge {
                limit: MAX_BYTES_READ,
            })
        };
        self.bytes = self
            .bytes
            .checked_sub(bytes.len() as u64)
            .ok_or_else(too_large)?;
        Ok(bytes)
    }

    /// Every file among `items`, and inside their folders and zips.
    pub fn list(&mut self, items: &[Item]) -> Result<Vec<File>, Problem> {
        let mut found = Vec::new();
        for item in items {
            self.walk(item, "", 0, &mut found)?;
        }
        Ok(found)
    }

    fn walk(
        &mut self,
        item: &Item,
        folder: &str,
        zips_deep: usize,
        found: &mut Vec<File>,
    ) -> Result<(), Problem> {
        let too_many = || Problem::for_review(Reason::TooManyFiles { most: MAX_FILES });
        self.files = self.files.checked_sub(1).ok_or_else(too_many)?;
        let separator = if folder.is_empty() || item.name.is_empty() {
            ""
        } else {
            "/"
        };
        let file = File {
            path: format!("{folder}{separator}{}", item.name),
            item: item.clone(),
        };

        let is_zip = item.extension() == "zip" && !item.is_link();
        if !is_zip && !item.is_folder() {
            found.push(file);
            return Ok(());
        }
        let container = if is_zip {
            self.unzip(&file, zips_deep)?
        } else {
            item.clone()
        };
        for child in container
            .children()
            .map_err(|error| file.unreadable(error))?
        {
            self.walk(&child, &file.path, zips_deep + usize::from(is_zip), found)?;
        }
        Ok(())
    }

    /// `zips_deep` counts the zips that `file` lies inside.
    fn unzip(&mut self, file: &File, zips_deep: usize) -> Result<Item, Problem> {
        if zips_deep == MAX_ZIPS_DEEP {
            return Err(Problem::for_review(Reason::NestedTooDeep {
                most: MAX_ZIPS_DEEP,
            }));
        }
        let bytes = self.read(file, MAX_ZIP_BYTES)?;
        if bytes.len() as u64 > MAX_ZIP_BYTES {
            let file = escape::name(&file.path);
            return Err(Problem::for_review(Reason::ArchiveTooLarge {
                file,
                limit: MAX_ZIP_BYTES,
            }));
        }
        file.item
            .unzipped(bytes, MAX_FILES)
            .map_err(|cause| file.unreadable(cause))
    }
}
