//! A new course with the assignments of another, and nothing of its people.

use super::database::assignments;
use super::folder::CourseFolder;
use super::rubric;
use std::path::Path;
use sweepbox_basics::Result;

impl CourseFolder {
    /// Each assignment is hidden there, with no dates and with new seeds.
    pub fn copy_for_next_year(&self, target: &Path) -> Result<()> {
        let originals = self.existing_database()?.read(assignments::all)?;
        Self::make_whole(target, |copy| {
            copy.open_or_create_database()?.write(|db| {
                for original in originals {
                    let from = self.of_assignment(&original.id);
                    let to = copy.of_assignment(&original.id);
                    let sound = rubric::in_force(&original, &from)?;
                    let sound = rubric::for_a_copy(&sound.text, sound.rubric.game)?;
                    let added =
                        assignments::add(db, &original.id, original.settings.for_a_copy()?)?;
                    assignments::keep_rubric(db, added.number, &sound.text, sound.rubric.game)?;
                    sound.write_to(&to)?;
                    from.copy_texts_to(&to)?;
                }
                Ok(())
            })
        })
    }
}
