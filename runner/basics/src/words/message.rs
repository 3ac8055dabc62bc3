//! A message that has its values, but no language yet.

use super::explanation::{Explain, Explanation, Phrase};
use super::lookup::Words;
use crate::message;
use fluent_bundle::FluentValue;
use std::fmt;
use std::sync::Arc;

/// `message!` makes one.
#[derive(Clone)]
pub struct Message {
    id: String,
    values: Vec<(&'static str, Arc<dyn Worded>)>,
    /// In place of the catalogue's.
    hint: Option<Box<Self>>,
}

/// What a flag, or the rubric's key of the same name, takes in place of what it was given.
pub type Expected = Message;

/// A value of a message.
pub trait Worded: Send + Sync + 'static {
    fn worded(&self, words: &Words) -> FluentValue<'static>;
}

/// A size, which is given in the unit that suits it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bytes(pub u64);

impl Message {
    pub fn new(id: &str) -> Self {
        Self {
            id: id.into(),
            values: Vec::new(),
            hint: None,
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Worded) -> Self {
        self.values.retain(|(other, _)| *other != name);
        self.values.push((name, Arc::new(value)));
        self
    }

    /// With `hint`, if there is one, in place of its own.
    pub fn with_hint(self, hint: impl Into<Option<Self>>) -> Self {
        let hint = hint.into().map(Box::new);
        Self { hint, ..self }
    }

    /// With a hint that names what was likely meant, if anything was.
    pub fn suggesting(self, closest: Option<String>) -> Self {
        self.with_hint(closest.map(|closest| message!("did-you-mean", closest)))
    }

    /// The hint alone.
    pub fn hint(&self) -> Self {
        let own = || Self {
            id: format!("{}.hint", self.id),
            ..self.clone()
        };
        self.hint.as_deref().map_or_else(own, Self::clone)
    }
}

impl Phrase for Message {
    fn phrase(&self, words: &Words) -> String {
        let values = self
            .values
            .iter()
            .map(|(name, value)| (*name, value.worded(words)));
        words.look_up(&self.id, values.collect())
    }
}

impl Explain for Message {
    fn explain(&self, words: &Words) -> Explanation {
        Explanation::new(self.phrase(words), self.hint().phrase(words))
    }
}

/// In English, for other programs' parsers and for tests.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase(Words::english()))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl std::error::Error for Message {}

impl<T: Phrase + Send + Sync + 'static> Worded for T {
    fn worded(&self, words: &Words) -> FluentValue<'static> {
        self.phrase(words).into()
    }
}

/// A number stays one, so that a message can choose its plural.
macro_rules! worded_as_they_are {
    ($($kind:ty),*) => {$(
        impl Worded for $kind {
            fn worded(&self, _: &Words) -> FluentValue<'static> {
                self.to_owned().into()
            }
        }
    )*};
}
worded_as_they_are!(String, &'static str, usize, i32, i64, u32, u64, f64);

impl Phrase for char {
    fn phrase(&self, _: &Words) -> String {
        self.to_string()
    }
}

impl Phrase for Vec<String> {
    fn phrase(&self, _: &Words) -> String {
        self.join(", ")
    }
}

impl Phrase for Bytes {
    fn phrase(&self, words: &Words) -> String {
        words.bytes(self.0)
    }
}
