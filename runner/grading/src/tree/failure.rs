//! Why a file of a download cannot be read.

use serde::{Deserialize, Serialize};
use sweepbox_basics::errors::SystemError;
use sweepbox_basics::say;
use sweepbox_basics::words::{Phrase, Words};

/// Output folders store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReadFailure {
    /// The archive has two files of that name.
    RepeatedName,
    TooManyEntries {
        most: usize,
    },
    UnpacksTooLarge,
    PathTooLong,
    Io(SystemError),
}

impl From<std::io::Error> for ReadFailure {
    fn from(error: std::io::Error) -> Self {
        Self::Io((&error).into())
    }
}

impl From<zip::result::ZipError> for ReadFailure {
    fn from(error: zip::result::ZipError) -> Self {
        std::io::Error::from(error).into()
    }
}

impl Phrase for ReadFailure {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::RepeatedName => say!(words, "archive-repeated-name"),
            Self::TooManyEntries { most } => say!(words, "archive-too-many-entries", most),
            Self::UnpacksTooLarge => say!(words, "archive-unpacks-too-large"),
            Self::PathTooLong => say!(words, "archive-path-too-long"),
            Self::Io(cause) => cause.phrase(words),
        }
    }
}
