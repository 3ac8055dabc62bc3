//! What a typed error, fault or finding becomes once it has words.

use super::lookup::Words;
use crate::{escape, say};
use serde::{Deserialize, Serialize};

/// What happened, and what to do next. Each is one line, and safe to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub message: String,
    pub hint: String,
}

pub trait Explain {
    fn explain(&self, words: &Words) -> Explanation;
}

/// For what needs no hint, or goes inside another message. Not yet safe to show.
pub trait Phrase {
    fn phrase(&self, words: &Words) -> String;
}

/// One that was read from a file is made safe again.
impl Explain for Explanation {
    fn explain(&self, _: &Words) -> Self {
        Self::new(&self.message, &self.hint)
    }
}

impl Explanation {
    pub fn new(message: impl AsRef<str>, hint: impl AsRef<str>) -> Self {
        Self {
            message: escape::line(message.as_ref()),
            hint: escape::line(hint.as_ref()),
        }
    }

    pub fn with_hint(self, hint: String) -> Self {
        Self::new(self.message, hint)
    }

    pub fn hint_line(&self, words: &Words) -> String {
        say!(words, "label-hint", hint = &self.hint)
    }

    /// Two lines, with no newline after the second.
    pub fn as_error(&self, words: &Words) -> String {
        format!(
            "{}\n{}",
            say!(words, "label-error", message = &self.message),
            self.hint_line(words)
        )
    }

    /// Two lines, with no newline after the second.
    pub fn as_warning(&self, words: &Words) -> String {
        format!(
            "{}\n{}",
            say!(words, "label-warning", message = &self.message),
            self.hint_line(words)
        )
    }
}

/// Each of `lines`, followed by a newline.
pub fn paragraph(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}
