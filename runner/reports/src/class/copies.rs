//! Entries that are alike, in words. Only the instructor sees these.

use super::student::label;
use sweepbox_basics::{Phrase, Words, say};
use sweepbox_grading::{CopyGroup, MarkedClass};

/// A line for each group, with at most `most_names` names, and one for the simple strategies.
pub fn lines(class: &MarkedClass, most_names: usize, words: &Words) -> Vec<String> {
    let groups = class.copies.groups.iter();
    let mut lines = Vec::from_iter(groups.map(|group| line(class, group, most_names, words)));
    let count = class.copies.like_a_simple_one;
    lines.extend((count > 0).then(|| say!(words, "copies-simple", count)));
    lines
}

pub fn line(class: &MarkedClass, group: &CopyGroup, most_names: usize, words: &Words) -> String {
    let named = group.members.iter().take(most_names);
    let names: Vec<String> = named.map(|&index| label(&class.standings[index])).collect();
    let names = words.list(&names, group.members.len());
    format!("{}: {names}", group.likeness.phrase(words))
}
