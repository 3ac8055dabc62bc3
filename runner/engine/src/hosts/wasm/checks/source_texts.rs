//! The source that a module was built from.

use crate::faults::{Evidence, SourceLine};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use sweepbox_basics::text::is_in_a_word;
use sweepbox_basics::{escape, files};

/// By each file's path.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SourceTexts(pub BTreeMap<String, SourceText>);

#[derive(Clone, Serialize, Deserialize)]
pub struct SourceText {
    pub written: String,
    /// With any mends, and one line before it. So line `n` is the one at index `n`.
    pub compiled: String,
}

impl SourceText {
    /// Safe to show, and short enough to.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        const LONGEST: usize = 200;
        let shown =
            |line: &str| escape::line(&escape::shorten(line, LONGEST).replace('\t', "    "));
        self.written.lines().map(shown)
    }
}

impl SourceTexts {
    /// `name` has no folder, as in a place. `None` if two files have it.
    pub fn named(&self, name: &str) -> Option<&SourceText> {
        let mut all = self
            .0
            .iter()
            .filter(|(path, _)| files::without_folders(path) == name);
        let (_, only) = all.next()?;
        all.next().is_none().then_some(only)
    }

    /// `place` is `file:line`.
    fn at(&self, place: &str) -> Option<(&SourceText, usize)> {
        let (file, line) = place.rsplit_once(':')?;
        self.named(file).zip(line.parse().ok())
    }

    /// The compiler's columns are of this one.
    pub(super) fn compiled_line(&self, place: &str) -> Option<&str> {
        let (text, number) = self.at(place)?;
        text.compiled.split('\n').nth(number)
    }

    pub fn written_line(&self, place: &str) -> Option<&str> {
        let (text, number) = self.at(place)?;
        text.written.lines().nth(number.checked_sub(1)?)
    }

    /// The line at `place`, with those around it.
    pub fn excerpt(&self, place: &str) -> Option<Evidence> {
        const BEFORE: usize = 2;
        const AFTER: usize = 1;
        let (text, line) = self.at(place)?;
        let numbered = (1..).zip(text.lines()).take(line.saturating_add(AFTER));
        let near = numbered.skip(line.saturating_sub(BEFORE + 1));
        let shown = near.filter(|(_, text)| !text.trim().is_empty());
        Some(Evidence {
            line,
            lines: shown
                .map(|(number, text)| SourceLine { number, text })
                .collect(),
            ..Evidence::default()
        })
    }

    /// Whether the student has written `word`, in any letter case.
    pub fn has_word(&self, word: &str) -> bool {
        let own = self
            .0
            .iter()
            .filter(|(path, _)| !files::without_folders(path).starts_with("sweepbox"));
        let mut words = own.flat_map(|(_, text)| text.written.split(|c| !is_in_a_word(c)));
        words.any(|written| written.eq_ignore_ascii_case(word))
    }

    /// The compiler adds a number to the second local of one name. `line` declares it.
    pub(super) fn as_declared<'a>(&self, name: &'a str, line: usize) -> &'a str {
        let lines = || {
            self.0
                .values()
                .filter_map(|text| text.compiled.split('\n').nth(line))
        };
        let words = || lines().flat_map(|text| text.split(|c| !is_in_a_word(c)));
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let mut longest_first = (stem..=name.len()).rev().map(|length| &name[..length]);
        longest_first
            .find(|start| words().any(|word| word == *start))
            .unwrap_or(name)
    }
}
