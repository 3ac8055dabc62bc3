//! One student or team, and which of their attempts counts.

use crate::course::adjustments::Identity;
use crate::course::deadline::Time;
use crate::course::review::Doubt;
use crate::course::systems::Claim;
use crate::course::tree::Item;
use std::collections::BTreeMap;

/// Before any of their files is read.
pub struct Student {
    pub id: String,
    pub name: String,
    /// What else finds them in a class list, where the id does not.
    pub contact: String,
    /// If the download tells of the student, rather than of each file.
    pub(super) handed_in: Option<Time>,
    /// Empty if the system lists a submission that its download lacks.
    pub(super) uploads: Vec<Claimed>,
}

/// A file or folder of the download, and what its name says.
pub(super) struct Claimed {
    pub item: Item,
    claim: Claim,
}

/// The files that count.
#[derive(Default)]
pub struct Attempt {
    pub items: Vec<Item>,
    pub late: bool,
    pub days_late: Option<u32>,
    pub handed_in: Option<Time>,
    pub doubt: Option<Doubt>,
    /// The files of other attempts, as the system names them.
    pub others: Vec<String>,
    /// The one file that the instructor chose among `items`, if any.
    pub chosen: Option<String>,
}

impl Student {
    pub fn new(id: &str, name: &str) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            contact: String::new(),
            handed_in: None,
            uploads: Vec::new(),
        }
    }

    pub fn add(&mut self, item: Item, claim: Claim) {
        self.uploads.push(Claimed { item, claim });
    }

    pub fn identity(&self) -> Identity<'_> {
        Identity {
            id: &self.id,
            name: &self.name,
        }
    }

    /// When the attempt that counts was handed in.
    pub fn handed_in(&self, chosen: Option<&str>) -> Option<Time> {
        self.attempt(chosen).handed_in
    }

    /// The last attempt, unless `chosen` names a file of another.
    pub(super) fn attempt(&self, chosen: Option<&str>) -> Attempt {
        let mut attempt = Attempt {
            chosen: chosen.map(Into::into),
            handed_in: self.handed_in,
            ..Attempt::default()
        };
        let mut counted = self.latest_versions();
        for Claimed { item, claim } in &self.uploads {
            if let Some(within) = chosen.and_then(|chosen| path_within(chosen, &item.name))
                && let (Some(file), Some(version)) = (&claim.file, &claim.version)
            {
                counted.insert(&version.series, version.number);
                // Choosing an archive chooses its attempt, not a file of it.
                let is_whole_archive = item.is_archive() && within.is_empty();
                attempt.chosen = (!is_whole_archive).then(|| format!("{file}{within}"));
            }
        }

        let counts = |claim: &Claim| {
            claim
                .version
                .as_ref()
                .is_none_or(|own| own.number == counted[&*own.series])
        };
        let has_files = self
            .uploads
            .iter()
            .any(|upload| counts(&upload.claim) && upload.claim.file.is_some());
        for Claimed { item, claim } in &self.uploads {
            if counts(claim) {
                attempt.handed_in = attempt.handed_in.or(claim.handed_in);
            }
            match &claim.file {
                Some(file) if counts(claim) => {
                    attempt.late |= claim.late;
                    attempt.days_late = attempt.days_late.max(claim.days_late);
                    attempt.doubt = attempt.doubt.or(claim.doubt.clone());
                    attempt.items.push(item.renamed(file));
                }
                Some(_) => attempt.others.push(item.name.clone()),
                // The work may have been typed into the form, and then the receipt holds it.
                None if counts(claim) && !has_files => attempt.items.push(item.clone()),
                None => {}
            }
        }
        attempt
    }

    /// The highest number in each series.
    fn latest_versions(&self) -> BTreeMap<&str, u64> {
        let mut latest = BTreeMap::new();
        for version in self
            .uploads
            .iter()
            .filter_map(|upload| upload.claim.version.as_ref())
        {
            let number = latest.entry(&*version.series).or_insert(0);
            *number = version.number.max(*number);
        }
        latest
    }
}

/// The rest of `path`, if it is `name` or lies inside that.
fn path_within<'a>(path: &'a str, name: &str) -> Option<&'a str> {
    path.strip_prefix(name)
        .filter(|rest| rest.is_empty() || rest.starts_with('/'))
}
