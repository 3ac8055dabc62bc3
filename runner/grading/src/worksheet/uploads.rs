//! What earlier runs wrote into worksheets, so that it can be told from what a person typed.

use super::reader::Worksheet;
use crate::settings::WorksheetSettings;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use sweepbox_basics::sha256_hex;
use sweepbox_basics::table::{self, fold};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Uploads {
    /// The hashes of the worksheets that were filled, and of the files that were made of them.
    pub worksheets: BTreeSet<String>,
    /// By the row's id: each grade that we wrote.
    grades: BTreeMap<String, Vec<f64>>,
    /// By the row's id: a hash of each comment that we wrote.
    comments: BTreeMap<String, BTreeSet<String>>,
    /// The ids of the entries whose marks the last worksheet did not take.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub refused: BTreeSet<String>,
    /// As they were last asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rescale: Option<bool>,
}

impl Uploads {
    /// Returns `given`, with what it leaves open as it was last asked for.
    pub fn remember(&mut self, given: &WorksheetSettings) -> WorksheetSettings {
        self.column = given.column.clone().or(self.column.take());
        self.rescale = given.rescale.or(self.rescale);
        WorksheetSettings {
            column: self.column.clone(),
            rescale: self.rescale,
            ..given.clone()
        }
    }

    /// Takes the grades of a file that an earlier run made for ours.
    pub fn add_grades_of(&mut self, upload: &Worksheet) {
        for person in &upload.people {
            if let Some(grade) = table::number(upload.grade_cell(person)) {
                self.add_grade(&person.id, grade);
            }
        }
    }

    /// Of the student with this `id`, whose rows have had `row_ids`.
    pub fn forget(&mut self, id: &str, row_ids: &[String]) {
        self.refused.remove(id);
        self.grades.retain(|row, _| !row_ids.contains(row));
        self.comments.retain(|row, _| !row_ids.contains(row));
    }

    pub(super) fn grades_of(&self, id: &str) -> &[f64] {
        self.grades.get(id).map_or(&[], Vec::as_slice)
    }

    pub(super) fn add_grade(&mut self, id: &str, grade: f64) {
        let known = self.grades.entry(id.into()).or_default();
        if !known.contains(&grade) {
            known.push(grade);
        }
    }

    pub(super) fn add_comment(&mut self, id: &str, comment: &str) {
        let known = self.comments.entry(id.into()).or_default();
        known.insert(hash_of(comment));
    }

    pub(super) fn has_comment(&self, id: &str, comment: &str) -> bool {
        let known = self.comments.get(id);
        known.is_some_and(|known| known.contains(&hash_of(comment)))
    }
}

/// Of its letters and digits, since the system gives it back with other spaces.
fn hash_of(comment: &str) -> String {
    sha256_hex(fold(comment))[..16].into()
}
