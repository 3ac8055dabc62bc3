//! Entries that are alike, in words. Only the instructor sees these.

use super::student::label;
use crate::course::{CopyGroup, Likeness, MarkedClass};
use crate::reports::language::{Phrase, Words, say};

/// A line for each group, with at most `most_names` names, and one for the simple strategies.
pub fn lines(class: &MarkedClass, most_names: usize, words: &Words) -> Vec<String> {
    let line = |CopyGroup { likeness, members }: &CopyGroup| {
        let named = members.iter().take(most_names);
        let names: Vec<String> = named.map(|&index| label(&class.standings[index])).collect();
        let names = words.list(&names, members.len());
        format!("{}: {names}", likeness.phrase(words))
    };
    let mut lines: Vec<String> = class.copies.groups.iter().map(line).collect();
    let count = class.copies.like_a_simple_one;
    lines.extend((count > 0).then(|| say!(words, "copies-simple", count)));
    lines
}

impl Phrase for Likeness {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Shipped { of } => say!(words, "copies-shipped", of),
            Self::Starter => say!(words, "copies-starter"),
            Self::IdenticalFiles => say!(words, "copies-identical-files"),
            Self::IdenticalCode => say!(words, "copies-identical-code"),
            Self::SameMoves => say!(words, "copies-same-moves"),
        }
    }
}
