//! Failures of the machine. Each is an `anyhow::Error`, whose context is an `operation!`.

use super::error::Result;
use super::stored::StoredError;
use crate::words::{Explain, Explanation, Message, Phrase, Words};
use crate::{explain, files, operation, worded};
use anyhow::Context;
use serde::{Deserialize, Serialize};
use std::io::{self, ErrorKind};
use std::path::Path;

pub(super) fn explain(failure: &anyhow::Error, words: &Words) -> Explanation {
    if let Some(stored) = failure.downcast_ref::<StoredError>() {
        return stored.explain(words);
    }
    let Some(operation) = failure.downcast_ref::<Message>() else {
        return explain!(words, "machine-internal", detail = format!("{failure:#}"));
    };
    let cause = match failure.downcast_ref::<io::Error>() {
        Some(error) => SystemError::from(error).phrase(words),
        None => failure
            .chain()
            .nth(1)
            .map(ToString::to_string)
            .unwrap_or_default(),
    };
    operation.clone().with("cause", cause).explain(words)
}

/// Says what the system was asked for, where the user has no say in it.
pub trait IoContext<T> {
    fn reading(self, path: &Path) -> Result<T>;
    fn writing(self, path: &Path) -> Result<T>;
    fn using_scratch_space(self) -> Result<T>;
    fn starting_a_thread(self) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn reading(self, path: &Path) -> Result<T> {
        Ok(self.with_context(|| operation!("machine-cannot-read", file = files::name_of(path)))?)
    }

    fn writing(self, path: &Path) -> Result<T> {
        self.map_err(|error| files::cannot_write(path, error))
    }

    fn using_scratch_space(self) -> Result<T> {
        Ok(self.with_context(|| operation!("machine-no-scratch"))?)
    }

    fn starting_a_thread(self) -> Result<T> {
        Ok(self.with_context(|| operation!("machine-no-thread"))?)
    }
}

worded! {
    /// What the operating system said. Its own text is always English, so the
    /// usual causes have a variant. Output folders store it.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum SystemError: Phrase(words) {
        NotFound => "system-not-found",
        PermissionDenied => "system-permission-denied",
        ReadOnly => "system-read-only",
        AlreadyExists => "system-already-exists",
        InvalidName => "system-invalid-name",
        DiskFull => "system-disk-full",
        Other(text: String) => { text.clone() },
    }
}

impl From<&io::Error> for SystemError {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::PermissionDenied => Self::PermissionDenied,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::AlreadyExists => Self::AlreadyExists,
            ErrorKind::InvalidFilename => Self::InvalidName,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Other(error.to_string()),
        }
    }
}
