//! Any fault, and those that stop a match.

use crate::faults::{Cause, Clue, Fault, PlayFault, StoredText};
use sweepbox_basics::os::Crash;
use sweepbox_basics::words::{Explain, Explanation, Words};
use sweepbox_basics::{explain, say};

impl Explain for Fault {
    fn explain(&self, words: &Words) -> Explanation {
        let explanation = match &*self.cause {
            Cause::Playing(fault) => fault.explain(words),
            Cause::Code(mistake) => mistake.explain(words),
            Cause::Module(fault) => fault.explain(words),
            Cause::Source(fault) => fault.explain(words),
            Cause::Text(text) => text.explain(words),
        };
        let hint = match self.clue {
            None => return explanation,
            Some(Clue::WaitsForInput) => say!(words, "clue-input"),
            Some(Clue::UsesFiles) => say!(words, "clue-files", otherwise = &explanation.hint),
            Some(Clue::ThrowsException) => return explain!(words, "clue-exception"),
            Some(Clue::StartsProgram) => return explain!(words, "clue-program"),
            Some(Clue::CallsWithOtherTypes) => say!(words, "clue-other-types"),
            Some(Clue::KeepsAllocating) => say!(words, "clue-allocating"),
            // A check's own message says more than the library's part in it does.
            Some(_) if *self.cause != Cause::Playing(PlayFault::Aborted) => return explanation,
            Some(Clue::FailedAssertion) => return explain!(words, "clue-assertion"),
            Some(Clue::CalledAbort) => return explain!(words, "clue-abort"),
            Some(Clue::Panicked) => return explain!(words, "clue-panic"),
            Some(Clue::ReadsClock) => return explain!(words, "clue-clock"),
            Some(Clue::BadContainerIndex) => return explain!(words, "clue-container-index"),
            Some(Clue::HugeContainer) => return explain!(words, "clue-huge-container"),
            Some(Clue::LibraryRefused) => return explain!(words, "clue-library"),
        };
        explanation.with_hint(hint)
    }
}

impl Explain for StoredText {
    fn explain(&self, _words: &Words) -> Explanation {
        Explanation::new(&self.message, &self.hint)
    }
}

impl Explain for PlayFault {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::MoveOutOfFuel { allowance } => {
                explain!(words, "fault-move-fuel", allowance = words.fuel(*allowance))
            }
            Self::MatchOutOfFuel { allowance } => explain!(
                words,
                "fault-match-fuel",
                allowance = words.fuel(*allowance)
            ),
            Self::MatchTimeout { seconds } => explain!(words, "fault-match-timeout", seconds),
            Self::TotalTimeout { seconds } => explain!(words, "fault-total-timeout", seconds),
            Self::Exited { code } => explain!(words, "fault-exited", code),
            Self::OutOfMemory { limit } => {
                explain!(words, "fault-out-of-memory", limit = words.bytes(*limit))
            }
            Self::OutsideMemory => explain!(words, "fault-outside-memory"),
            Self::StackOverflow => explain!(words, "fault-stack-overflow"),
            Self::DividedByZero => explain!(words, "fault-divided-by-zero"),
            Self::IntegerOverflow => explain!(words, "fault-integer-overflow"),
            Self::NanToInteger => explain!(words, "fault-nan"),
            Self::BadFunctionPointer => explain!(words, "fault-function-pointer"),
            Self::Aborted => explain!(words, "fault-aborted"),
            Self::MismatchedCall { function } => explain!(words, "fault-mismatched-call", function),
            Self::BadSystemCallAddress { call } => explain!(words, "fault-system-call", call),
            Self::BufferOutsideMemory {
                function,
                address,
                length,
            } => {
                explain!(words, "fault-buffer-outside", function, address, length)
            }
            Self::OtherTrap { detail } => explain!(words, "fault-other", detail),
            Self::NativeCrash { crash } => {
                let cause = match crash {
                    Crash::BadMemoryAccess => say!(words, "crash-memory"),
                    Crash::Arithmetic => say!(words, "crash-arithmetic"),
                    Crash::Abort => say!(words, "crash-abort"),
                    Crash::Other(name) => name.clone(),
                };
                explain!(words, "fault-native-crash", cause)
            }
            Self::IllegalStep => explain!(words, "fault-illegal-step"),
            Self::TooManySteps => explain!(words, "fault-too-many-steps"),
        }
    }
}
