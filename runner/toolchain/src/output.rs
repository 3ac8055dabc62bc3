//! What comes of running one command of a toolchain.

use serde::{Deserialize, Serialize};
use sweepbox_basics::escape;

/// What a command says past this is dropped.
pub const MAX_LOG_BYTES: usize = 1 << 20;
/// A command that makes more than this fails.
pub const MAX_PRODUCT_BYTES: usize = 128 << 20;

#[derive(Serialize, Deserialize)]
pub struct Output {
    pub ending: Ending,
    #[serde(with = "serde_bytes")]
    pub stdout: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub stderr: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Succeeded,
    /// It reported errors, and ended in order.
    Failed,
    Crashed,
    TimedOut,
}

impl Output {
    pub fn of(ending: Ending) -> Self {
        Self {
            ending,
            stdout: Vec::new(),
            stderr: Vec::new(),
        }
    }

    /// Safe to show.
    pub fn log(&self) -> Vec<String> {
        let lines = escape::lines(&self.stderr);
        lines
            .iter()
            .map(|line| escape::shorten(line, 400))
            .collect()
    }
}
