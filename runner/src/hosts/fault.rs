//! How a match ends early. A fault is a result, never an error.

use crate::basics::escape;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Completed,
    OutOfFuel,
    Trap,
    Exited,
    MemoryLimit,
    Timeout,
    Rejected,
    Crashed,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// Every text in it is safe to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub status: Status,
    /// What happened, in plain words. It never holds what the strategy printed.
    pub message: String,
    pub hint: String,
    /// The innermost call first.
    pub stack: Vec<Frame>,
    pub last_output: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub function: String,
    /// `file:line`, given debug information.
    pub place: Option<String>,
}

impl Fault {
    pub fn new(status: Status, message: impl fmt::Display, hint: impl fmt::Display) -> Self {
        let (message, hint) = (
            escape::line(&message.to_string()),
            escape::line(&hint.to_string()),
        );
        Self {
            status,
            message,
            hint,
            stack: Vec::new(),
            last_output: Vec::new(),
        }
    }

    pub fn rejected(message: impl fmt::Display, hint: impl fmt::Display) -> Self {
        Self::new(Status::Rejected, message, hint)
    }

    pub fn exited(code: i32) -> Self {
        let hint = "return an answer instead: ending the program ends the match";
        Self::new(
            Status::Exited,
            format!("the strategy called exit({code})"),
            hint,
        )
    }

    /// The message, followed by that of the panic or failed assertion behind the fault, if there is one.
    pub fn full_message(&self) -> String {
        let lines = &self.last_output;
        let complains =
            |line: &String| line.contains("panicked at ") || line.contains("Assertion ");
        match lines.iter().rposition(complains) {
            Some(first)
                if matches!(
                    self.status,
                    Status::Trap | Status::MemoryLimit | Status::Crashed
                ) =>
            {
                format!(
                    "{}: {}",
                    self.message,
                    escape::shorten(lines[first..].join(" ").trim(), 400)
                )
            }
            _ => self.message.clone(),
        }
    }
}
