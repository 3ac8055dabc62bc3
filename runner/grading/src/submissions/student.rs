//! One student or team, and which of their attempts counts.

use super::submission::LineComment;
use crate::adjustments::Identity;
use crate::deadline::Time;
use crate::review::Hold;
use crate::systems::Claim;
use crate::systems::server::Enrolled;
use crate::tree::Item;
use std::collections::BTreeMap;
use std::sync::Arc;
use sweepbox_basics::Result;

/// Before any of their files is read.
pub struct Student {
    pub id: String,
    pub name: String,
    /// What else finds them in a class list, where the id does not.
    pub contact: String,
    pub(super) team: Option<String>,
    pub(super) comments: Vec<LineComment>,
    /// If the download tells of the student, rather than of each file.
    pub(super) handed_in: Option<Time>,
    /// Empty if the system lists a submission that its download lacks.
    pub(super) uploads: Vec<Claimed>,
    /// In place of those, where a server has the files.
    on_server: Option<(Enrolled, FetchFiles)>,
}

/// A file as a student sent it: a module, source or a zip.
#[derive(PartialEq)]
pub struct Upload {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Upload {
    /// Whether one of this `name` may hold other files.
    pub fn is_archive(name: &str) -> bool {
        Item::in_memory(name, Vec::new()).is_archive()
    }
}

/// Gives one student's files when their turn comes, so that a class's are never all in memory.
pub type FetchFiles = Arc<dyn Fn() -> Result<Vec<Upload>> + Send + Sync>;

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
    pub hold: Option<Hold>,
    /// The files of other attempts, as the system names them.
    pub others: Vec<String>,
    /// The one file that the instructor chose among `items`, if any.
    pub chosen: Option<String>,
}

impl Student {
    pub(crate) fn new(id: &str, name: &str) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            contact: String::new(),
            team: None,
            comments: Vec::new(),
            handed_in: None,
            uploads: Vec::new(),
            on_server: None,
        }
    }

    /// With none of their files.
    pub(super) fn of_enrolled(enrolled: &Enrolled) -> Self {
        Self {
            team: enrolled.team.clone(),
            comments: enrolled.comments.clone(),
            ..Self::new(&enrolled.id, &enrolled.name)
        }
    }

    pub(crate) fn of_server(enrolled: &Enrolled, fetch: FetchFiles) -> Self {
        Self {
            on_server: Some((enrolled.clone(), fetch)),
            ..Self::of_enrolled(enrolled)
        }
    }

    pub(crate) fn with_files(claim: Claim, uploads: Vec<Upload>) -> Self {
        let files = uploads
            .into_iter()
            .map(|file| Item::in_memory(&file.name, file.bytes));
        let mut student = Self::new(&claim.id, &claim.name);
        student.add(Item::folder_of(files.collect()), claim);
        student
    }

    /// The same student with their files at hand. `None` if they already are.
    pub(super) fn fetched(&self) -> Result<Option<Self>> {
        let fetch = |(enrolled, fetch): &(Enrolled, FetchFiles)| {
            Ok(Self::with_files(enrolled.claim(), fetch()?))
        };
        self.on_server.as_ref().map(fetch).transpose()
    }

    /// The same files, with what the server's list says of their owner.
    pub(super) fn listed_as(self, enrolled: &Enrolled) -> Self {
        Self {
            uploads: self.uploads,
            ..Self::of_enrolled(enrolled)
        }
    }

    pub(crate) fn add(&mut self, item: Item, claim: Claim) {
        self.uploads.push(Claimed { item, claim });
    }

    pub fn identity(&self) -> Identity<'_> {
        Identity {
            id: &self.id,
            name: &self.name,
        }
    }

    /// When the attempt that counts was handed in.
    pub(crate) fn handed_in(&self, chosen: Option<&str>) -> Option<Time> {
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
                    attempt.hold = attempt.hold.or(claim.hold.clone());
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
