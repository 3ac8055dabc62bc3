//! The last step of grading and of merging: all that depends on the whole class.

use super::assess::Assessment;
use super::copies::{self, Copies};
use super::events::{Event, OnEvent, Warning};
use super::history::History;
use super::inputs::Inputs;
use super::landmarks::{self, Landmark};
use super::marks::{self, CloseCall, Policy, Standing};
use super::output::{Manifest, OutputFolder, read_json};
use super::rubric::Rubric;
use super::settings::{MarkSettings, Naming};
use super::submissions::name_order;
use super::systems::Layout;
use super::worksheet::{Filled, Mark};
use super::{absent, doubts};
use crate::basics::files;
use crate::errors::Result;
use crate::matches::Workers;
use crate::trials::par::{self, Par};
use crate::trials::{Batch, Exam, Store};
use serde::Deserialize;
use std::collections::BTreeMap;

/// Everything that the reports tell. It holds the output folder's lock until it is dropped.
pub struct MarkedClass {
    pub folder: OutputFolder,
    pub manifest: Manifest,
    pub exam: Exam,
    pub rubric: Rubric,
    pub layout: Layout,
    /// The system that marks and pages go back to.
    destination: Layout,
    /// In name order.
    pub standings: Vec<Standing>,
    pub landmarks: Vec<Landmark>,
    pub close_calls: Vec<CloseCall>,
    pub copies: Copies,
    pub par: Option<Par>,
    /// The worksheet with the marks in it, if one was given.
    pub upload: Option<Filled>,
    /// `None` if the folder has no earlier marks.
    pub changes: Option<Vec<MarkChange>>,
    /// To be written once the reports are.
    pub history: History,
}

/// Each `index` is into the standings, and each `was` is the last run's mark.
pub enum MarkChange {
    New { index: usize },
    Changed { index: usize, was: Option<f64> },
    Gone { id: String, was: Option<f64> },
}

impl MarkedClass {
    /// The best first.
    pub fn ranking(&self) -> impl Iterator<Item = &Standing> {
        marks::by_score(&self.standings)
            .into_iter()
            .map(|index| &self.standings[index])
    }

    /// Without the entries of those who handed in nothing.
    pub fn submissions(&self) -> usize {
        let is_handed_in = |standing: &&Standing| standing.assessed.submission.absence.is_none();
        self.standings.iter().filter(is_handed_in).count()
    }

    /// Where the page of `standing` goes, in the course system's zip of feedback files.
    pub fn feedback_folder(&self, standing: &Standing) -> Option<String> {
        let submission = &standing.assessed.submission;
        // Among teams, a person's id would be read as that of another team.
        if submission.absence.is_some_and(|absence| absence.has_team) {
            return None;
        }
        self.destination
            .feedback_folder(&submission.id, &submission.name)
    }

    /// How many entries show a rank.
    pub fn ranked(&self) -> usize {
        let standings = self.standings.iter();
        let with_results = standings.filter(|standing| standing.assessed.has_result());
        with_results.filter_map(Standing::rank).count()
    }

    pub fn runner_failures(&self) -> usize {
        self.standings
            .iter()
            .filter(|standing| standing.assessed.runner_failed)
            .count()
    }
}

/// Whether the leaderboard gets pseudonyms, given the `earlier` runs behind this one.
pub fn hides_names<'a>(
    settings: &MarkSettings,
    earlier: impl IntoIterator<Item = &'a Manifest>,
) -> bool {
    match settings.naming {
        Some(naming) => naming == Naming::Pseudonyms,
        None => earlier.into_iter().any(|manifest| manifest.pseudonyms),
    }
}

/// A run whose matches are all played.
pub struct Marking<'a> {
    pub settings: &'a MarkSettings,
    pub inputs: Inputs,
    pub history: History,
    pub manifest: Manifest,
    pub folder: OutputFolder,
    pub exam: Exam,
    pub store: &'a Store,
}

impl Marking<'_> {
    pub fn mark(
        self,
        assessment: Assessment,
        workers: &Workers,
        on_event: OnEvent<'_>,
    ) -> Result<MarkedClass> {
        let Self {
            settings,
            inputs,
            mut history,
            mut manifest,
            folder,
            exam,
            store,
        } = self;
        let Assessment {
            layout,
            mut entries,
            ..
        } = assessment;
        doubts::add_all(&mut entries, &inputs, &mut history);
        for mut entry in absent::entries(&inputs.absentees, &inputs.adjustments, exam.count()) {
            doubts::add(&mut entry.submission, None, &inputs, &mut history);
            entries.push(entry);
        }
        entries.sort_by_cached_key(|entry| name_order(entry.submission.identity()));
        let submissions = entries.iter().map(|assessed| &assessed.submission);
        manifest.modules = submissions
            .filter_map(|one| Some((one.id.clone(), one.module.clone().ok()?)))
            .collect();

        let report = |progress| on_event(Event::Progress(progress));
        let batch = Batch {
            store: Some(store),
            on_progress: &report,
            ..Batch::new(workers, exam.matches(), manifest.conditions, settings.jobs)
        };
        let landmarks = landmarks::play(&batch)?;
        doubts::add_of_landmarks(&mut entries, &inputs, &landmarks);
        for warning in doubts::warnings(&inputs, layout, &history, &landmarks) {
            on_event(Event::Warning(warning));
        }
        let copies = copies::find(&entries, &landmarks, exam.game());
        let par = if let Exam::Robot(fills) = &exam
            && settings.with_par
        {
            let cache = folder.path(OutputFolder::PAR_CACHE);
            Some(par::total(
                &fills.fills,
                settings.jobs,
                Some(&cache),
                &workers.cancel,
                &report,
            )?)
        } else {
            None
        };

        let policy = Policy {
            rubric: &inputs.rubric,
            adjustments: &inputs.adjustments,
            landmarks: &landmarks,
        };
        let standings = policy.standings(entries);
        for warning in doubts::warnings_of_ranks(&standings, &inputs.rubric) {
            on_event(Event::Warning(warning));
        }
        let marks: Vec<Mark<'_>> = standings.iter().map(mark_of).collect();
        // Our server knows single students, whose numbers are not those of a system's teams.
        let of_singles = inputs.worksheet.as_ref().filter(|sheet| !sheet.has_teams());
        let destination = of_singles.map_or(layout, |worksheet| worksheet.system);
        let upload = inputs
            .worksheet
            .map(|worksheet| worksheet.fill(&marks, inputs.rubric.cap, &mut history.uploads));
        let earlier = read_json(&folder.path(OutputFolder::RESULTS)).unwrap_or_else(|_| {
            on_event(Event::Warning(Warning::EarlierResultsUnreadable));
            None
        });
        let earlier_size = earlier
            .as_ref()
            .map_or(0, |earlier: &EarlierResults| earlier.submissions.len());
        let changes = earlier.map(|earlier| changes_since(earlier, &standings));
        let is_gone = |change: &&MarkChange| matches!(change, MarkChange::Gone { .. });
        let gone = changes.iter().flatten().filter(is_gone).count();
        if 2 * gone > earlier_size {
            let kept_in = files::name_of(&folder.keep_last_run()?);
            on_event(Event::Warning(Warning::MostAreGone {
                gone,
                of: earlier_size,
                kept_in,
            }));
        }
        Ok(MarkedClass {
            changes,
            history,
            close_calls: marks::close_calls(&standings),
            folder,
            manifest,
            exam,
            rubric: inputs.rubric,
            layout,
            destination,
            standings,
            landmarks,
            copies,
            par,
            upload,
        })
    }
}

fn mark_of(standing: &Standing) -> Mark<'_> {
    Mark {
        of: standing.assessed.submission.identity(),
        mark: standing.mark,
        is_absent: standing.assessed.submission.absence.is_some(),
    }
}

/// What is needed of the last run's `results.json`.
#[derive(Deserialize)]
struct EarlierResults {
    submissions: Vec<EarlierMark>,
}

#[derive(Deserialize)]
struct EarlierMark {
    id: String,
    mark: Option<f64>,
}

fn changes_since(earlier: EarlierResults, standings: &[Standing]) -> Vec<MarkChange> {
    let mut marks: BTreeMap<String, Option<f64>> = earlier
        .submissions
        .into_iter()
        .map(|row| (row.id, row.mark))
        .collect();
    let mut changes = Vec::new();
    for (index, standing) in standings.iter().enumerate() {
        match marks.remove(&standing.assessed.submission.id) {
            None => changes.push(MarkChange::New { index }),
            Some(was) if was != standing.mark => changes.push(MarkChange::Changed { index, was }),
            Some(_) => {}
        }
    }
    changes.extend(
        marks
            .into_iter()
            .map(|(id, was)| MarkChange::Gone { id, was }),
    );
    changes
}
