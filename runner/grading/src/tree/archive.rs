//! Opens a download, and the archives inside it.

use super::disk::Folder;
use super::draft::Draft;
use super::failure::ReadFailure;
use super::item::{Item, Node};
use super::{streams, zips};
use crate::mistakes::ClassMistake;
use std::fs::{self, File};
use std::io::{BufReader, Cursor};
use std::path::Path;
use sweepbox_basics::{BadInput, files};

pub use super::draft::Room;

/// In the archive of a whole class.
pub const MAX_CLASS_ENTRIES: usize = 200_000;

/// A folder or a zip. `out` is the output folder, which may lie inside it and is left out.
pub fn open_class(path: &Path, out: &Path) -> Result<Item, BadInput> {
    let real = fs::canonicalize(path).map_err(|error| files::cannot_read(path, error))?;
    if real.is_dir() {
        return Ok(Item::new("", Node::Folder(Folder::new(real, out))));
    }
    let file = File::open(&real).map_err(|error| files::cannot_read(path, error))?;
    let draft = Draft::new(MAX_CLASS_ENTRIES);
    let node = zips::open(Box::new(BufReader::new(file)), draft).map_err(|cause| {
        let path = files::name_of(path);
        ClassMistake::NotAFolderOrZip { path, cause }
    })?;
    Ok(Item::new("", node))
}

/// The folder that `bytes`, those of `archive`, hold. Their start says which kind they are,
/// since people rename archives. A zip takes none of `room.bytes` until its files are read.
pub fn unpack(archive: &Item, bytes: Vec<u8>, room: &mut Room) -> Result<Item, ReadFailure> {
    let draft = Draft::new(room.entries);
    let stem = archive.stem();
    let node = match bytes[..] {
        [b'7', b'z', 0xBC, ..] => streams::open_7z(&bytes, draft, room)?,
        [0x1F, 0x8B, ..] => streams::open_tar(
            flate2::read::MultiGzDecoder::new(&*bytes),
            stem,
            draft,
            room,
        )?,
        [0xFD, b'7', b'z', b'X', b'Z', ..] => {
            let reader =
                lzma_rust2::XzReader::new_mem_limit(&*bytes, true, streams::MAX_MEMORY_KIB);
            streams::open_tar(reader, stem, draft, room)?
        }
        [b'B', b'Z', b'h', ..] => {
            streams::open_tar(bzip2::read::MultiBzDecoder::new(&*bytes), stem, draft, room)?
        }
        _ if streams::is_tar(&bytes) => streams::open_tar(&*bytes, stem, draft, room)?,
        _ => zips::open(Box::new(Cursor::new(bytes)), draft)?,
    };
    Ok(Item::new(&archive.name, node))
}
