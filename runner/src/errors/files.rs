//! Mistakes that any kind of file can have.

use super::machine::SystemError;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileMistake {
    NotFound {
        file: String,
    },
    NotAFolder {
        file: String,
    },
    IsAFolder {
        file: String,
    },
    /// A pipe or a device, which may never end.
    NotAPlainFile {
        file: String,
    },
    Unreadable {
        file: String,
        cause: SystemError,
    },
    TooLarge {
        file: String,
        limit: u64,
        kind: FileKind,
    },
    NotText {
        file: String,
        found: NotText,
    },
    NewerFormat {
        file: String,
    },
    NoFolderToWriteIn {
        file: String,
    },
    OutputIsAFolder {
        file: String,
    },
    Unwritable {
        file: String,
        cause: SystemError,
    },
    OutputIsAnInput {
        file: String,
    },
    /// This and those below are of a table.
    TableTooLarge {
        rows: usize,
        columns: usize,
        cells: usize,
    },
    UnclosedQuote,
    CellPastLastColumn {
        cell: String,
        delimiter: char,
    },
}

/// What a file was expected to be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileKind {
    Board,
    Fill,
    LeapGames,
    Replay,
    Rubric,
    Source,
    Table,
}

/// What was given in place of plain text.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum NotText {
    Zip,
    Pdf,
    RichText,
    Module,
    Utf32,
    Binary,
}

/// Why a file of a download cannot be read.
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
        Self::Io(error.into())
    }
}

impl From<zip::result::ZipError> for ReadFailure {
    fn from(error: zip::result::ZipError) -> Self {
        std::io::Error::from(error).into()
    }
}
