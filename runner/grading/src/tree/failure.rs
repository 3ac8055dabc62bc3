//! Why a file of a download cannot be read.

use serde::{Deserialize, Serialize};
use sweepbox_basics::{SystemError, say, worded};

worded! {
    /// Output folders store it.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum ReadFailure: Phrase(words) {
        /// The archive has two files of that name.
        RepeatedName => "archive-repeated-name",
        TooManyEntries { most: usize } => "archive-too-many-entries",
        UnpacksTooLarge => "archive-unpacks-too-large",
        PathTooLong => "archive-path-too-long",
        Io(cause: SystemError) => {
            match cause {
                SystemError::Other(detail) => say!(words, "archive-damaged", detail),
                cause => cause.phrase(words),
            }
        },
    }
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
