//! The part of the migration from database 1 that is in files.

use super::database::gradings;
use super::record::{Record, SUBMISSIONS};
use super::state::Course;
use std::fs;
use std::path::Path;
use std::time::Duration;
use sweepbox_basics::{IoContext, Result};
use sweepbox_grading::{Manifest, OutputFolder};

/// Where database 1 kept what its last *Grade* was given, whether or not that was finished.
pub const INPUTS: &str = "graded";
/// Copying a folder leaves its files a moment apart, in either order.
const MOMENT: Duration = Duration::from_secs(2);

/// Gives the last grading its record, unless a *Grade* that failed has replaced its inputs.
pub fn keep_last_grading(course: &Course) -> Result<()> {
    let inputs = course.folder.path(INPUTS);
    let main = course.main_assignment();
    let marks = main.folder.marks();

    let last = course.read(|db| gradings::last(db, main.number))?;
    let Some(last) = last.filter(|last| last.finished.is_some() && last.bundle_hash.is_none())
    else {
        return Ok(());
    };
    // A manifest lists no modules until its run has ended.
    let manifest = Manifest::read(&marks)?.filter(|manifest| !manifest.modules.is_empty());
    let Some(Manifest { seed, .. }) = manifest.filter(|_| inputs.exists()) else {
        return Ok(());
    };
    course.write_settings(&main, |_, settings| {
        settings.final_seed = seed;
        Ok(())
    })?;

    let written = |path: &Path| {
        path.metadata()
            .and_then(|file| file.modified())
            .reading(path)
    };
    if written(&inputs.join(SUBMISSIONS))? > written(&marks.join(OutputFolder::RESULTS))? + MOMENT {
        return Ok(());
    }
    let record = Record::of(&course.folder, last.number);
    // An earlier start may have been cut short here.
    let _ = fs::remove_dir_all(record.path(""));
    let hash = record.write(&course.folder, &marks, &inputs)?;
    course.write(|db| gradings::set_bundle(db, last.number, &hash))?;
    fs::remove_dir_all(&inputs).writing(&inputs)
}
