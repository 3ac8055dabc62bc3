//! A new course with the assignments of another, and nothing of its people.

use super::database::assignments;
use super::folder::CourseFolder;
use super::rubric;
use std::path::Path;
use sweepbox_basics::{Result, files};

impl CourseFolder {
    /// Each assignment is hidden there, with no dates and with new seeds.
    pub fn copy_for_next_year(&self, target: &Path) -> Result<()> {
        let originals = self.existing_database()?.read(assignments::all)?;
        Self::make_whole(target, |copy| {
            copy.open_or_create_database()?.write(|db| {
                for original in originals {
                    let from = self.of_assignment(&original.id);
                    let to = copy.of_assignment(&original.id);
                    let text = rubric::in_force(&original, &from)?;
                    assignments::add(
                        db,
                        &original.id,
                        original.settings.for_a_copy()?,
                        Some(&text),
                    )?;
                    files::create_folder(&to.path(""))?;
                    files::write(&to.rubric(), text)?;
                    from.copy_texts_to(&to)?;
                }
                Ok(())
            })
        })
    }
}
