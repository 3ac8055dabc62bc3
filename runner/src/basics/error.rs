//! The one kind of error that is the user's to fix. Every other `Err` is a failure of the runner.

use super::escape;
use std::{fmt, ops::Range};
use unicode_width::UnicodeWidthStr;

/// Bad usage or a bad input file: the place, the cause and the next step.
#[derive(Debug)]
pub struct BadInput {
    message: String,
    excerpt: Option<String>,
    hint: Option<String>,
}

impl BadInput {
    pub fn new(message: impl fmt::Display) -> Self {
        Self {
            message: escape::line(&message.to_string()),
            excerpt: None,
            hint: None,
        }
    }

    pub fn at(file: &str, line: usize, message: impl fmt::Display) -> Self {
        Self::new(format_args!("{file}, line {line}: {message}"))
    }

    pub fn hint(mut self, hint: impl fmt::Display) -> Self {
        self.hint = Some(escape::line(&hint.to_string()));
        self
    }

    /// Shows `line` with carets under the bytes of `span`. A long line is cut down to that place.
    pub fn excerpt(mut self, line: &str, span: Range<usize>) -> Self {
        const CONTEXT: usize = 40;
        let shown = |text: &str| escape::line(&escape::shorten(text, CONTEXT).replace('\t', " "));
        let start = line[..span.start]
            .char_indices()
            .rev()
            .take(CONTEXT)
            .last()
            .map_or(0, |(at, _)| at);
        let before = if start > 0 { "…" } else { "" }.to_owned() + &shown(&line[start..span.start]);
        let (culprit, after) = (shown(&line[span.clone()]), shown(&line[span.end..]));
        let (indent, carets) = (
            " ".repeat(before.width()),
            "^".repeat(culprit.width().max(1)),
        );
        self.excerpt = Some(format!("  {before}{culprit}{after}\n  {indent}{carets}"));
        self
    }
}

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        if let Some(excerpt) = &self.excerpt {
            write!(f, "\n{excerpt}")?;
        }
        if let Some(hint) = &self.hint {
            write!(f, "\nhint: {hint}")?;
        }
        Ok(())
    }
}

impl std::error::Error for BadInput {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_cut_around_the_carets() {
        let line = format!("{}\x1b{}", "é".repeat(500), "1".repeat(500));
        let shown = BadInput::new("bad").excerpt(&line, 1000..1001).to_string();
        let expected = format!(
            "bad\n  …{}\\x1b{}…\n  {}^^^^",
            "é".repeat(40),
            "1".repeat(40),
            " ".repeat(41)
        );
        assert_eq!(shown, expected);
    }
}
