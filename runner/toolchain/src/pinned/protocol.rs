//! What a build and the compiler's worker say to each other.

use crate::output::Output;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use sweepbox_basics::{Result, StoredError};
use sweepbox_engine::matches::as_json;

/// The hidden command that starts the worker.
pub const COMMAND: &str = "__compiler";

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Writes the compiler as this machine's code.
    Translate {
        package: PathBuf,
        code: PathBuf,
    },
    /// Comes before the requests below.
    Load {
        code: PathBuf,
        sysroot: PathBuf,
        /// The compiler's own files. The worker can open no other.
        install: Vec<PathBuf>,
    },
    Write {
        path: String,
        bytes: serde_bytes::ByteBuf,
    },
    /// Shows a file of the install at `path`.
    Mount {
        path: String,
        file: PathBuf,
    },
    Run {
        arguments: Vec<String>,
    },
}

/// Each request gets one. Only that of `Run` has an output.
pub type Reply = Result<Option<Output>, Failure>;

#[derive(Serialize, Deserialize)]
pub struct Failure(#[serde(with = "as_json")] pub StoredError);
