//! Bad usage or a bad input file, which the user can mend.

use super::place::{Excerpt, FileLine};
use crate::say;
use crate::words::{Explain, Explanation, Words};
use std::any::Any;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// One kind of bad input. `mistakes!` declares them.
pub trait Mistake: Explain + Any + fmt::Debug + Send + Sync {}

#[derive(Clone, Debug)]
pub struct BadInput {
    mistake: Arc<dyn Mistake>,
    pub place: Option<Box<FileLine>>,
}

impl<M: Mistake> From<M> for BadInput {
    fn from(mistake: M) -> Self {
        Self {
            mistake: Arc::new(mistake),
            place: None,
        }
    }
}

impl BadInput {
    /// A mistake on one line of a file. Lines count from 1.
    pub fn at(file: &str, line: usize, mistake: impl Mistake) -> Self {
        let place = FileLine {
            file: file.into(),
            line,
            excerpt: None,
        };
        Self {
            place: Some(Box::new(place)),
            ..mistake.into()
        }
    }

    /// Adds the text of that line, and the bytes of it that are to blame.
    pub fn pointing_at(mut self, line: &str, span: Range<usize>) -> Self {
        if let Some(place) = &mut self.place {
            place.excerpt = Some(Excerpt::new(line, span));
        }
        self
    }

    /// A mistake at the bytes `span` of the whole `text` of a file.
    pub fn in_text(file: &str, text: &str, span: Range<usize>, mistake: impl Mistake) -> Self {
        let start = text.floor_char_boundary(span.start);
        let end = text.floor_char_boundary(span.end);
        let before = &text[..start];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let within_line = |at: usize| (at - line_start).min(line.len());
        Self::at(file, before.matches('\n').count() + 1, mistake)
            .pointing_at(line, within_line(start)..within_line(end))
    }

    pub fn without_place(self) -> Self {
        Self {
            place: None,
            ..self
        }
    }

    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// Its mistake, if that is of this kind.
    pub fn mistake<M: Mistake>(&self) -> Option<&M> {
        (&*self.mistake as &dyn Any).downcast_ref()
    }

    /// The message, the line to blame if there is one, and the hint.
    pub fn report(&self, words: &Words) -> String {
        let explanation = self.explain(words);
        let excerpt = self.place.as_ref().and_then(|place| place.excerpt.as_ref());
        let excerpt = excerpt.map(Excerpt::with_carets).unwrap_or_default();
        format!(
            "{}\n{excerpt}{}",
            explanation.message,
            explanation.hint_line(words)
        )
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

/// In English.
impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report(Words::english()))
    }
}
