//! Finds the submission that a worksheet's row stands for.

use super::reader::{Person, Worksheet};
use crate::adjustments::Identity;
use crate::systems::{Handed, Layout, WorksheetStatus};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap, HashSet};
use sweepbox_basics::sha256_hex;
use sweepbox_basics::table::fold;

/// Each index is into the submissions.
#[derive(Clone, Copy)]
pub(super) enum Found {
    Nothing,
    Submission(usize),
    /// The submission with the row's id is under another name.
    OtherName(usize),
}

/// What a worksheet says of one submission.
#[derive(Clone, Default)]
pub struct Listing {
    /// Of the people who get its mark.
    pub names: Vec<String>,
    pub status: Option<WorksheetStatus>,
    /// The same in each copy of a worksheet, and another once it tells of newer work.
    pub edition: String,
}

/// Someone on the worksheet who has no submission. Output folders store this.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Absentee {
    /// What the adjustments call them.
    pub id: String,
    pub name: String,
    /// Whether the worksheet has them in a group.
    pub has_team: bool,
    /// On our own server.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
}

pub struct HandedIn {
    pub missing: usize,
    pub of: usize,
}

impl Person {
    pub(super) fn has_handed_in(&self) -> bool {
        self.status
            .as_ref()
            .is_some_and(|it| it.handed == Handed::In)
    }

    /// Their id as an absentee. A team's may be the same number as theirs.
    pub(super) fn id_apart_from(&self, submitted: &HashSet<&str>) -> String {
        if submitted.contains(&*self.id) {
            format!("participant-{}", self.id)
        } else {
            self.id.clone()
        }
    }
}

impl Worksheet {
    pub fn absentees(&self, submissions: &[Identity<'_>]) -> Vec<Absentee> {
        // Whoever matched the rows knows the whole class, and has listed its absentees.
        if self.students.is_some() {
            return Vec::new();
        }
        let submitted = submissions.iter().map(|one| one.id).collect();
        let mut seen = HashSet::new();
        let people = self.people.iter().zip(self.find(submissions));
        people
            .filter(|(person, found)| matches!(found, Found::Nothing) && seen.insert(&person.id))
            .map(|(person, _)| Absentee {
                id: person.id_apart_from(&submitted),
                name: person.name.clone(),
                has_team: !person.group.is_empty(),
                team: None,
            })
            .collect()
    }

    /// How many of its people have handed in by their status, and how many of those have no submission.
    pub fn handed_in(&self, submissions: &[Identity<'_>]) -> HandedIn {
        let people = self.people.iter().zip(self.find(submissions));
        let found = Vec::from_iter(people.filter(|(person, _)| person.has_handed_in()));
        let missing = found.iter().filter(|(_, it)| matches!(it, Found::Nothing));
        HandedIn {
            missing: missing.count(),
            of: found.len(),
        }
    }

    /// Whether its status says that `student` has handed in.
    pub fn awaits(&self, student: Identity<'_>) -> bool {
        let mut people = self.people.iter().zip(self.find(&[student]));
        people
            .any(|(person, found)| person.has_handed_in() && matches!(found, Found::Submission(_)))
    }

    /// Whether `person` is the `student` who has the same id.
    pub(super) fn stands_for(&self, person: &Person, student: Identity<'_>) -> bool {
        // Canvas's download has no real names, and its ids need none. Our server's ids were typed.
        let has_real_name = self.layout == Layout::Server && student.name != student.id;
        if self.format.has_lasting_ids && !has_real_name {
            return true;
        }
        // Under blind marking nothing tells a team's id from a person's.
        let is_uncheckable = person.name.is_empty() && !person.group.is_empty();
        !is_uncheckable && may_be_one_person(&person.name, student.name)
    }

    /// One for each of its people.
    pub(super) fn find(&self, submissions: &[Identity<'_>]) -> Vec<Found> {
        self.find_as_given(submissions)
            .unwrap_or_else(|| self.find_by_cells(submissions))
    }

    /// `None` unless it was given whom each row stands for.
    pub(super) fn find_as_given(&self, members: &[Identity<'_>]) -> Option<Vec<Found>> {
        let students = self.students.as_ref()?;
        let by_id: HashMap<&str, usize> = members.iter().map(|one| one.id).zip(0..).collect();
        let find = |person: &Person| {
            let index = students.get(&person.id).and_then(|id| by_id.get(&**id));
            index.map_or(Found::Nothing, |&index| Found::Submission(index))
        };
        Some(self.people.iter().map(find).collect())
    }

    fn find_by_cells(&self, submissions: &[Identity<'_>]) -> Vec<Found> {
        let by_group = self.submissions_of_groups(submissions);
        // A team's id is its group's, and may equal the id of a stranger to it.
        let teams: HashSet<usize> = by_group.values().copied().collect();
        let singles = (0..submissions.len()).filter(|index| !teams.contains(index));
        let by_id: HashMap<&str, usize> = singles.map(|at| (submissions[at].id, at)).collect();

        let find = |person: &Person| {
            let own = by_id.get(&*person.id).copied();
            let is_theirs = |&index: &usize| self.stands_for(person, submissions[index]);
            match own
                .filter(is_theirs)
                .or(by_group.get(&*person.group).copied())
            {
                Some(index) => Found::Submission(index),
                None => own.map_or(Found::Nothing, Found::OtherName),
            }
        };
        self.people.iter().map(find).collect()
    }

    /// One for each of `submissions`. `None` where no row stands for it.
    pub fn listings(&self, submissions: &[Identity<'_>]) -> Vec<Option<Listing>> {
        let mut listings: Vec<Option<Listing>> = vec![None; submissions.len()];
        for (person, found) in self.people.iter().zip(self.find(submissions)) {
            let Found::Submission(index) = found else {
                continue;
            };
            let listing = listings[index].get_or_insert_default();
            let name = if person.name.is_empty() {
                &person.id
            } else {
                &person.name
            };
            listing.names.push(name.clone());
            listing.status = status_of_both(listing.status.take(), person.status.clone());
            let edition = person.status_and_time.as_ref().unwrap_or(&self.hash);
            listing.edition = sha256_hex(format!("{} {edition}", listing.edition));
        }
        listings
    }

    /// Each group's name goes through the system's own rule. A group that then
    /// has a rival, or that fits two submissions, gets none.
    fn submissions_of_groups(&self, submissions: &[Identity<'_>]) -> HashMap<&str, usize> {
        let groups: BTreeSet<&str> = self.people.iter().map(|person| &*person.group).collect();
        let mut by_group = HashMap::new();
        let mut taken = HashSet::new();
        // Unpacking a zip may change some signs, so a likeness counts for what is left.
        for key in [|name: &str| name.trim().to_owned(), fold] {
            let mut alike: HashMap<String, (Vec<&str>, Vec<usize>)> = HashMap::new();
            for &group in groups.iter().filter(|group| !group.is_empty()) {
                let name = key(&(self.format.name_in_download)(group));
                alike.entry(name).or_default().0.push(group);
            }
            for (index, submission) in submissions.iter().enumerate() {
                if let Some((_, indices)) = alike.get_mut(&key(submission.name)) {
                    indices.push(index);
                }
            }
            for (groups, indices) in alike.values() {
                if let [group] = &groups[..]
                    && let [index] = &indices[..]
                    && !by_group.contains_key(group)
                    && taken.insert(*index)
                {
                    by_group.insert(*group, *index);
                }
            }
        }
        by_group
    }
}

/// Of a team's statuses, the one that most needs a look stands for all. If only
/// some of its members have an extension, a person must say how late it is.
fn status_of_both(
    first: Option<WorksheetStatus>,
    second: Option<WorksheetStatus>,
) -> Option<WorksheetStatus> {
    let Some(first) = first else { return second };
    let Some(second) = second else {
        return Some(first);
    };
    let concern = |status: &&WorksheetStatus| {
        let is_known = status.handed != Handed::Unknown;
        (
            status.handed != Handed::In,
            is_known,
            status.is_late,
            status.unread.is_some(),
        )
    };
    Some(WorksheetStatus {
        days_late: first
            .days_late
            .filter(|_| first.days_late == second.days_late),
        ..std::cmp::max_by_key(&second, &first, concern).clone()
    })
}

/// Ids repeat between assignments, and between people and groups. So all the words
/// of one name must be in the other, unless blind marking hides them.
pub fn may_be_one_person(listed: &str, submitted: &str) -> bool {
    let listed_words = words_of_name(listed);
    let submitted_words = words_of_name(submitted);
    let mut all_words = listed_words.union(&submitted_words);
    let is_blind = listed.is_empty() || all_words.any(|word| word.starts_with("participant"));
    let holds =
        |whole: &HashSet<String>, part: &HashSet<String>| !part.is_empty() && part.is_subset(whole);
    is_blind
        || listed == submitted
        || holds(&listed_words, &submitted_words)
        || holds(&submitted_words, &listed_words)
        || fits_despite_lost_letters(listed, submitted)
}

/// Each is folded.
pub fn words_of_name(name: &str) -> HashSet<String> {
    let words = name.split(|c: char| c.is_whitespace() || ",_".contains(c));
    words.map(fold).filter(|word| !word.is_empty()).collect()
}

/// A spreadsheet saves `?` for a letter that its encoding lacks. Most of the
/// name must be left, or it would fit any other of its length.
fn fits_despite_lost_letters(listed: &str, submitted: &str) -> bool {
    let signs = |name: &str| -> Vec<char> {
        name.chars()
            .filter(|c| c.is_alphanumeric() || *c == '?')
            .collect()
    };
    let listed = signs(listed);
    let submitted = signs(submitted);
    let lost = listed.iter().filter(|c| **c == '?').count();
    let fits =
        |(ours, theirs): (&char, &char)| ours == theirs || (*ours == '?' && !theirs.is_ascii());
    2 * lost < listed.len()
        && listed.len() == submitted.len()
        && listed.iter().zip(&submitted).all(fits)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_is_known_however_it_was_mangled() {
        for (listed, submitted, same) in [
            ("López, Ana", "Ana Lopez", true),
            ("Nguy?n Th? H?ng", "Nguyễn Thị Hồng", true),
            ("N'Golo D'Souza", "NGolo DSouza", true),
            ("Sofía Ruiz_D'Ávila", "Sofía Ruiz DÁvila", true),
            ("Li Bo", "Bo Li", true),
            ("伟 王", "伟 王", true),
            // Blind marking hides the name.
            ("Ana", "Participante", true),
            ("Иван Петров", "Олег Иванов", false),
            ("???? ??????", "Олег Иванов", false),
            ("Ana López", "Ana Ruiz", false),
            ("Ana Roma", "Ana Mora", false),
            ("Luis de Paz", "Grupo de tarde", false),
            ("Ana Ruiz", "1", false),
        ] {
            let found = super::may_be_one_person(listed, submitted);
            assert_eq!(found, same, "{listed}");
        }
    }
}
