//! How a worker fails, through no fault of the strategy's.

use serde::{Deserialize, Serialize};
use sweepbox_basics::words::{Message, Phrase, Words};
use sweepbox_basics::{message, say};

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

impl WorkerFailure {
    /// `last_words` is what the process wrote on standard error.
    pub fn message(self, last_words: &str) -> Message {
        let lacks_addresses = self == Self::NoAddressSpace;
        message!(
            "machine-worker",
            how = self,
            last_words = in_brackets(last_words)
        )
        .with_hint(lacks_addresses.then(|| message!("machine-raise-address-limit")))
    }
}

/// To end a sentence with. Empty if `text` is.
pub fn in_brackets(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!(" ({text})")
    }
}

impl Phrase for WorkerFailure {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Engine { detail } => detail.clone(),
            Self::NoAddressSpace => say!(words, "worker-no-address-space"),
            Self::MemoryRefused => say!(words, "worker-memory-refused"),
            Self::Panicked => say!(words, "worker-panicked"),
            Self::Killed { signal } => say!(words, "worker-killed", signal),
            Self::Vanished => say!(words, "worker-vanished"),
            Self::AnsweredOutOfTurn => say!(words, "worker-out-of-turn"),
        }
    }
}
