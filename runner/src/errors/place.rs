//! Where in a file a mistake is.

use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The most characters that each part of an excerpt keeps.
const PART_LENGTH: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    /// Counting from 1.
    pub line: usize,
    pub excerpt: Option<Excerpt>,
}

/// A line in three parts, cut down to what lies around the mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub before: String,
    pub culprit: String,
    pub after: String,
}

impl Excerpt {
    pub fn new(line: &str, span: Range<usize>) -> Self {
        Self {
            before: end_of(&line[..span.start]),
            culprit: start_of(&line[span.clone()]),
            after: start_of(&line[span.end..]),
        }
    }
}

fn start_of(text: &str) -> String {
    match text.char_indices().nth(PART_LENGTH) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into(),
    }
}

fn end_of(text: &str) -> String {
    match text.char_indices().nth_back(PART_LENGTH - 1) {
        Some((cut @ 1.., _)) => format!("…{}", &text[cut..]),
        _ => text.into(),
    }
}
