//! Where in a file a mistake is.

use crate::escape;
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// The most characters that each part of an excerpt keeps.
const PART_LENGTH: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct FileLine {
    pub file: String,
    /// Counting from 1.
    pub line: usize,
    pub excerpt: Option<Excerpt>,
}

/// A line in three parts, cut down to what lies around the mistake.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    before: String,
    culprit: String,
    after: String,
}

impl Excerpt {
    pub fn new(line: &str, span: Range<usize>) -> Self {
        Self {
            before: end_of(&line[..span.start]),
            culprit: escape::shorten(&line[span.clone()], PART_LENGTH),
            after: escape::shorten(&line[span.end..], PART_LENGTH),
        }
    }

    /// Two lines: the excerpt, and carets under its culprit.
    pub fn with_carets(&self) -> String {
        let shown = |part: &str| escape::line(&part.replace('\t', " "));
        let before = shown(&self.before);
        let culprit = shown(&self.culprit);
        let indent = " ".repeat(before.width());
        let carets = "^".repeat(culprit.width().max(1));
        format!(
            "  {before}{culprit}{}\n  {indent}{carets}\n",
            shown(&self.after)
        )
    }
}

fn end_of(text: &str) -> String {
    match text.char_indices().nth_back(PART_LENGTH - 1) {
        Some((cut @ 1.., _)) => format!("…{}", &text[cut..]),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_cut_around_the_carets() {
        let line = format!("{}\x1b{}", "é".repeat(500), "1".repeat(500));
        let expected = format!(
            "  …{}\\x1b{}…\n  {}^^^^\n",
            "é".repeat(40),
            "1".repeat(40),
            " ".repeat(41)
        );
        assert_eq!(Excerpt::new(&line, 1000..1001).with_carets(), expected);
    }
}
