//! A file or a folder, on disk or inside an archive.

use super::disk::{self, Folder};
use super::failure::ReadFailure;
use super::loan::Borrowed;
use sha2::{Digest, Sha256};
use std::fs::{DirEntry, File};
use std::io::{self, Read, Seek};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use sweepbox_basics::threads::lock;
use sweepbox_basics::{files, sha256_hex};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

/// No larger file is ever graded.
pub const MAX_GRADED_BYTES: u64 = 32 << 20;
/// File systems take no more.
const MAX_NAME_CHARACTERS: usize = 255;
const ARCHIVES: [&str; 10] = [
    "zip", "7z", "tar", "gz", "tgz", "xz", "txz", "bz2", "tbz", "tbz2",
];

pub(super) trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

#[derive(Clone)]
pub struct Item {
    /// In NFC.
    pub name: String,
    node: Node,
}

#[derive(Clone)]
pub(super) enum Node {
    File(PathBuf),
    Folder(Folder),
    InMemory(Arc<Vec<u8>>),
    /// From the process that has the download.
    Borrowed(Borrowed),
    Zipped {
        archive: Arc<Mutex<ZipArchive<Box<dyn Source>>>>,
        index: usize,
    },
    PackedFolder(Arc<Vec<Item>>),
    /// A name that an archive has twice.
    Repeated,
    /// Or a device, or a pipe.
    Link,
}

impl Item {
    pub(super) fn new(name: &str, node: Node) -> Self {
        let name = name.into();
        Self { name, node }
    }

    pub fn in_memory(name: &str, bytes: Vec<u8>) -> Self {
        Self {
            name: safe_part(&name.nfc().collect::<String>()),
            node: Node::InMemory(bytes.into()),
        }
    }

    /// A nameless folder.
    pub fn folder_of(children: Vec<Self>) -> Self {
        Self {
            name: String::new(),
            node: Node::PackedFolder(Arc::new(children)),
        }
    }

    pub fn renamed(&self, name: &str) -> Self {
        Self {
            name: name.into(),
            node: self.node.clone(),
        }
    }

    pub fn is_folder(&self) -> bool {
        match &self.node {
            Node::Folder(_) | Node::PackedFolder(_) => true,
            Node::Borrowed(item) => item.is_folder,
            _ => false,
        }
    }

    pub fn is_link(&self) -> bool {
        matches!(self.node, Node::Link)
    }

    /// By its name.
    pub fn is_archive(&self) -> bool {
        !self.is_link() && ARCHIVES.contains(&&*self.extension())
    }

    pub fn is_packed(&self) -> bool {
        matches!(self.node, Node::Zipped { .. } | Node::PackedFolder(_))
    }

    /// The name without its extension.
    pub fn stem(&self) -> &str {
        match self.name.rsplit_once('.') {
            Some((stem, _)) if !self.is_folder() && !stem.is_empty() => stem,
            _ => &self.name,
        }
    }

    /// In lower case; empty for a folder.
    pub fn extension(&self) -> String {
        self.name
            .rsplit_once('.')
            .filter(|_| !self.is_folder())
            .map_or_else(String::new, |(_, extension)| extension.to_lowercase())
    }

    /// Without litter, in name order.
    pub fn children(&self) -> io::Result<Vec<Self>> {
        let mut children = self.children_and_litter()?;
        children.retain(|child| !files::is_litter(&child.name));
        Ok(children)
    }

    /// In name order.
    pub fn children_and_litter(&self) -> io::Result<Vec<Self>> {
        let mut children = match &self.node {
            Node::PackedFolder(children) => children.to_vec(),
            Node::Borrowed(item) => item.children()?,
            Node::Folder(folder) => {
                let item = |entry: &DirEntry| {
                    let node = match entry.file_type()? {
                        kind if kind.is_dir() => Node::Folder(folder.child(entry.path())),
                        kind if kind.is_file() => Node::File(entry.path()),
                        _ => Node::Link,
                    };
                    Ok(Self::new(&disk::name_of(&entry.file_name()), node))
                };
                folder
                    .entries()?
                    .iter()
                    .map(item)
                    .collect::<io::Result<_>>()?
            }
            _ => Vec::new(),
        };
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// Whatever size an archive claims, no more than `limit` bytes are unpacked.
    pub fn read_start(&self, limit: u64) -> Result<Vec<u8>, ReadFailure> {
        let mut bytes = Vec::new();
        match &self.node {
            Node::File(path) => File::open(path)?.take(limit).read_to_end(&mut bytes)?,
            Node::Zipped { archive, index } => lock(archive)
                .by_index(*index)?
                .take(limit)
                .read_to_end(&mut bytes)?,
            Node::InMemory(all) => all.take(limit).read_to_end(&mut bytes)?,
            Node::Borrowed(item) => return item.read_start(limit),
            Node::Repeated => return Err(ReadFailure::RepeatedName),
            _ => 0,
        };
        Ok(bytes)
    }

    /// Its name and contents. An archive has a checksum for each file, so nothing is unpacked.
    pub fn add_to(&self, hash: &mut Sha256) {
        hash.update(format!("{:?}", self.name));
        match &self.node {
            Node::File(path) => drop(
                File::open(path).and_then(|file| io::copy(&mut file.take(MAX_GRADED_BYTES), hash)),
            ),
            Node::Zipped { .. } => hash.update(self.crc32().to_le_bytes()),
            _ => self
                .children()
                .unwrap_or_default()
                .iter()
                .for_each(|child| child.add_to(hash)),
        }
    }

    /// Of a file's contents. It is the same inside a zip as outside.
    pub fn crc32(&self) -> u32 {
        match &self.node {
            Node::Zipped { archive, index } => lock(archive)
                .by_index_data(*index)
                .map_or(0, |entry| entry.crc32()),
            Node::Borrowed(item) => item.crc32(),
            _ => crc32fast::hash(&self.read_start(MAX_GRADED_BYTES).unwrap_or_default()),
        }
    }
}

/// `name` as a single step of a path. Two names never become one by being shortened.
pub(super) fn safe_part(name: &str) -> String {
    if name == ".." {
        return "%2E%2E".into();
    }
    let name = name.replace(['/', '\\'], "_");
    if name.chars().count() <= MAX_NAME_CHARACTERS {
        return name;
    }
    let start = &name[..name.floor_char_boundary(150)];
    let end = &name[name.ceil_char_boundary(name.len() - 40)..];
    format!("{start}…{}…{end}", &sha256_hex(&name)[..8])
}
