//! Failures of the machine, or of this program.

use serde::{Deserialize, Serialize};
use std::io::{self, ErrorKind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    DiskFull {
        file: String,
    },
    CannotWrite {
        file: String,
        cause: SystemError,
    },
    CannotPrint {
        cause: SystemError,
    },
    CannotStart {
        program: String,
        cause: SystemError,
    },
    NoScratchSpace {
        cause: SystemError,
    },
    NoRandomSeed {
        detail: String,
    },
    /// `detail` is in SQLite's words.
    Database {
        detail: String,
    },
    /// Any other refusal of the operating system.
    System {
        cause: SystemError,
    },
    /// `last_words` is what the process wrote on standard error.
    NotAWorker {
        program: String,
        last_words: String,
    },
    Worker {
        cause: WorkerFailure,
        last_words: String,
    },
    CompilerWorker {
        cause: WorkerFailure,
        last_words: String,
    },
    /// `said` is in npm's words.
    CannotFetch {
        package: String,
        said: String,
    },
    /// The compiler reported success, but what it made is missing or unreadable.
    NoCompilerOutput {
        detail: String,
    },
    /// The rest of the class was graded.
    SubmissionsLeftUnplayed {
        count: usize,
    },
    /// A library failed where it should not be able to.
    Internal {
        detail: String,
    },
}

impl Failure {
    pub fn no_scratch_space(error: io::Error) -> Self {
        Self::NoScratchSpace {
            cause: error.into(),
        }
    }

    pub fn internal(error: impl std::fmt::Display) -> Self {
        Self::Internal {
            detail: error.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WorkerFailure {
    /// The WebAssembly engine failed, in these words of its own.
    Engine {
        detail: String,
    },
    /// The system would not map the memory that the limits allow.
    NoAddressSpace,
    /// The system would not grow a memory that was within the limit.
    MemoryRefused,
    Panicked,
    /// `signal` is the system's name for what ended it.
    Killed {
        signal: String,
    },
    Vanished,
    AnsweredOutOfTurn,
}

/// What the operating system said. Its own text is always English, so the
/// usual causes have a variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SystemError {
    NotFound,
    PermissionDenied,
    ReadOnly,
    AlreadyExists,
    InvalidName,
    DiskFull,
    Other(String),
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> Self {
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
