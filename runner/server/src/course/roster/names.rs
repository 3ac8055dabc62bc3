//! Finds the students whose name may be a given one, without comparing it with every other.

use crate::course::database::people::Person;
use std::collections::{HashMap, HashSet};
use sweepbox_grading::worksheet::words_of_name;

/// Two names are alike if one has all the words of the other, and so has its rarest.
pub struct Names<'a> {
    students: &'a [Person],
    /// Of each student's name.
    words: Vec<HashSet<String>>,
    /// This and the next have indexes into the students.
    by_word: HashMap<String, Vec<usize>>,
    by_rarest_word: HashMap<String, Vec<usize>>,
}

impl<'a> Names<'a> {
    pub fn of(students: &'a [Person]) -> Self {
        let mut names = Self {
            students,
            words: students
                .iter()
                .map(|one| words_of_name(&one.name))
                .collect(),
            by_word: HashMap::new(),
            by_rarest_word: HashMap::new(),
        };
        for (index, words) in names.words.iter().enumerate() {
            for word in words {
                names.by_word.entry(word.clone()).or_default().push(index);
            }
        }
        for (index, words) in names.words.iter().enumerate() {
            if let Some(word) = names.rarest_of(words) {
                names
                    .by_rarest_word
                    .entry(word.clone())
                    .or_default()
                    .push(index);
            }
        }
        names
    }

    fn rarest_of<'w>(&self, words: &'w HashSet<String>) -> Option<&'w String> {
        words
            .iter()
            .min_by_key(|word| self.by_word.get(*word).map_or(0, Vec::len))
    }

    /// The likest first.
    pub fn like(&self, name: &str) -> Vec<&'a Person> {
        let words = words_of_name(name);
        let longer = self
            .rarest_of(&words)
            .and_then(|word| self.by_word.get(word));
        let shorter = words
            .iter()
            .filter_map(|word| self.by_rarest_word.get(word));
        let is_alike = |index: &usize| {
            self.words[*index].is_subset(&words) || words.is_subset(&self.words[*index])
        };
        let mut alike = Vec::from_iter(
            longer
                .into_iter()
                .chain(shorter)
                .flatten()
                .copied()
                .filter(is_alike),
        );
        alike.sort_by_key(|&index| (self.words[index].len().abs_diff(words.len()), index));
        alike.dedup();
        alike
            .into_iter()
            .map(|index| &self.students[index])
            .collect()
    }
}
