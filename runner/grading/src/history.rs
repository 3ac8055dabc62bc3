//! `history.json`: what a run must know of the earlier runs in its output folder.
//! An output folder may have none.

use crate::adjustments::Adjustment;
use crate::decisions::{Decisions, Work, differ};
use crate::output::{OutputFolder, read_json, write_json};
use crate::review::Hold;
use crate::systems::{WorksheetStatus, read_moodles_status};
use crate::worksheet::{Absentee, Uploads};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;
use sweepbox_basics::{Result, sha256_hex};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// The hash of the folder's rubric and of its adjustments, as a run wrote them.
    pub inputs: BTreeMap<String, String>,
    /// The hashes of each table of marks, as runs wrote it or have kept a copy of it.
    pub tables: BTreeMap<String, BTreeSet<String>>,
    /// By the submission's id.
    pub entries: BTreeMap<String, EntryHistory>,
    pub uploads: Uploads,
    /// Those of the last worksheet.
    pub absentees: Vec<Absentee>,
    /// Whether any worksheet has told of lateness.
    pub has_seen_statuses: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct EntryHistory {
    #[serde(flatten)]
    pub decisions: Decisions,
    /// Only where a resubmission gets a new id.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// What the last worksheet said of that work.
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<StoredStatus>,
    /// What someone typed in place of the mark in the gradebook, until the row is settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub typed_mark: Option<String>,
    /// The holds about its handing in that there were when it was accepted.
    #[serde(skip_serializing_if = "Option::is_none")]
    accepted_despite: Option<Vec<Hold>>,
    /// A hash of the marks that the adjustments gave while nothing was handed in.
    #[serde(skip_serializing_if = "Option::is_none")]
    given_in_absence: Option<String>,
    /// For each edition of the student's row, a hash of their files when it was first given.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    files_by_edition: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_edition: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredStatus {
    Read(WorksheetStatus),
    /// The run that stored it knew fewer of Moodle's words.
    Unread(String),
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
        let entry = |hash: &String| {
            let mut entry = EntryHistory::default();
            entry.decisions.shown = Work::of_module(hash);
            entry
        };
        Ok(Self {
            entries: modules
                .map(|(id, hash)| (id.clone(), entry(hash)))
                .collect(),
            ..Self::default()
        })
    }

    /// Whether the folder's own input `file` is as a run wrote it.
    pub fn is_as_written(&self, folder: &OutputFolder, file: &str) -> bool {
        let own = std::fs::read(folder.path(file)).map(sha256_hex);
        own.is_ok_and(|own| self.inputs.get(file) == Some(&own))
    }

    /// Notes that a run writes `contents` as the table `file`.
    pub fn add_table(&mut self, file: &str, contents: &[u8]) {
        let known = self.tables.entry(file.into()).or_default();
        known.insert(sha256_hex(contents));
    }

    pub fn write(&self, folder: &OutputFolder) -> Result<()> {
        write_json(&folder.path(OutputFolder::HISTORY), self)
    }
}

impl EntryHistory {
    pub fn status(&self) -> Option<WorksheetStatus> {
        Some(match self.status.clone()? {
            StoredStatus::Read(status) => status,
            StoredStatus::Unread(cell) => read_moodles_status(&cell),
        })
    }

    pub fn set_status(&mut self, status: Option<WorksheetStatus>) {
        self.status = status.map(StoredStatus::Read);
    }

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

    /// Notes that the instructor has just given an override or an acceptance.
    pub fn settle(&mut self) {
        self.typed_mark = None;
        self.accepted_despite = None;
    }

    /// Whether any of these `holds` about its handing in is newer than its acceptance.
    pub fn has_outgrown_acceptance(&mut self, is_accepted: bool, holds: &[Hold]) -> bool {
        if !is_accepted {
            return false;
        }
        let known = self.accepted_despite.get_or_insert_with(|| holds.into());
        let known = Vec::from_iter(known.iter().map(discriminant));
        !holds.iter().all(|it| known.contains(&discriminant(it)))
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
}
