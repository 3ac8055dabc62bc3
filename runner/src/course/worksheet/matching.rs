//! Finds the submission that a worksheet's row stands for.

use super::reader::Person;
use crate::basics::table::fold;
use std::collections::{BTreeSet, HashMap, HashSet};
use unicode_normalization::UnicodeNormalization;

pub struct Mark<'a> {
    pub id: &'a str,
    pub name: &'a str,
    /// `None` if it is held for review.
    pub mark: Option<f64>,
}

pub struct MarkIndex<'a> {
    by_id: HashMap<&'a str, &'a Mark<'a>>,
    by_group: HashMap<&'a str, &'a Mark<'a>>,
}

pub enum Found<'a> {
    Own(&'a Mark<'a>),
    Teams(&'a Mark<'a>),
}

impl<'a> MarkIndex<'a> {
    pub fn new(people: &'a [Person], marks: &'a [Mark<'a>]) -> Self {
        let by_group = marks_of_groups(people, marks);
        // A team's id is its group's, and may equal the id of a stranger to it.
        let team_ids: HashSet<&str> = by_group.values().map(|mark| mark.id).collect();
        let singles = marks.iter().filter(|mark| !team_ids.contains(mark.id));
        Self {
            by_id: singles.map(|mark| (mark.id, mark)).collect(),
            by_group,
        }
    }

    pub fn find(&self, person: &Person) -> Option<Found<'a>> {
        let own = self.by_id.get(&*person.id).copied().map(Found::Own);
        own.or_else(|| self.by_group.get(&*person.group).copied().map(Found::Teams))
    }
}

/// The groups and the submissions whose names have the same letters and digits.
#[derive(Default)]
struct Alike<'a> {
    groups: BTreeSet<&'a str>,
    marks: Vec<&'a Mark<'a>>,
}

/// A download drops some signs from a group's name. So a likeness counts, but
/// only if it has no rival.
fn marks_of_groups<'a>(
    people: &'a [Person],
    marks: &'a [Mark<'a>],
) -> HashMap<&'a str, &'a Mark<'a>> {
    let mut alike: HashMap<String, Alike<'a>> = HashMap::new();
    for person in people.iter().filter(|person| !person.group.is_empty()) {
        alike
            .entry(fold(&person.group))
            .or_default()
            .groups
            .insert(&person.group);
    }
    for mark in marks {
        if let Some(alike) = alike.get_mut(&fold(mark.name)) {
            alike.marks.push(mark);
        }
    }

    let mut by_group = HashMap::new();
    for Alike { groups, marks } in alike.values() {
        let has_no_rival = groups.len() == 1 && marks.len() == 1;
        for &group in groups {
            let fits = |mark: &&Mark<'_>| {
                has_no_rival || mark.name.replace('_', " ") == group.replace('_', " ")
            };
            let fitting: Vec<&Mark<'_>> = marks.iter().copied().filter(fits).collect();
            if let [only] = fitting[..] {
                by_group.insert(group, only);
            }
        }
    }
    by_group
}

/// Ids repeat between assignments, and between people and groups. So the names
/// must agree too, unless blind marking hides them.
pub fn may_be_one_person(listed: &str, submitted: &str) -> bool {
    let listed_words = words(listed);
    let submitted_words = words(submitted);
    let mut all_words = listed_words.union(&submitted_words);
    let is_blind = listed.is_empty() || all_words.any(|word| word.starts_with("participant"));
    is_blind
        || !listed_words.is_disjoint(&submitted_words)
        || ascii_letters(listed) == ascii_letters(submitted)
}

/// Folded, and without short ones such as `de`.
fn words(name: &str) -> HashSet<String> {
    let name: String = name.nfc().collect();
    name.split(|c: char| !c.is_alphabetic())
        .map(fold)
        .filter(|word| word.len() > 2)
        .collect()
}

/// What is left of a name that an old encoding could not hold, in any order.
fn ascii_letters(name: &str) -> Vec<char> {
    let mut letters: Vec<char> = name.nfc().filter(char::is_ascii_alphabetic).collect();
    letters.sort_unstable();
    letters
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_is_known_however_it_was_mangled() {
        for (listed, submitted, same) in [
            ("López, Ana", "Ana Lopez", true),
            ("Nguy?n Th? H?ng", "Nguyễn Thị Hồng", true),
            ("N'Golo D'Souza", "NGolo DSouza", true),
            ("Li Bo", "Bo Li", true),
            ("Ana", "Participante", true),
            ("Luis de Paz", "Grupo de tarde", false),
            ("Ana Ruiz", "1", false),
        ] {
            assert_eq!(
                super::may_be_one_person(listed, submitted),
                same,
                "{listed}"
            );
        }
    }
}
