//! `history.json`: what a run must know of the earlier runs in its output folder.
//! A folder of the first release has none.

use super::adjustments::{Adjustment, Override};
use super::output::{OutputFolder, read_json};
use super::systems::RowStatus;
use super::worksheet::{Absentee, Uploads};
use crate::basics::{files, hash::sha256_hex};
use crate::errors::{Failure, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// The hash of the folder's rubric and of its adjustments, as a run wrote them.
    pub inputs: BTreeMap<String, String>,
    /// By the submission's id.
    pub entries: BTreeMap<String, EntryHistory>,
    pub uploads: Uploads,
    /// Those of the last worksheet.
    pub absentees: Vec<Absentee>,
    /// Once a worksheet has told of lateness, work with no status may be late.
    pub has_seen_statuses: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct EntryHistory {
    /// The fingerprint of the work that the last run saw. Empty if it is not known.
    pub work: String,
    /// What the last worksheet said of that work.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<RowStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<Decision>,
    /// A hash of the marks that the adjustments gave while nothing was handed in.
    #[serde(skip_serializing_if = "Option::is_none")]
    given_in_absence: Option<String>,
    /// For each edition of the student's row, a hash of their files when it was first given.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    files_by_edition: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_edition: Option<String>,
}

/// An override, and the work that the instructor gave it for.
#[derive(Clone, Serialize, Deserialize)]
pub struct Decision {
    #[serde(flatten)]
    pub overridden: Override,
    pub work: String,
}

impl History {
    pub fn read(folder: &OutputFolder) -> Result<Self> {
        if let Some(history) = read_json(&folder.path(OutputFolder::HISTORY))? {
            return Ok(history);
        }
        // The fingerprint of a module that was handed in is its hash.
        let manifest = folder
            .previous
            .as_ref()
            .filter(|_| !folder.storage.has_builds());
        let modules = manifest.iter().flat_map(|manifest| &manifest.modules);
        let entry = |hash: &String| EntryHistory {
            work: hash.clone(),
            ..EntryHistory::default()
        };
        Ok(Self {
            entries: modules
                .map(|(id, hash)| (id.clone(), entry(hash)))
                .collect(),
            ..Self::default()
        })
    }

    pub fn absentees_in(folder: &Path) -> Result<Vec<Absentee>> {
        let history: Option<Self> = read_json(&folder.join(OutputFolder::HISTORY))?;
        Ok(history.unwrap_or_default().absentees)
    }

    pub fn write(&self, folder: &OutputFolder) -> Result<()> {
        let json = serde_json::to_string_pretty(self).map_err(Failure::internal)?;
        files::write(&folder.path(OutputFolder::HISTORY), json + "\n")
    }
}

impl EntryHistory {
    /// Whether the student's `files` have changed since the worksheet that last listed them
    /// was first given. `edition` is that of their row in this run's, if they have one.
    pub fn is_newer_than_its_worksheet(&mut self, edition: Option<&str>, files: &str) -> bool {
        if let Some(edition) = edition {
            let first_seen = self.files_by_edition.entry(edition.into());
            first_seen.or_insert_with(|| files.into());
            self.last_edition = Some(edition.into());
        }
        let last = self.last_edition.as_ref();
        last.and_then(|edition| self.files_by_edition.get(edition))
            .is_some_and(|listed| differ(listed, files))
    }

    /// Whether work has arrived, and `adjustment` is still the one written for its absence.
    pub fn was_marked_as_absent(&mut self, adjustment: &Adjustment, is_absent: bool) -> bool {
        let Adjustment {
            base, add, comment, ..
        } = adjustment;
        let given = base
            .or(*add)
            .map(|_| sha256_hex(format!("{base:?} {add:?} {comment:?}")));
        if is_absent {
            self.given_in_absence = given;
            return false;
        }
        self.given_in_absence
            .take_if(|old| Some(&*old) != given.as_ref());
        self.given_in_absence.is_some()
    }

    /// Moves on to a run that sees `work` and `overridden`. Returns whether that
    /// override was given for other work.
    pub fn advance(&mut self, work: &str, overridden: Option<&Override>) -> bool {
        // A new or edited override was written while the last run's work was on show.
        let on_show = if self.work.is_empty() {
            work
        } else {
            &self.work
        };
        let standing = self
            .decision
            .take()
            .filter(|old| Some(&old.overridden) == overridden);
        self.decision = standing.or(overridden.map(|overridden| Decision {
            overridden: overridden.clone(),
            work: on_show.into(),
        }));
        if differ(&self.work, work) {
            self.status = None;
        }
        self.work = work.into();
        self.decision
            .as_ref()
            .is_some_and(|decision| differ(&decision.work, work))
    }
}

/// An unknown fingerprint differs from none.
fn differ(first: &str, second: &str) -> bool {
    !first.is_empty() && !second.is_empty() && first != second
}
