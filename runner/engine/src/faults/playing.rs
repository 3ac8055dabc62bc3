//! What stops a strategy that has started to play.

use super::status::Status;
use serde::{Deserialize, Serialize};
use sweepbox_basics::os::Crash;
use sweepbox_basics::{explain, say, worded};

worded! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum PlayFault: Explain(words) {
        MoveOutOfFuel { allowance: u64 } => {
            explain!(words, "fault-move-fuel", allowance = words.fuel(*allowance))
        },
        MatchOutOfFuel { allowance: u64 } => {
            explain!(words, "fault-match-fuel", allowance = words.fuel(*allowance))
        },
        MatchTimeout { seconds: f64 } => "fault-match-timeout",
        /// Its matches together took longer than this.
        TotalTimeout { seconds: u64 } => "fault-total-timeout",
        Exited { code: i32 } => "fault-exited",
        /// It asked for more than `limit` bytes, and then failed.
        OutOfMemory { limit: u64 } => {
            explain!(words, "fault-out-of-memory", limit = words.bytes(*limit))
        },
        OutsideMemory => "fault-outside-memory",
        StackOverflow => "fault-stack-overflow",
        DividedByZero => "fault-divided-by-zero",
        IntegerOverflow => "fault-integer-overflow",
        NanToInteger => "fault-nan",
        BadFunctionPointer => "fault-function-pointer",
        Aborted => "fault-aborted",
        /// The call and the definition of `function` have different types.
        MismatchedCall { function: String } => "fault-mismatched-call",
        BadSystemCallAddress { call: String } => "fault-system-call",
        /// `function` chose a place for the buffer where it does not fit.
        BufferOutsideMemory { function: String, address: usize, length: usize }
            => "fault-buffer-outside",
        /// `detail` is in the engine's words.
        OtherTrap { detail: String } => "fault-other",
        NativeCrash { crash: Crash } => {
            let cause = match crash {
                Crash::BadMemoryAccess => say!(words, "crash-memory"),
                Crash::Arithmetic => say!(words, "crash-arithmetic"),
                Crash::Abort => say!(words, "crash-abort"),
                Crash::Other(name) => name.clone(),
            };
            explain!(words, "fault-native-crash", cause)
        },
        /// This and the next are a referee's to find, not the sandbox's.
        IllegalStep => "fault-illegal-step",
        TooManySteps => "fault-too-many-steps",
    }
}

impl PlayFault {
    pub fn status(&self) -> Status {
        match self {
            Self::MoveOutOfFuel { .. } | Self::MatchOutOfFuel { .. } => Status::OutOfFuel,
            Self::MatchTimeout { .. } | Self::TotalTimeout { .. } => Status::Timeout,
            Self::Exited { .. } => Status::Exited,
            Self::OutOfMemory { .. } => Status::MemoryLimit,
            Self::NativeCrash { .. } => Status::Crashed,
            _ => Status::Trap,
        }
    }
}
