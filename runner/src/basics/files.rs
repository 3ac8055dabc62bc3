//! Bounded reads and atomic writes, with errors that name the file.

use super::{error::BadInput, units};
use anyhow::Result;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// Reads no more than one byte past `limit`, so the caller can tell a larger file without paying for it.
pub fn read_at_most(path: &Path, limit: u64) -> Result<Vec<u8>, BadInput> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| {
        bytes.reserve(file.metadata()?.len().min(limit) as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes)
    });
    read.map_err(|error| cannot_read(path, &error))?;
    Ok(bytes)
}

/// Reads the whole file, or refuses it if it is larger than `limit`. `kind` is what it should be: "a fill".
pub fn read(path: &Path, limit: u64, kind: &str) -> Result<Vec<u8>, BadInput> {
    within(
        read_at_most(path, limit)?,
        limit,
        &path.display().to_string(),
        kind,
    )
}

pub fn within(bytes: Vec<u8>, limit: u64, file: &str, kind: &str) -> Result<Vec<u8>, BadInput> {
    if bytes.len() as u64 > limit {
        let message = format!(
            "{file} is larger than {}, the limit for {kind}",
            units::bytes(limit)
        );
        return Err(BadInput::new(message).hint("check that this is the right file"));
    }
    Ok(bytes)
}

pub fn cannot_read(path: &Path, error: &io::Error) -> BadInput {
    let file = path.display();
    match error.kind() {
        ErrorKind::NotFound => BadInput::new(format!("{file} does not exist"))
            .hint("check the name, and which folder you are in"),
        ErrorKind::NotADirectory => {
            BadInput::new(format!("{file} is not a folder")).hint("check the path")
        }
        _ if path.is_dir() && fs::read_dir(path).is_ok() => {
            BadInput::new(format!("{file} is a folder")).hint("name a file inside it")
        }
        _ => BadInput::new(format!("cannot read {file}: {error}")).hint("check its permissions"),
    }
}

/// A wrong path is the user's to fix; a full or failing disk is a failure of the machine.
pub fn cannot_write(path: &Path, error: io::Error) -> anyhow::Error {
    use ErrorKind::*;
    // The text of a temporary file's error would name that file, which the user never sees.
    let message = format!("cannot write {}: {}", path.display(), error.kind());
    match error.kind() {
        NotFound | NotADirectory => BadInput::new(format!(
            "cannot write {}: there is no such folder",
            path.display()
        ))
        .hint("check that its folder exists")
        .into(),
        IsADirectory => BadInput::new(message)
            .hint("name a file, not a folder")
            .into(),
        AlreadyExists | PermissionDenied | ReadOnlyFilesystem | InvalidFilename => {
            BadInput::new(message)
                .hint("choose another place, or close the program that has it open")
                .into()
        }
        StorageFull | QuotaExceeded => {
            anyhow::anyhow!(
                "cannot write {}: the disk is full; free some space and run this again",
                path.display()
            )
        }
        _ => anyhow::anyhow!("cannot write {}: {error}", path.display()),
    }
}

/// How the name of a file that is still being written begins.
pub const UNFINISHED: &str = ".sweepbox-";

/// Replaces `path` in one step: a reader, or a crash, finds the old file or the new one, never a part.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref(), true).map_err(|error| cannot_write(path, error))
}

/// Like [`write`], for one of many files that are made again on each run: it is left alone if it is
/// unchanged, and the disk is not waited for.
pub fn refresh(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    if read_at_most(path, contents.len() as u64).is_ok_and(|existing| existing == contents) {
        return Ok(());
    }
    replace(path, contents, false).map_err(|error| cannot_write(path, error))
}

fn replace(path: &Path, contents: &[u8], durable: bool) -> io::Result<()> {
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
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(contents)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    if durable {
        draft.as_file().sync_data()?;
    }
    draft.persist(path)?;
    Ok(())
}

/// Guards against naming one file as both input and output.
pub fn refuse_to_replace<'a>(
    out: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), BadInput> {
    match out.canonicalize().is_ok_and(|out| {
        inputs
            .into_iter()
            .any(|input| input.canonicalize().is_ok_and(|input| input == out))
    }) {
        true => Err(BadInput::new(format!(
            "{} is an input, and would be overwritten",
            out.display()
        ))
        .hint("choose another name")),
        false => Ok(()),
    }
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| cannot_write(path, error))
}

/// What operating systems, editors and version control leave in folders.
pub fn is_litter(name: &str) -> bool {
    let known = [
        "__macosx",
        "thumbs.db",
        "desktop.ini",
        "ehthumbs.db",
        "icon\r",
        "$recycle.bin",
    ];
    let hidden = name.starts_with("._") || name.starts_with('.') && !name.ends_with(".wasm");
    hidden
        || name.starts_with("~$")
        || name.ends_with('~')
        || known.contains(&&*name.to_lowercase())
}

/// What a folder holds, without litter, in name order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, BadInput> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<io::Result<Vec<_>>>());
    let mut entries = entries.map_err(|error| cannot_read(folder, &error))?;
    entries.retain(|entry| !is_litter(&entry.file_name().to_string_lossy()));
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}
