//! Judges one submission from its bytes, by the same code that grades a class.

use super::adjustments::Adjustments;
use super::assess::{Assessed, assess};
use super::output::Storage;
use super::rubric::Rubric;
use super::submissions::{Builder, Examination, Student};
use super::systems::Claim;
use super::tree::Item;
use crate::errors::Result;
use crate::matches::Workers;
use crate::trials::{Batch, Exam, Progress};
use std::path::Path;

/// A file as a student sent it: a module, source or a zip.
pub struct Upload {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub struct JudgeSettings<'a> {
    /// Of the rubric's game.
    pub exam: &'a Exam,
    pub rubric: &'a Rubric,
    /// `None` if source is not to be compiled.
    pub builder: Option<&'a Builder>,
    /// A folder for modules, builds and results, so that none is made twice.
    pub storage: &'a Path,
    pub jobs: usize,
    pub on_progress: &'a (dyn Fn(Progress) + Sync),
}

pub fn judge(
    uploads: Vec<Upload>,
    settings: &JudgeSettings<'_>,
    workers: &Workers,
) -> Result<Assessed> {
    let JudgeSettings { exam, rubric, .. } = *settings;
    let files = uploads
        .into_iter()
        .map(|upload| Item::in_memory(&upload.name, upload.bytes));
    let mut student = Student::new("", "");
    student.add(Item::folder_of(files.collect()), Claim::new("", "", ""));

    let storage = Storage::new(settings.storage);
    let store = storage.prepare(exam.keys())?;
    let examination = Examination {
        rubric,
        adjustments: &Adjustments::default(),
        storage: &storage,
        builder: settings.builder,
        workers,
    };
    let submission = examination.examine(&student)?;

    let batch = Batch {
        store: Some(&store),
        on_progress: settings.on_progress,
        ..Batch::new(workers, exam.matches(), rubric.conditions, settings.jobs)
    };
    Ok(assess(vec![submission], &storage, &batch)?.remove(0))
}
