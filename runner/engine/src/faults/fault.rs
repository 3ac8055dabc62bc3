//! How a match ends early. A fault is a result, never an error.

use super::code::{CodeMistake, MistakeAt};
use super::evidence::Evidence;
use super::module::ModuleFault;
use super::playing::PlayFault;
use super::source::SourceFault;
use super::status::Status;
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Explain, Explanation, Words, escape, explain, say};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub status: Status,
    /// It never holds what the strategy printed.
    #[serde(flatten)]
    pub cause: Box<Cause>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<Clue>,
    /// The innermost call first. Safe to show.
    pub stack: Vec<Frame>,
    /// Safe to show.
    pub last_output: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Box<Evidence>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cause {
    Playing(PlayFault),
    Code(CodeMistake),
    Module(ModuleFault),
    Source(SourceFault),
    /// Replay 1 and output folder 1 may hold English sentences in place of a type.
    Text(Explanation),
}

/// What the call stack suggests about a fault.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clue {
    WaitsForInput,
    UsesFiles,
    ThrowsException,
    StartsProgram,
    KeepsAllocating,
    /// Through a pointer, it called a function that has other types.
    CallsWithOtherTypes,
    /// A build with checks stops in the same move, at a mistake that is among the findings.
    FoundByChecks,
    /// This and those below say why it aborted.
    FailedAssertion,
    CalledAbort,
    Panicked,
    /// Rust's standard library has no clock in the sandbox.
    ReadsClock,
    BadContainerIndex,
    HugeContainer,
    LibraryRefused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub function: String,
    /// `file:line`, given debug information.
    pub place: Option<String>,
    /// Whether it is known not to be the student's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_library: bool,
}

impl Frame {
    /// The innermost line of `stack` that is the student's own.
    pub fn own_place(stack: &[Self]) -> Option<&str> {
        let mut own = stack.iter().filter(|frame| !frame.is_library);
        own.find_map(|frame| frame.place.as_deref().filter(|place| place.contains(':')))
    }
}

impl Fault {
    pub fn new(status: Status, cause: Cause) -> Self {
        Self {
            status,
            cause: Box::new(cause),
            clue: None,
            stack: Vec::new(),
            last_output: Vec::new(),
            evidence: None,
        }
    }

    pub fn own_place(&self) -> Option<&str> {
        Frame::own_place(&self.stack)
    }

    /// Whether the same code may well play to the end outside the sandbox. There, a call
    /// with the wrong types is seldom noticed.
    pub fn blames_the_sandbox(&self) -> bool {
        use Clue::{CallsWithOtherTypes, StartsProgram, ThrowsException, UsesFiles};
        matches!(
            *self.cause,
            Cause::Playing(PlayFault::MismatchedCall { .. })
        ) || matches!(
            self.clue,
            Some(UsesFiles | ThrowsException | StartsProgram | CallsWithOtherTypes)
        )
    }

    /// Whether the game may have changed since it was built.
    pub fn is_for_another_board(&self) -> bool {
        matches!(*self.cause, Cause::Module(ModuleFault::OtherBoard))
    }

    /// The mistake that a check or the library stopped the match at, if any.
    pub fn mistake(&self) -> Option<MistakeAt> {
        let mistake = match (&*self.cause, self.clue) {
            (Cause::Code(mistake), _) => mistake.clone(),
            (_, Some(Clue::BadContainerIndex)) => CodeMistake::OUTSIDE_CONTAINER,
            // Optimized code may divide on another line, so only a build with checks is believed.
            (Cause::Playing(PlayFault::DividedByZero), _) if self.evidence.is_some() => {
                CodeMistake::DivisionByZero
            }
            _ => return None,
        };
        Some(MistakeAt {
            evidence: self.evidence.clone(),
            ..mistake.at(self.own_place().map(Into::into))
        })
    }

    /// What the panic or the failed assertion behind the fault printed.
    pub fn complaint(&self) -> Option<String> {
        if !matches!(
            self.status,
            Status::Trap | Status::MemoryLimit | Status::Crashed
        ) {
            return None;
        }
        let complains =
            |line: &String| line.contains("panicked at ") || line.contains("Assertion ");
        let first = self.last_output.iter().rposition(complains)?;
        Some(escape::shorten(
            self.last_output[first..].join(" ").trim(),
            400,
        ))
    }
}

impl From<PlayFault> for Fault {
    fn from(fault: PlayFault) -> Self {
        Self::new(fault.status(), Cause::Playing(fault))
    }
}

impl From<CodeMistake> for Fault {
    fn from(mistake: CodeMistake) -> Self {
        Self::new(Status::Trap, Cause::Code(mistake))
    }
}

impl From<ModuleFault> for Fault {
    fn from(fault: ModuleFault) -> Self {
        Self::new(fault.status(), Cause::Module(fault))
    }
}

impl From<SourceFault> for Fault {
    fn from(fault: SourceFault) -> Self {
        Self::new(fault.status(), Cause::Source(fault))
    }
}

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
            Some(Clue::FoundByChecks) => say!(words, "clue-found-by-checks"),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::faults::kind_of;

    #[test]
    fn a_fault_is_stored_as_its_kind_and_its_data() {
        let fault = Fault::from(PlayFault::Exited { code: 3 });
        let stored = r#"{"status":"exited","kind":"exited","code":3,"stack":[],"last_output":[]}"#;
        assert_eq!(serde_json::to_string(&fault).unwrap(), stored);
        assert_eq!(serde_json::from_str::<Fault>(stored).unwrap(), fault);
    }

    #[test]
    fn stored_sentences_are_carried_along() {
        let stored = r#"{"status":"trap","message":"m","hint":"h","stack":[],"last_output":[]}"#;
        let fault: Fault = serde_json::from_str(stored).unwrap();
        assert_eq!(serde_json::to_string(&fault).unwrap(), stored);
        assert_eq!(kind_of(&fault), "unspecified");
    }
}
