//! What a supervisor and its worker say to each other: length-prefixed postcard, private to one build.

use super::record::{Record, as_json};
use super::strategy::CheckedModule;
use super::trace::Trace;
use crate::faults::Fault;
use crate::games::GameKind;
use crate::hosts::wasm::{Compiled, DebugInfo};
use crate::hosts::{Limits, WorkerFailure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

/// The hidden command that starts a worker.
pub const COMMAND: &str = "__worker";

/// A worker's first words.
pub const HANDSHAKE: &str = concat!("sweepbox worker ", env!("CARGO_PKG_VERSION"), "\n");

/// The first request. Every later one is a `Job`.
#[derive(Serialize, Deserialize)]
pub struct Load<'a> {
    pub program: Program<'a>,
    /// The strategy is loaded for the first of these that it plays.
    pub games: Vec<GameKind>,
    pub limits: Limits,
    /// Given for a custom game.
    pub referee: Option<Cow<'a, Compiled>>,
    /// Given if the module has checks.
    pub checked: Option<Cow<'a, CheckedModule>>,
    /// What the rules allow, which `limits` may have raised.
    pub memory: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Program<'a> {
    Module {
        bytes: Cow<'a, serde_bytes::Bytes>,
        debug_info: DebugInfo,
        threads: usize,
    },
    Compiled(Cow<'a, Compiled>),
    Library(PathBuf),
}

#[derive(Serialize, Deserialize)]
pub enum Reply<'a> {
    /// With the machine code, if the worker has just compiled it.
    Loaded {
        game: GameKind,
        compiled: Option<Compiled>,
    },
    Refused(#[serde(with = "as_json")] Fault),
    Played(Cow<'a, Record>),
    /// Before the end of a match that was asked for its steps.
    Traced(Trace),
    /// The referee has taken about so much of the match's time.
    RefereeTook(Duration),
    /// The machine or the worker failed. Nothing follows.
    Failed(WorkerFailure),
}

pub fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut frame = postcard::to_extend(message, vec![0; 4]).map_err(io::Error::other)?;
    let length = u32::try_from(frame.len() - 4).map_err(io::Error::other)?;
    frame[..4].copy_from_slice(&length.to_le_bytes());
    pipe.write_all(&frame)
}

pub fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 4];
    pipe.read_exact(&mut length)?;
    let length = u32::from_le_bytes(length);
    // Native code can scribble on anything, so a stated length allocates little.
    let mut frame = Vec::with_capacity(length.min(1 << 20) as usize);
    pipe.take(length.into()).read_to_end(&mut frame)?;
    postcard::from_bytes(&frame).map_err(io::Error::other)
}
