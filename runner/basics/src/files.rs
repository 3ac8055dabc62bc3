//! Bounded reads and atomic writes, with errors that name the file.

use crate::errors::{BadInput, Error, IoContext, Result, SystemError};
use crate::file_mistakes::FileMistake;
use crate::words::{Bytes, Message};
use crate::{message, operation};
use serde::{Deserialize, Serialize};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

/// How the name of a file that is still being written begins.
pub const UNFINISHED: &str = ".sweepbox-";

/// Changes when a file is written.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub modified: SystemTime,
    pub bytes: u64,
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self {
            modified: metadata.modified().ok()?,
            bytes: metadata.len(),
        })
    }
}

/// The path as messages give it.
pub fn name_of(path: &Path) -> String {
    path.display().to_string()
}

/// `path` with its `.` and `..` worked out by their names alone, and with no `/`
/// at either end. A `..` that leads above its start stays.
pub fn without_dots(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Reads no more than one byte past `limit`, so the caller can tell a larger
/// file without paying for it.
pub fn read_at_most(path: &Path, limit: u64) -> Result<Vec<u8>, BadInput> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| {
        bytes.reserve(file.metadata()?.len().min(limit) as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes)
    });
    read.map_err(|error| cannot_read(path, error))?;
    Ok(bytes)
}

/// Reads the whole file, or refuses it if it is larger than `limit`. `kind` says what it should be.
pub fn read(path: &Path, limit: u64, kind: Message) -> Result<Vec<u8>, BadInput> {
    refuse_if_larger(read_at_most(path, limit)?, limit, &name_of(path), kind)
}

/// Of a file that sweepbox wrote, so that a failure is the machine's.
pub fn read_own(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).reading(path)
}

pub fn refuse_if_larger(
    bytes: Vec<u8>,
    limit: u64,
    file: &str,
    kind: Message,
) -> Result<Vec<u8>, BadInput> {
    if bytes.len() as u64 > limit {
        return Err(FileMistake::TooLarge {
            file: file.into(),
            limit: Bytes(limit),
            kind,
        }
        .into());
    }
    Ok(bytes)
}

pub fn cannot_read(path: &Path, error: io::Error) -> BadInput {
    let file = name_of(path);
    let mistake = match error.kind() {
        ErrorKind::NotFound => FileMistake::NotFound { file },
        ErrorKind::NotADirectory => FileMistake::NotAFolder { file },
        _ if fs::read_dir(path).is_ok() => FileMistake::IsAFolder { file },
        _ => FileMistake::Unreadable {
            file,
            cause: (&error).into(),
        },
    };
    mistake.into()
}

/// A wrong path is the user's to fix. A full or failing disk is a failure of
/// the machine.
pub fn cannot_write(path: &Path, error: io::Error) -> Error {
    let file = name_of(path);
    match (error.kind(), SystemError::from(&error)) {
        (ErrorKind::NotFound | ErrorKind::NotADirectory, _) => {
            FileMistake::NoFolderToWriteIn { file }.into()
        }
        (ErrorKind::IsADirectory, _) => FileMistake::OutputIsAFolder { file }.into(),
        (_, SystemError::DiskFull) => Error::machine(message!("machine-disk-full", file)),
        (_, SystemError::Other(_)) => anyhow::Error::new(error)
            .context(operation!("machine-cannot-write", file))
            .into(),
        (_, cause) => FileMistake::Unwritable { file, cause }.into(),
    }
}

/// Whether a write waits until the disk has it.
#[derive(PartialEq)]
enum Durability {
    Synced,
    Cached,
}

/// Replaces `path` in one step. A reader, or a crash, finds the old file or
/// the new one, never a part.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref(), Durability::Synced).map_err(|error| cannot_write(path, error))
}

/// Like [`write`], for one of many files that each run makes again. An
/// unchanged file is left alone, and the disk is not waited for.
pub fn refresh(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    if read_at_most(path, contents.len() as u64).is_ok_and(|existing| existing == contents) {
        return Ok(());
    }
    replace(path, contents, Durability::Cached).map_err(|error| cannot_write(path, error))
}

fn replace(path: &Path, contents: &[u8], durability: Durability) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // Renaming over a device or a pipe, such as /dev/stdout, would destroy it.
    if existing
        .as_ref()
        .is_some_and(|existing| !existing.is_file())
    {
        return fs::write(path, contents);
    }
    let path = if existing.is_some() {
        &fs::canonicalize(path)?
    } else {
        path
    };
    let parent = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    let mut draft = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(parent.unwrap_or(Path::new(".")), |draft| {
            File::create_new(draft)
        })?;
    draft.write_all(contents)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    if durability == Durability::Synced {
        draft.as_file().sync_data()?;
    }
    draft.persist(path)?;
    Ok(())
}

/// Guards against naming one file as both input and output.
pub fn refuse_to_replace(out: &Path, inputs: &[PathBuf]) -> Result<(), BadInput> {
    let Ok(real) = out.canonicalize() else {
        return Ok(());
    };
    let is_the_output = |input: &PathBuf| input.canonicalize().is_ok_and(|input| input == real);
    if inputs.iter().any(is_the_output) {
        return Err(FileMistake::OutputIsAnInput { file: name_of(out) }.into());
    }
    Ok(())
}

/// Whether `path` is in `folder`, once every link is followed.
pub fn lies_in(path: &Path, folder: &Path) -> bool {
    match (path.canonicalize(), folder.canonicalize()) {
        (Ok(path), Ok(folder)) => path.starts_with(folder),
        _ => false,
    }
}

/// `file` by a whole path that leads through no link, though it may be one itself.
pub fn in_real_folder(file: &Path) -> io::Result<PathBuf> {
    let file = std::path::absolute(file)?;
    // Windows would give a form of path that few programs take.
    if cfg!(windows) {
        return Ok(file);
    }
    match (file.parent(), file.file_name()) {
        (Some(folder), Some(name)) => Ok(folder.canonicalize()?.join(name)),
        _ => Ok(file),
    }
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| cannot_write(path, error))
}

/// As [`File::try_lock`], with a moment's patience. A child that is just being started shares its
/// parent's locks, and so may hold one that the parent has let go of, or has died with.
pub fn lock_soon(file: &File) -> Result<(), TryLockError> {
    const PATIENCE: Duration = Duration::from_secs(2);
    const TRY_EVERY: Duration = Duration::from_millis(20);
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if start.elapsed() < PATIENCE => thread::sleep(TRY_EVERY),
            outcome => return outcome,
        }
    }
}

/// A file, or a folder with all that it holds. It need not exist.
pub fn remove(path: &Path) -> Result<()> {
    let removed = if path.is_dir() {
        fs::remove_dir_all(path)
    } else {
        fs::remove_file(path)
    };
    match removed {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(cannot_write(path, error)),
        _ => Ok(()),
    }
}

/// What operating systems, editors and version control leave in folders.
pub fn is_litter(name: &str) -> bool {
    const KNOWN: [&str; 6] = [
        "__macosx",
        "thumbs.db",
        "desktop.ini",
        "ehthumbs.db",
        "icon\r",
        "$recycle.bin",
    ];
    let is_hidden = name.starts_with("._") || (name.starts_with('.') && !name.ends_with(".wasm"));
    let is_backup = name.starts_with("~$") || name.ends_with('~');
    is_hidden || is_backup || KNOWN.contains(&&*name.to_lowercase())
}

/// Whether the folder `name`, inside one called `parent`, is where git or a build
/// keeps its own files. There may be thousands, and none is a student's work.
pub fn is_tool_folder(parent: &str, name: &str) -> bool {
    const ANYWHERE: [&str; 7] = [
        ".git",
        ".vs",
        ".zig-cache",
        "zig-cache",
        "CMakeFiles",
        "node_modules",
        "__pycache__",
    ];
    const OF_CARGO: [&str; 4] = [".fingerprint", "build", "deps", "incremental"];
    ANYWHERE.contains(&name) || (["debug", "release"].contains(&parent) && OF_CARGO.contains(&name))
}

/// What a folder holds, without litter, in name order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, BadInput> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<io::Result<Vec<_>>>());
    let mut entries = entries.map_err(|error| cannot_read(folder, error))?;
    entries.retain(|entry| !is_litter(&entry.file_name().to_string_lossy()));
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

/// The last part of a path that a compiler wrote, on any system.
pub fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
