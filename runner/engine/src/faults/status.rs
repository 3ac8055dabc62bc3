//! How a match ended, in the one word that JSON and CSV give in any language.

use serde::{Deserialize, Serialize};
use std::fmt;
use sweepbox_basics::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Completed,
    OutOfFuel,
    /// The sandbox stopped it for doing something impossible.
    Trap,
    Exited,
    MemoryLimit,
    Timeout,
    /// It was never played.
    Rejected,
    /// Only native code can.
    Crashed,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Status {
    /// Its one word, or for a browser what that means.
    pub fn shown(self, words: &Words) -> String {
        match self {
            _ if !words.is_for_browser() => self.to_string(),
            Self::Completed => say!(words, "status-completed"),
            Self::OutOfFuel => say!(words, "status-out-of-fuel"),
            Self::Trap | Self::Crashed => say!(words, "status-crashed"),
            Self::Exited => say!(words, "status-exited"),
            Self::MemoryLimit => say!(words, "status-memory-limit"),
            Self::Timeout => say!(words, "status-timeout"),
            Self::Rejected => say!(words, "status-rejected"),
        }
    }
}
