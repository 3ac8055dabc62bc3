//! The one error type. It says whose doing a failure is, which decides the exit code.

use super::bad_input::{BadInput, Mistake};
use super::machine;
use crate::words::{Explain, Explanation, Message, Words};
use crate::{explain, say};
use std::fmt;
use std::sync::Arc;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// No `io::Error` turns into one by itself: it must first be given its path and its operation.
#[derive(Clone, Debug)]
pub enum Error {
    /// The user can mend it.
    BadInput(BadInput),
    /// The runner or the machine failed. No student is ever charged for it.
    Machine(Arc<anyhow::Error>),
    /// The caller asked for the work to stop.
    Cancelled,
}

impl Error {
    /// A failure of the machine that `message` tells in full.
    pub fn machine(message: Message) -> Self {
        anyhow::Error::new(message).into()
    }

    /// A library failed where it should not be able to.
    pub fn internal(error: impl fmt::Display) -> Self {
        anyhow::anyhow!("{error}").into()
    }

    pub fn is_of_the_machine(&self) -> bool {
        matches!(self, Self::Machine(_))
    }

    /// Its mistake, if it is bad input of this kind.
    pub fn mistake<M: Mistake>(&self) -> Option<&M> {
        match self {
            Self::BadInput(error) => error.mistake(),
            _ => None,
        }
    }

    /// All that is said when a command ends in it.
    pub fn report(&self, words: &Words) -> String {
        match self {
            Self::BadInput(error) => say!(words, "label-error", message = error.report(words)),
            _ => self.explain(words).as_error(words),
        }
    }
}

impl Explain for Error {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::BadInput(error) => error.explain(words),
            Self::Machine(failure) => machine::explain(failure, words),
            Self::Cancelled => explain!(words, "cancelled"),
        }
    }
}

/// In English.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Words::english()).message)
    }
}

impl std::error::Error for Error {}

impl From<BadInput> for Error {
    fn from(error: BadInput) -> Self {
        Self::BadInput(error)
    }
}

impl<M: Mistake> From<M> for Error {
    fn from(mistake: M) -> Self {
        Self::BadInput(mistake.into())
    }
}

/// One of ours that has passed through `anyhow` comes back as it was.
impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        error
            .downcast()
            .unwrap_or_else(|failure| Self::Machine(Arc::new(failure)))
    }
}
