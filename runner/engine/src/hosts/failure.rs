//! How a worker fails, through no fault of the strategy's.

use serde::{Deserialize, Serialize};
use sweepbox_basics::{Message, message, worded};

worded! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum WorkerFailure: Phrase(words) {
        /// The WebAssembly engine failed, in these words of its own.
        Engine { detail: String } => { detail.clone() },
        /// The system would not map the memory that the limits allow.
        NoAddressSpace => "worker-no-address-space",
        /// The system would not grow a memory that was within the limit.
        MemoryRefused => "worker-memory-refused",
        Panicked => "worker-panicked",
        /// `signal` is the system's name for what ended it.
        Killed { signal: String } => "worker-killed",
        Vanished => "worker-vanished",
        AnsweredOutOfTurn => "worker-out-of-turn",
    }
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
