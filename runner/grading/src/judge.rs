//! Judges one submission from its bytes, by the same code that grades a class.

use crate::adjustments::Adjustments;
use crate::assess::{Assessed, assess};
use crate::baselines::Baseline;
use crate::copies;
use crate::history::History;
use crate::holds::{self, Reviewer};
use crate::inputs::Inputs;
use crate::output::Storage;
use crate::rubric::Rubric;
use crate::submissions::{Builder, Findings, Student, SubmissionReader, Upload};
use crate::systems::{Claim, Layout};
use std::path::Path;
use sweepbox_basics::Result;
use sweepbox_engine::games::MatchSet;
use sweepbox_engine::matches::Workers;
use sweepbox_trials::{Batch, Progress};

pub struct JudgeSettings<'a> {
    /// Of the rubric's game.
    pub matches: &'a dyn MatchSet,
    pub rubric: &'a Rubric,
    /// `None` if source is not to be compiled.
    pub builder: Option<&'a Builder>,
    /// A folder for modules, builds and results, so that none is made twice.
    pub storage: &'a Path,
    /// In the same matches, for telling a copy of one.
    pub baselines: &'a [Baseline],
    pub findings: Findings,
    pub jobs: usize,
    pub on_progress: &'a (dyn Fn(Progress) + Sync),
}

/// Its review has what grading would hold it for, whoever else is in the class.
pub fn judge(
    uploads: Vec<Upload>,
    settings: &JudgeSettings<'_>,
    workers: &Workers,
) -> Result<Assessed> {
    let JudgeSettings {
        matches, rubric, ..
    } = *settings;
    let student = Student::with_files(Claim::new("", "", ""), uploads);

    let storage = Storage::new(settings.storage);
    let store = storage.prepare(matches.keys())?;
    let reader = SubmissionReader {
        rubric,
        adjustments: &Adjustments::default(),
        storage: &storage,
        builder: settings.builder,
        findings: settings.findings,
        workers,
    };
    let submission = reader.read(&student)?;

    let batch = Batch {
        store: Some(&store),
        on_progress: settings.on_progress,
        ..Batch::new(workers, matches, rubric.conditions, settings.jobs)
    };
    let mut entries = assess(vec![submission], &storage, &batch)?;
    let inputs = Inputs {
        rubric: rubric.clone(),
        ..Inputs::default()
    };
    let reviewer = Reviewer {
        inputs: &inputs,
        layout: Layout::Server,
    };
    reviewer.review_all(&mut entries, &mut History::default());
    let copies = copies::find(&entries, settings.baselines, rubric.game);
    holds::add_of_copies(&mut entries, &copies);
    Ok(entries.remove(0))
}
