//! What has gone wrong with the machine or its files, for the instructor to see.

use super::database::submissions::{self, SubmissionId};
use super::refusal::Refusal;
use super::schedule::{self, DAY, Moment};
use super::state::Course;
use std::collections::BTreeSet;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, Explain, Explanation, Result, say};
use sweepbox_grading::Upload;

#[derive(Clone, Default)]
pub struct Troubles {
    /// Within the last day.
    pub last_failure: Option<Failure>,
    /// Those whose files are not the ones on their receipts.
    pub damaged: BTreeSet<SubmissionId>,
    pub is_database_damaged: bool,
}

#[derive(Clone)]
pub struct Failure {
    pub at: Moment,
    pub error: Error,
}

impl Course {
    pub fn log(&self, error: &Error) {
        if matches!(error, Error::Cancelled) {
            return;
        }
        let Explanation { message, hint } = error.explain(self.words);
        tracing::error!("{message} ({hint})");
        if error.is_of_the_machine() {
            let at = schedule::now();
            lock(&self.troubles).last_failure = Some(Failure {
                at,
                error: error.clone(),
            });
        }
    }

    pub fn troubles(&self, now: Moment) -> Troubles {
        let mut troubles = lock(&self.troubles).clone();
        troubles
            .last_failure
            .take_if(|failure| now - failure.at > DAY);
        troubles
    }

    /// As far as has been noticed.
    pub fn is_damaged(&self, id: SubmissionId) -> bool {
        lock(&self.troubles).damaged.contains(&id)
    }

    /// `None` if they are damaged, which is then noted.
    pub(super) fn intact_files(&self, id: SubmissionId) -> Result<Option<Vec<Upload>>> {
        let files = self.read(|db| submissions::files_of(db, id))?;
        if files.is_some() {
            lock(&self.troubles).damaged.remove(&id);
        } else if lock(&self.troubles).damaged.insert(id) {
            self.log(&Refusal::Damaged { id }.into());
        }
        Ok(files)
    }

    /// Reads all that is stored, so that damage is known while a backup may still have the original.
    pub(super) fn look_for_damage(&self) {
        let read_all = || {
            for id in self.read(|db| submissions::ids_where(db, "true", []))? {
                match self.intact_files(id) {
                    // It was erased meanwhile.
                    Err(error) if error.mistake() == Some(&Refusal::NotFound) => {}
                    outcome => drop(outcome?),
                }
            }
            self.db.is_sound()
        };
        if !read_all()
            .inspect_err(|error| self.log(error))
            .unwrap_or(false)
        {
            lock(&self.troubles).is_database_damaged = true;
            tracing::error!("{}", say!(self.words, "course-database-damaged"));
        }
    }
}
