//! What can be asked of a course about the text in a student's editor.

use super::database::drafts::{self, Draft, DraftId, Edit, Replacing, Revision};
use super::database::people::Person;
use super::database::versions::{self, Version};
use super::state::Course;
use sweepbox_basics::Result;

impl Course {
    pub fn draft(&self, id: DraftId<'_>) -> Result<Option<Draft>> {
        self.read(|db| drafts::load(db, id))
    }

    pub fn last_drafted_file(&self, student: &Person) -> Result<Option<String>> {
        self.read(|db| drafts::last_file(db, student.number))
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
