//! What can be asked of a course about the text in a student's editor.

use super::assignment::Assignment;
use super::database::drafts::{self, Draft, DraftId, Edit, Replacing, Revision};
use super::database::people::Person;
use super::database::versions::{self, Version};
use super::state::Course;
use sweepbox_basics::Result;

impl Course {
    pub fn draft(&self, id: DraftId<'_>) -> Result<Option<Draft>> {
        self.read(|db| drafts::load(db, id))
    }

    /// The one that they last changed comes first.
    pub fn drafted_files(&self, assignment: &Assignment, person: &Person) -> Result<Vec<String>> {
        self.read(|db| drafts::files(db, assignment.number, person.number))
    }

    /// `None` if another tab has saved since. The text is then kept among the versions.
    pub fn save_draft(
        &self,
        id: DraftId<'_>,
        edit: &Edit,
        replacing: Replacing,
    ) -> Result<Option<Revision>> {
        self.write(|db| drafts::save(db, id, edit, replacing))
    }

    /// The latest first.
    pub fn versions_of(&self, id: DraftId<'_>) -> Result<Vec<Version>> {
        self.read(|db| versions::all_of(db, id))
    }
}
