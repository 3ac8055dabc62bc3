//! Zip archives. A file of one is unpacked only when it is read.

use super::draft::{Draft, EntryPath};
use super::failure::ReadFailure;
use super::item::{Node, Source};
use std::collections::HashSet;
use std::io::{self, SeekFrom};
use std::sync::{Arc, Mutex};
use sweepbox_basics::threads::lock;
use zip::ZipArchive;

pub fn open(source: Box<dyn Source>, mut draft: Draft) -> Result<Node, ReadFailure> {
    let mut archive = ZipArchive::new(source)?;
    let mut repeated = HashSet::new();
    if archive.has_duplicate_names() {
        let start = archive.central_directory_start();
        let mut source = archive.into_inner();
        repeated = headers_of_repeated_names(&mut source, start)?;
        archive = ZipArchive::new(source)?;
    }
    let shared = Arc::new(Mutex::new(archive));
    let archive = lock(&shared);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index)?;
        let path = if entry.is_dir() {
            EntryPath::of_folder(entry.name_raw())
        } else {
            EntryPath::of_file(entry.name_raw())
        };
        let node = if entry.is_symlink() {
            Node::Link
        } else if repeated.contains(&entry.central_header_start()) {
            Node::Repeated
        } else {
            let archive = Arc::clone(&shared);
            Node::Zipped { archive, index }
        };
        draft.add(path, node)?;
    }
    Ok(draft.finish())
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
