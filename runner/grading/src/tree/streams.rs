//! Archives that can only be read from their start: tar and 7z. They are unpacked into memory.

use super::draft::{Draft, EntryPath, Room};
use super::failure::ReadFailure;
use super::item::Node;
use sevenz_rust2::{ArchiveReader, Password};
use std::io::{self, Cursor, Read};

/// For a decompressor. The strongest usual settings take a quarter of it.
pub const MAX_MEMORY_KIB: u32 = 256 << 10;
/// With no file larger, a header that claims more is wrong or hostile.
const MAX_7Z_HEADER_KIB: usize = 4 << 10;

pub fn is_tar(bytes: &[u8]) -> bool {
    bytes.get(257..262) == Some(b"ustar")
}

/// Reads all of `stream`, if there is room.
fn read_all(stream: impl Read, room: &mut Room) -> Result<Vec<u8>, ReadFailure> {
    let mut bytes = Vec::new();
    stream.take(room.bytes + 1).read_to_end(&mut bytes)?;
    let left = room.bytes.checked_sub(bytes.len() as u64);
    room.bytes = left.ok_or(ReadFailure::UnpacksTooLarge)?;
    Ok(bytes)
}

/// A `stream` that is no tar is one compressed file, and gets the name `lone_name`.
pub fn open_tar(
    mut stream: impl Read,
    lone_name: &str,
    mut draft: Draft,
    room: &mut Room,
) -> Result<Node, ReadFailure> {
    const HEADER_BYTES: u64 = 512;
    let mut start = Vec::new();
    (&mut stream).take(HEADER_BYTES).read_to_end(&mut start)?;
    let mut whole = start.as_slice().chain(stream).take(room.bytes + 1);
    if !is_tar(&start) {
        let file = Node::InMemory(read_all(whole, room)?.into());
        draft.add(EntryPath::of_file(lone_name.as_bytes()), file)?;
        return Ok(draft.finish());
    }
    let added = add_entries(&mut whole, &mut draft, room.clone());
    // A stream that was cut at the limit looks damaged, so the limit is told first.
    room.bytes = whole
        .limit()
        .checked_sub(1)
        .ok_or(ReadFailure::UnpacksTooLarge)?;
    added.map(|()| draft.finish())
}

/// `room` is for the files, since a sparse one can claim more bytes than `tar` has.
fn add_entries(tar: &mut impl Read, draft: &mut Draft, mut room: Room) -> Result<(), ReadFailure> {
    for entry in tar::Archive::new(&mut *tar).entries()? {
        let entry = entry?;
        let kind = entry.header().entry_type();
        if kind.is_pax_global_extensions() {
            continue;
        }
        let path = if kind.is_dir() {
            EntryPath::of_folder(&entry.path_bytes())
        } else {
            EntryPath::of_file(&entry.path_bytes())
        };
        let node = if kind.is_file() && path.is_wanted() {
            Node::InMemory(read_all(entry, &mut room)?.into())
        } else {
            Node::Link
        };
        draft.add(path, node)?;
    }
    // A compressed stream has its checksum at its end.
    io::copy(tar, &mut io::sink())?;
    Ok(())
}

pub fn open_7z(bytes: &[u8], mut draft: Draft, room: &mut Room) -> Result<Node, ReadFailure> {
    let open = |memory_kib| {
        ArchiveReader::new_with_memory_limit(Cursor::new(bytes), Password::empty(), memory_kib)
    };
    // The header is tried under a low limit first, since each of its bytes can become many.
    open(MAX_7Z_HEADER_KIB).map_err(io::Error::other)?;
    let mut archive = open(MAX_MEMORY_KIB as usize).map_err(io::Error::other)?;
    archive.set_thread_count(1);

    let mut added = Ok(());
    let read = archive.for_each_entries(|entry, contents| {
        let path = if entry.is_directory {
            EntryPath::of_folder(entry.name.as_bytes())
        } else {
            EntryPath::of_file(entry.name.as_bytes())
        };
        // Unix keeps a file's kind in the upper half of its attributes.
        let is_link = entry.windows_attributes >> 28 == 0xA;
        if added.is_ok() {
            added = read_all(contents, room).and_then(|bytes| {
                let node = if is_link {
                    Node::Link
                } else {
                    Node::InMemory(bytes.into())
                };
                draft.add(path, node)
            });
        }
        Ok(added.is_ok())
    });
    added?;
    read.map_err(io::Error::other)?;
    Ok(draft.finish())
}
