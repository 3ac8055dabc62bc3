//! The only files that the compiler can see. They are a table in memory, not
//! folders of the machine. So no path leads outside, and names follow the same
//! rules on every operating system.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone)]
pub struct Node {
    /// The compiler tells by this whether two paths name one file.
    pub number: u64,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    Folder,
    Bytes(Arc<[u8]>),
    /// A stretch of a file that belongs to the install.
    Installed {
        file: Arc<File>,
        start: u64,
        size: u64,
    },
}

impl Content {
    pub fn size(&self) -> u64 {
        match self {
            Self::Folder => 0,
            Self::Bytes(bytes) => bytes.len() as u64,
            Self::Installed { size, .. } => *size,
        }
    }

    /// Fills as much of `buffer` as there is from `offset` on, and returns how much.
    pub fn read(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        let offset = offset.min(self.size());
        let count = buffer.len().min((self.size() - offset) as usize);
        match self {
            Self::Folder => {}
            Self::Bytes(bytes) => {
                buffer[..count].copy_from_slice(&bytes[offset as usize..][..count]);
            }
            Self::Installed { file, start, .. } => {
                let mut file: &File = file;
                file.seek(SeekFrom::Start(start + offset))?;
                file.read_exact(&mut buffer[..count])?;
            }
        }
        Ok(count)
    }
}

/// By each path from the root, with no slash at either end.
#[derive(Default)]
pub struct Filesystem(HashMap<String, Node>);

impl Filesystem {
    /// With the files of the tar `sysroot` under `/usr`.
    pub fn new(sysroot: &Path) -> io::Result<Self> {
        let file = Arc::new(File::open(sysroot)?);
        let mut filesystem = Self::default();
        for entry in tar::Archive::new(&*file).entries_with_seek()? {
            let entry = entry?;
            if entry.header().entry_type().is_file() {
                let content = Content::Installed {
                    file: Arc::clone(&file),
                    start: entry.raw_file_position(),
                    size: entry.size(),
                };
                let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
                filesystem.add(&format!("usr/{path}"), content);
            }
        }
        Ok(filesystem)
    }

    /// Replaces what was at `path`, and makes the folders above it.
    pub fn add(&mut self, path: &str, content: Content) {
        let path = sweepbox_basics::files::without_dots(path);
        let parent = path.rsplit_once('/').map_or("", |(parent, _)| parent);
        if !path.is_empty() && !self.0.contains_key(parent) {
            self.add(parent, Content::Folder);
        }
        let unused = self.0.len() as u64 + 1;
        let number = self.0.get(&path).map_or(unused, |old| old.number);
        self.0.insert(path, Node { number, content });
    }

    pub fn find(&self, path: &str) -> Option<&Node> {
        self.0.get(&sweepbox_basics::files::without_dots(path))
    }
}
