//! One student or team, and which of their attempts counts.

use super::tree::Item;
use std::collections::BTreeMap;

/// What the name of a file or folder says about its owner.
pub struct Claim {
    pub id: String,
    pub name: String,
    pub late: bool,
    /// The student's own name for the file. Empty for a folder that stands for the student, and `None` for
    /// a receipt of the system's.
    pub file: Option<String>,
    /// Of the files in one series, only those of one attempt count.
    pub attempt: Option<(String, u64)>,
}

impl Claim {
    pub fn new(id: &str, name: &str, file: &str) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            late: false,
            file: Some(file.into()),
            attempt: None,
        }
    }
}

/// Before any of their files is read.
pub struct Student {
    pub id: String,
    pub name: String,
    /// What else finds them in a class list, where the id does not.
    pub contact: String,
    /// Empty if the system lists a submission that its download lacks.
    pub(super) uploads: Vec<(Item, Claim)>,
}

/// The files that count.
#[derive(Default)]
pub struct Attempt {
    pub items: Vec<Item>,
    pub late: bool,
    /// The files of other attempts, as the system names them.
    pub others: Vec<String>,
    /// The one file that the instructor chose among `items`, if any.
    pub chosen: Option<String>,
}

impl Student {
    pub(super) fn new(id: &str, name: &str) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            contact: String::new(),
            uploads: Vec::new(),
        }
    }

    /// The last attempt, unless `chosen` names a file of another.
    pub(super) fn attempt(&self, chosen: Option<&str>) -> Attempt {
        let mut counted = BTreeMap::new();
        for (series, number) in self
            .uploads
            .iter()
            .filter_map(|(_, claim)| claim.attempt.as_ref())
        {
            let last = counted.entry(series).or_insert(number);
            *last = number.max(last);
        }
        let mut attempt = Attempt {
            chosen: chosen.map(Into::into),
            ..Attempt::default()
        };
        for (item, claim) in &self.uploads {
            let within = chosen.and_then(|chosen| chosen.strip_prefix(&item.name));
            let within = within.filter(|rest| rest.is_empty() || rest.starts_with('/'));
            if let (Some(within), Some(file), Some((series, number))) =
                (within, &claim.file, &claim.attempt)
            {
                counted.insert(series, number);
                // An archive stands for its attempt, not for a file of it.
                attempt.chosen = (item.extension() != "zip" || !within.is_empty())
                    .then(|| format!("{file}{within}"));
            }
        }
        let counts = |claim: &Claim| {
            claim
                .attempt
                .as_ref()
                .is_none_or(|(series, number)| number == counted[series])
        };
        let has_files = self
            .uploads
            .iter()
            .any(|(_, claim)| counts(claim) && claim.file.is_some());
        for (item, claim) in &self.uploads {
            match (&claim.file, counts(claim)) {
                (Some(file), true) => {
                    attempt.late |= claim.late;
                    attempt.items.push(item.renamed(file));
                }
                (Some(_), false) => attempt.others.push(item.name.clone()),
                // The work may have been typed into the form, and then the receipt holds it.
                (None, true) if !has_files => attempt.items.push(item.clone()),
                (None, _) => {}
            }
        }
        attempt
    }
}
