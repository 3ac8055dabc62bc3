//! Folders and zip archives as one kind of tree. Nothing is unpacked to disk, and no link is followed.

use crate::basics::{files, threads::lock};
use crate::errors::{BadInput, ClassMistake, ReadFailure};
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, HashSet};
use std::ffi::OsStr;
use std::fmt::Write;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

/// In the archive of a whole class.
pub const MAX_CLASS_ENTRIES: usize = 200_000;
/// Deeper folders of an archive are taken as part of a file's name.
const MAX_DEPTH: usize = 32;
/// No larger file is ever graded.
const MAX_HASHED_BYTES: u64 = 32 << 20;

trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

type Archive = ZipArchive<Box<dyn Source>>;

#[derive(Clone)]
pub struct Item {
    /// In NFC.
    pub name: String,
    node: Node,
}

#[derive(Clone)]
enum Node {
    File(PathBuf),
    /// `left_out` is the output folder, which may lie among the submissions.
    Folder {
        path: PathBuf,
        left_out: Arc<Option<PathBuf>>,
    },
    InMemory(Arc<[u8]>),
    Packed {
        archive: Arc<Mutex<Archive>>,
        index: usize,
    },
    PackedFolder(Arc<Vec<Item>>),
    /// A name that an archive has twice.
    Repeated,
    /// Or a device, or a pipe.
    Link,
}

impl Item {
    pub fn root(path: &Path, out: &Path) -> Result<Self, BadInput> {
        let real = fs::canonicalize(path).map_err(|error| files::cannot_read(path, error))?;
        let node = if real.is_dir() {
            Node::Folder {
                path: real,
                left_out: Arc::new(fs::canonicalize(out).ok()),
            }
        } else {
            let file = File::open(&real).map_err(|error| files::cannot_read(path, error))?;
            open_zip(Box::new(BufReader::new(file)), MAX_CLASS_ENTRIES).map_err(|cause| {
                ClassMistake::NotAFolderOrZip {
                    path: files::name_of(path),
                    cause,
                }
            })?
        };
        Ok(Self {
            name: String::new(),
            node,
        })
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
        matches!(self.node, Node::Folder { .. } | Node::PackedFolder(_))
    }

    pub fn is_link(&self) -> bool {
        matches!(self.node, Node::Link)
    }

    pub fn is_packed(&self) -> bool {
        matches!(self.node, Node::Packed { .. } | Node::PackedFolder(_))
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
        let mut children = match &self.node {
            Node::PackedFolder(children) => children.to_vec(),
            Node::Folder { path, left_out } => {
                let mut entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
                entries.retain(|entry| Some(entry.path()) != **left_out);
                entries.sort_by_cached_key(fs::DirEntry::file_name);
                let item = |entry: &fs::DirEntry| {
                    let node = match entry.file_type()? {
                        kind if kind.is_dir() => Node::Folder {
                            path: entry.path(),
                            left_out: Arc::clone(left_out),
                        },
                        kind if kind.is_file() => Node::File(entry.path()),
                        _ => Node::Link,
                    };
                    Ok(Self {
                        name: disk_name(&entry.file_name()),
                        node,
                    })
                };
                entries.iter().map(item).collect::<io::Result<_>>()?
            }
            _ => Vec::new(),
        };
        children.retain(|child| !files::is_litter(&child.name));
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// Whatever size an archive claims, no more than `limit` bytes are unpacked.
    pub fn read_start(&self, limit: u64) -> Result<Vec<u8>, ReadFailure> {
        let mut bytes = Vec::new();
        match &self.node {
            Node::File(path) => File::open(path)?.take(limit).read_to_end(&mut bytes)?,
            Node::Packed { archive, index } => lock(archive)
                .by_index(*index)?
                .take(limit)
                .read_to_end(&mut bytes)?,
            Node::InMemory(all) => all.take(limit).read_to_end(&mut bytes)?,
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
                File::open(path).and_then(|file| io::copy(&mut file.take(MAX_HASHED_BYTES), hash)),
            ),
            Node::Packed { archive, index } => {
                let archive = lock(archive);
                hash.update(
                    archive
                        .by_index_data(*index)
                        .map_or(0, |entry| entry.crc32())
                        .to_le_bytes(),
                );
            }
            _ => self
                .children()
                .unwrap_or_default()
                .iter()
                .for_each(|child| child.add_to(hash)),
        }
    }

    /// The folder that `bytes`, this item's own, hold as a zip.
    pub fn unzipped(&self, bytes: Vec<u8>, max_entries: usize) -> Result<Self, ReadFailure> {
        Ok(Self {
            name: self.name.clone(),
            node: open_zip(Box::new(Cursor::new(bytes)), max_entries)?,
        })
    }
}

/// Bytes that are not UTF-8 are spelt out, so that two names never become one.
fn disk_name(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text.extend(chunk.valid().nfc());
        chunk
            .invalid()
            .iter()
            .for_each(|byte| write!(text, "%{byte:02X}").expect("a string takes anything"));
    }
    text
}

fn open_zip(source: Box<dyn Source>, max_entries: usize) -> Result<Node, ReadFailure> {
    let mut archive = ZipArchive::new(source)?;
    if archive.len() > max_entries {
        return Err(ReadFailure::TooManyEntries { most: max_entries });
    }
    let mut repeated = HashSet::new();
    if archive.has_duplicate_names() {
        let start = archive.central_directory_start();
        let mut source = archive.into_inner();
        repeated = headers_of_repeated_names(&mut source, start)?;
        archive = ZipArchive::new(source)?;
    }
    let shared = Arc::new(Mutex::new(archive));
    let archive = lock(&shared);
    let mut root = Draft::default();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index)?;
        let mut parts = path_in_zip(entry.name_raw());
        let file = parts.pop_if(|_| !entry.is_dir());
        let folder = parts.into_iter().fold(&mut root, |folder, name| {
            folder.folders.entry(name).or_default()
        });
        let node = match entry.is_symlink() {
            true => Node::Link,
            false if repeated.contains(&entry.central_header_start()) => Node::Repeated,
            false => Node::Packed {
                archive: Arc::clone(&shared),
                index,
            },
        };
        folder.files.extend(file.map(|name| Item { name, node }));
    }
    Ok(root.finish())
}

/// The names along an entry's path. None of them can lead out of the archive.
fn path_in_zip(raw: &[u8]) -> Vec<String> {
    // Windows writes names in the code page of its console, which in western Europe is 850.
    let from_windows =
        |_| oem_cp::decode_string_complete_table(raw, &oem_cp::code_table::DECODING_TABLE_CP850);
    let path: String = String::from_utf8(raw.to_vec())
        .unwrap_or_else(from_windows)
        .nfc()
        .collect();
    let parts = path
        .splitn(MAX_DEPTH, ['/', '\\'])
        .filter(|part| !["", "."].contains(part));
    parts.map(safe_part).collect()
}

/// `name` as a single step of a path.
fn safe_part(name: &str) -> String {
    if name == ".." {
        "%2E%2E".into()
    } else {
        name.replace(['/', '\\'], "_")
    }
}

/// The zip library keeps only the last entry of each name, and does not say which names those are.
fn headers_of_repeated_names(source: &mut impl Source, mut at: u64) -> io::Result<HashSet<u64>> {
    let mut names = HashSet::new();
    let mut repeated = HashSet::new();
    // The fixed part of an entry in the central directory. Three lengths in it say what follows.
    let mut header = [0; 46];
    source.seek(SeekFrom::Start(at))?;
    while source.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        let [name, extra, comment] = [28, 30, 32]
            .map(|field| usize::from(u16::from_le_bytes([header[field], header[field + 1]])));
        let mut rest = vec![0; name + extra + comment];
        source.read_exact(&mut rest)?;
        if !names.insert(rest[..name].to_vec()) {
            repeated.insert(at);
        }
        at += (header.len() + rest.len()) as u64;
    }
    Ok(repeated)
}

/// A folder of an archive, while its entries are being sorted into place.
#[derive(Default)]
struct Draft {
    folders: BTreeMap<String, Draft>,
    files: Vec<Item>,
}

impl Draft {
    fn finish(self) -> Node {
        let folders = self.folders.into_iter().map(|(name, draft)| Item {
            name,
            node: draft.finish(),
        });
        Node::PackedFolder(Arc::new(folders.chain(self.files).collect()))
    }
}
