//! What grading and its worker say to each other.

use crate::submissions::{Reading, Submission};
use crate::tree::loan::{Question, Ticket};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use sweepbox_basics::StoredError;
use sweepbox_engine::matches::as_json;
use sweepbox_toolchain::Checks;

/// The hidden command that starts the worker.
pub const COMMAND: &str = "__reader";

/// How the worker exits when its time is spent.
pub const OUT_OF_TIME: i32 = 87;

/// Of the worker alone. A compiler and a match have their own.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// Of the processor, so a busy machine takes none of them.
    pub seconds: u64,
    pub bytes: u64,
}

impl Limits {
    pub const OF_A_SUBMISSION: Self = Self {
        seconds: 10,
        bytes: 512 << 20,
    };
}

/// It comes after the custom game that it names, and before the builder. Either may be `None`.
#[derive(Serialize, Deserialize)]
pub struct Request {
    #[serde(with = "as_json")]
    pub job: Job,
    pub limits: Limits,
    /// For temporary files, which a worker that is killed cannot remove itself.
    pub scratch: Option<OsString>,
}

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Gives a [`Read`], and then another that has its coaching too.
    Read(Box<Reading>),
    /// Gives the `Build` of one file.
    Build {
        file: String,
        text: String,
        checks: Checks,
    },
    /// Gives whether this archive of a whole class unpacks.
    TryWrapper(Ticket),
    /// Gives whether it is a course system's download.
    IsDownload(Ticket),
}

#[derive(Serialize, Deserialize)]
pub struct Read {
    #[serde(with = "as_json")]
    pub submission: Submission,
    /// How many builds were not found in the storage.
    pub compiled: usize,
}

#[derive(Serialize, Deserialize)]
pub enum Reply<T> {
    Asks(Question),
    Gives(T),
    Failed(#[serde(with = "as_json")] StoredError),
}
