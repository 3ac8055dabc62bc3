//! The JSON files that one run writes for the next.

use super::mistakes::FolderMistake;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::ErrorKind;
use std::path::Path;
use sweepbox_basics::{BadInput, Error, Result, files};

/// `None` if there is no such file.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, BadInput> {
    let bytes = match std::fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(files::cannot_read(path, error)),
    };
    serde_json::from_slice(&bytes).map(Some).map_err(|error| {
        FolderMistake::DamagedFile {
            file: files::name_of(path),
            detail: error.to_string(),
        }
        .into()
    })
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    let json = serde_json::to_string_pretty(value).map_err(Error::internal)?;
    files::write(path, json + "\n")
}
