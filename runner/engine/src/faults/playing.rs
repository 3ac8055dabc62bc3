//! What stops a strategy that has started to play.

use super::status::Status;
use serde::{Deserialize, Serialize};
use sweepbox_basics::os::Crash;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PlayFault {
    MoveOutOfFuel {
        allowance: u64,
    },
    MatchOutOfFuel {
        allowance: u64,
    },
    MatchTimeout {
        seconds: f64,
    },
    /// Its matches together took longer than this.
    TotalTimeout {
        seconds: u64,
    },
    Exited {
        code: i32,
    },
    /// It asked for more than `limit` bytes, and then failed.
    OutOfMemory {
        limit: u64,
    },
    OutsideMemory,
    StackOverflow,
    DividedByZero,
    IntegerOverflow,
    NanToInteger,
    BadFunctionPointer,
    Aborted,
    /// The call and the definition of `function` have different types.
    MismatchedCall {
        function: String,
    },
    BadSystemCallAddress {
        call: String,
    },
    /// `function` chose a place for the buffer where it does not fit.
    BufferOutsideMemory {
        function: String,
        address: usize,
        length: usize,
    },
    /// `detail` is in the engine's words.
    OtherTrap {
        detail: String,
    },
    NativeCrash {
        crash: Crash,
    },
    /// This and the next are a referee's to find, not the sandbox's.
    IllegalStep,
    TooManySteps,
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
