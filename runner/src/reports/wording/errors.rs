//! Any error, with its place.

use crate::basics::escape;
use crate::errors::{BadInput, Error, Excerpt, Mistake};
use crate::reports::language::{Explain, Explanation, Words, explain, say};
use unicode_width::UnicodeWidthStr;

impl Explain for Error {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::BadInput(error) => error.explain(words),
            Self::Machine(failure) => failure.explain(words),
            Self::Cancelled => explain!(words, "cancelled"),
        }
    }
}

impl Explain for BadInput {
    fn explain(&self, words: &Words) -> Explanation {
        let Explanation { message, hint } = self.mistake.explain(words);
        let message = match &self.place {
            Some(place) => say!(
                words,
                "at-line",
                file = &place.file,
                line = place.line,
                message
            ),
            None => message,
        };
        Explanation::new(message, hint)
    }
}

impl Explain for Mistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::Adjustments(mistake) => mistake.explain(words),
            Self::Class(mistake) => mistake.explain(words),
            Self::File(mistake) => mistake.explain(words),
            Self::Board(mistake) => mistake.explain(words),
            Self::Fill(mistake) => mistake.explain(words),
            Self::Folder(mistake) => mistake.explain(words),
            Self::Leap(mistake) => mistake.explain(words),
            Self::Merge(mistake) => mistake.explain(words),
            Self::Refusal(refusal) => refusal.explain(words),
            Self::Server(mistake) => mistake.explain(words),
            Self::Replay(mistake) => mistake.explain(words),
            Self::Rubric(mistake) => mistake.explain(words),
            Self::Tool(mistake) => mistake.explain(words),
            Self::Usage(mistake) => mistake.explain(words),
            Self::Worksheet(mistake) => mistake.explain(words),
        }
    }
}

/// All that is said when a command ends in `error`.
pub fn error_report(error: &Error, words: &Words) -> String {
    match error {
        Error::BadInput(error) => {
            say!(words, "label-error", message = mistake_report(error, words))
        }
        _ => error.explain(words).as_error(words),
    }
}

/// The message, the line to blame if there is one, and the hint.
pub fn mistake_report(error: &BadInput, words: &Words) -> String {
    let explanation = error.explain(words);
    let excerpt = error
        .place
        .as_ref()
        .and_then(|place| place.excerpt.as_ref());
    let excerpt = excerpt.map(with_carets).unwrap_or_default();
    format!(
        "{}\n{excerpt}{}",
        explanation.message,
        explanation.hint_line(words)
    )
}

fn with_carets(excerpt: &Excerpt) -> String {
    let shown = |part: &str| escape::line(&part.replace('\t', " "));
    let before = shown(&excerpt.before);
    let culprit = shown(&excerpt.culprit);
    let indent = " ".repeat(before.width());
    let carets = "^".repeat(culprit.width().max(1));
    format!(
        "  {before}{culprit}{}\n  {indent}{carets}\n",
        shown(&excerpt.after)
    )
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
        assert_eq!(with_carets(&Excerpt::new(&line, 1000..1001)), expected);
    }
}
