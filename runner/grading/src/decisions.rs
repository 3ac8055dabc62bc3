//! Ties each of the instructor's decisions about a student to the work that it was made for.
//! Output folders store these types.

use crate::adjustments::{Adjustment, Override};
use crate::submissions::Submission;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use sweepbox_basics::sha256_hex;

/// The fingerprint of someone who handed in nothing.
pub const NO_WORK: &str = "nothing";

/// What a student had handed in. Each hash is empty if it is not known.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Of what is graded.
    #[serde(rename = "work")]
    pub graded: String,
    /// Of every file, whichever the instructor chooses.
    #[serde(skip_serializing_if = "String::is_empty")]
    files: String,
}

impl Work {
    pub fn of(submission: &Submission) -> Self {
        let fingerprints = &submission.fingerprints;
        Self {
            graded: submission.fingerprint.clone(),
            files: fingerprints
                .latest_files
                .as_ref()
                .unwrap_or(&fingerprints.files)
                .clone(),
        }
    }

    pub fn of_module(hash: &str) -> Self {
        Self {
            graded: hash.into(),
            files: String::new(),
        }
    }

    /// Whether the student has handed in anything else by `now`.
    pub fn differs_from(&self, now: &Self) -> bool {
        if self.files.is_empty() || now.files.is_empty() {
            // Until a file is chosen, what is graded is all of them.
            return differ(&self.graded, &now.graded) && self.graded != now.files;
        }
        self.files != now.files
    }
}

/// An unknown fingerprint differs from none.
pub fn differ(first: &str, second: &str) -> bool {
    !first.is_empty() && !second.is_empty() && first != second
}

/// One student's, as the last run saw them.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Decisions {
    /// What that run showed.
    #[serde(flatten)]
    pub shown: Work,
    #[serde(rename = "decision", skip_serializing_if = "Option::is_none")]
    overridden: Option<GivenOverride>,
    /// By column, for all but the override.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    cells: BTreeMap<String, GivenCell>,
}

#[derive(Clone, Serialize, Deserialize)]
struct GivenOverride {
    #[serde(flatten)]
    overridden: Override,
    #[serde(flatten)]
    work: Work,
}

#[derive(Clone, Serialize, Deserialize)]
struct GivenCell {
    /// Of the cell and its row's reason.
    hash: String,
    #[serde(flatten)]
    work: Work,
}

/// How a row of the adjustments stands to the work that a run sees.
pub struct Fit {
    pub is_override_outdated: bool,
    pub outdated_columns: Vec<String>,
    /// Whether its override or its acceptance has changed since the last run.
    pub is_newly_settled: bool,
}

impl Decisions {
    /// Moves on to a run that sees `adjustment`, and the work of `now`.
    pub fn advance(&mut self, adjustment: &Adjustment, now: Work) -> Fit {
        // What is new or edited was written while the last run's work was on show.
        let on_show = if self.shown.graded.is_empty() {
            &now
        } else {
            &self.shown
        }
        .clone();
        let before = self.settlement();

        let standing = self.overridden.take();
        self.overridden = adjustment.overridden.clone().map(|overridden| {
            let standing = standing.filter(|old| old.overridden == overridden);
            let known = standing
                .map(|old| old.work)
                .filter(|work| !work.graded.is_empty());
            let work = known.unwrap_or(on_show.clone());
            GivenOverride { overridden, work }
        });

        let mut standing = std::mem::take(&mut self.cells);
        for (column, cell) in adjustment.decisions() {
            let hash = sha256_hex(format!("{cell:?} {:?}", adjustment.reason))[..16].to_owned();
            let old = standing.remove(column).filter(|old| old.hash == hash);
            let mut work = old.map_or(on_show.clone(), |old| old.work);
            let is_to_come = work.graded == NO_WORK && adjustment.may_precede_work(column);
            if is_to_come || !work.differs_from(&now) {
                work = now.clone();
            }
            self.cells.insert(column.into(), GivenCell { hash, work });
        }

        // An override is for what was graded, so a report that comes later leaves it standing.
        let is_outdated = |given: &GivenOverride| {
            given.work.differs_from(&now) && differ(&given.work.graded, &now.graded)
        };
        let outdated = self
            .cells
            .iter()
            .filter(|(_, given)| given.work.differs_from(&now));
        let fit = Fit {
            is_override_outdated: self.overridden.as_ref().is_some_and(is_outdated),
            outdated_columns: outdated.map(|(column, _)| column.clone()).collect(),
            is_newly_settled: self.settlement() != before,
        };
        self.shown = now;
        fit
    }

    /// The override, and the hash of the acceptance.
    fn settlement(&self) -> (Option<Override>, Option<String>) {
        let overridden = self.overridden.as_ref().map(|it| it.overridden.clone());
        (
            overridden,
            self.cells.get("accept").map(|it| it.hash.clone()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn work(graded: &str, files: &str) -> Work {
        Work {
            graded: graded.into(),
            files: files.into(),
        }
    }

    #[test]
    fn each_cell_is_renewed_by_its_own_edit_or_by_its_rows_reason() {
        let mut decisions = Decisions::default();
        let mut row = Adjustment {
            days_late: Some(0),
            add: Some(1.0),
            ..Adjustment::default()
        };
        let mut outdated = |row: &Adjustment, files: &str| {
            decisions
                .advance(row, work("module", files))
                .outdated_columns
                .join(" ")
        };
        assert_eq!(outdated(&row, "first"), "");
        assert_eq!(outdated(&row, "second"), "add days_late");
        row.add = Some(2.0);
        assert_eq!(outdated(&row, "second"), "days_late");
        row.reason = "ill".into();
        assert_eq!(outdated(&row, "second"), "");
        assert_eq!(outdated(&row, "third"), "add days_late");
    }

    #[test]
    fn choosing_a_file_is_no_other_work() {
        let row = Adjustment {
            file: Some("new.wasm".into()),
            overridden: Some(Override {
                mark: 5.0,
                reason: "appeal".into(),
            }),
            ..Adjustment::default()
        };
        for known_files in ["both", ""] {
            let mut decisions = Decisions::default();
            decisions.advance(&Adjustment::default(), work("both", known_files));
            let fit = decisions.advance(&row, work("new", "both"));
            assert!(fit.outdated_columns.is_empty() && !fit.is_override_outdated);
        }
    }

    #[test]
    fn an_extension_waits_for_the_work_and_an_acceptance_does_not() {
        let row = Adjustment {
            days_late: Some(0),
            is_accepted: true,
            ..Adjustment::default()
        };
        let mut decisions = Decisions::default();
        decisions.advance(&row, work(NO_WORK, ""));
        let fit = decisions.advance(&row, work("module", "files"));
        assert_eq!(fit.outdated_columns, ["accept"]);
    }
}
