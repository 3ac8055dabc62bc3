//! Reads the JSON files that an earlier run wrote.

use super::mistakes::FolderMistake;
use serde::de::DeserializeOwned;
use std::io::ErrorKind;
use std::path::Path;
use sweepbox_basics::{BadInput, files};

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
