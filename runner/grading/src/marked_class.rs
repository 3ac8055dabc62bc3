//! The last step of grading and of merging: all that depends on the whole class.

use crate::assess::{Assessment, Unplayed};
use crate::baselines::{self, Baseline};
use crate::copies::Copies;
use crate::earlier::{Earlier, MarkChange};
use crate::edits::{self, KeptEdit};
use crate::events::{Event, OnEvent};
use crate::history::History;
use crate::inputs::Inputs;
use crate::marking::{self, Marks};
use crate::marks::{self, CloseCall, Standing};
use crate::nameless::Nameless;
use crate::output::{Manifest, OutputFolder};
use crate::rubric::Rubric;
use crate::settings::{MarkSettings, Naming};
use crate::submissions::SourceFile;
use crate::systems::Layout;
use crate::teams::once_a_team;
use crate::worksheet::{Filled, Mark};
use std::path::PathBuf;
use sweepbox_basics::{BadInput, Result};
use sweepbox_engine::games::MatchSet;
use sweepbox_engine::matches::Workers;
use sweepbox_trials::par::{self, Par};
use sweepbox_trials::{Batch, Store};

/// Everything that the reports tell. It holds the output folder's lock until it is dropped.
pub struct MarkedClass {
    pub folder: OutputFolder,
    pub manifest: Manifest,
    pub matches: Box<dyn MatchSet>,
    pub rubric: Rubric,
    pub layout: Layout,
    /// The system that marks and pages go back to.
    destination: Layout,
    /// In name order.
    pub standings: Vec<Standing>,
    nameless: Vec<Nameless>,
    pub baselines: Vec<Baseline>,
    pub close_calls: Vec<CloseCall>,
    pub copies: Copies,
    pub par: Option<Par>,
    /// The worksheet with the marks in it, if one was given.
    pub upload: Option<Filled>,
    /// `None` if the folder has no earlier marks.
    pub changes: Option<Vec<MarkChange>>,
    /// Where the last run's marks and pages are kept, if someone in it is gone.
    pub last_run: Option<PathBuf>,
    pub kept_edits: Vec<KeptEdit>,
    /// The first mistake in a row of the adjustments. Each holds only its own row.
    pub slip: Option<BadInput>,
    /// To be written once the reports are.
    pub history: History,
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

    /// Empty if they handed in none.
    pub fn source_of(&self, standing: &Standing) -> Vec<SourceFile> {
        standing.assessed.submission.source_in(&self.folder.storage)
    }

    /// Where the page of `standing` goes, in the course system's zip of feedback files.
    pub fn feedback_folder(&self, standing: &Standing) -> Option<String> {
        let submission = &standing.assessed.submission;
        // Among teams, a person's id would be read as that of another team.
        if submission.absence.is_some_and(|absence| absence.has_team) {
            return None;
        }
        if self.history.uploads.refused.contains(&submission.id) {
            return None;
        }
        let owner = match &self.upload {
            Some(filled) => filled.known_as(submission.identity())?,
            None => submission.identity(),
        };
        self.destination.feedback_folder(owner.id, owner.name)
    }

    /// How many places the ranks have.
    pub fn ranked(&self) -> usize {
        let standings = self.standings.iter();
        let with_results = standings.filter(|standing| standing.assessed.has_result());
        let ranked = with_results.filter(|standing| standing.place.is_some());
        let of_nameless = self.nameless.iter().map(|erased| erased.team.as_deref());
        let teams = ranked.map(Standing::team).chain(of_nameless);
        once_a_team(teams, |team| *team).count()
    }

    pub fn unplayed(&self) -> Unplayed {
        Unplayed::among(self.standings.iter().map(|standing| &standing.assessed))
    }
}

/// Whether the leaderboard gets pseudonyms, given the folder's `last` run.
pub fn hides_names(settings: &MarkSettings, last: Option<&Manifest>) -> bool {
    match settings.naming {
        Some(naming) => naming == Naming::Pseudonyms,
        None => last.is_none_or(|manifest| manifest.pseudonyms),
    }
}

/// A run whose matches are all played.
pub struct PlayedRun<'a> {
    pub settings: &'a MarkSettings,
    pub inputs: Inputs,
    pub history: History,
    pub earlier: Option<Earlier>,
    pub manifest: Manifest,
    pub folder: OutputFolder,
    pub matches: Box<dyn MatchSet>,
    pub store: &'a Store,
}

impl PlayedRun<'_> {
    pub fn mark(
        self,
        assessment: Assessment,
        workers: &Workers,
        on_event: OnEvent<'_>,
    ) -> Result<MarkedClass> {
        let Self {
            settings,
            mut inputs,
            mut history,
            earlier,
            mut manifest,
            folder,
            matches,
            store,
        } = self;
        let layout = assessment.layout;
        let nameless = assessment.nameless.clone();
        let kept_edits = edits::keep(&folder, earlier.as_ref(), &mut history)?;
        if inputs.are_tied_to_work {
            // No mark may then hang on earlier runs, which its bundle would not have.
            history.entries.clear();
        }

        let report = |progress| on_event(Event::Progress(progress));
        let batch = Batch {
            store: Some(store),
            on_progress: &report,
            ..Batch::new(workers, &*matches, manifest.conditions, settings.jobs)
        };
        let baselines = baselines::play(&batch)?;
        baselines::set_scale(&mut inputs.rubric, &baselines)?;

        let par = if settings.with_par {
            let cache = folder.path(OutputFolder::PAR_CACHE);
            Some(par::total(
                &*matches,
                settings.jobs,
                Some(&cache),
                &workers.cancel,
                &report,
            )?)
        } else {
            None
        };

        let Marks { standings, copies } = marking::mark(
            assessment,
            &inputs,
            &baselines,
            matches.count(),
            &mut history,
        );
        let submissions = standings
            .iter()
            .map(|standing| &standing.assessed.submission);
        manifest.modules = submissions
            .filter_map(|one| Some((one.id.clone(), one.module.clone().ok()?)))
            .collect();
        let marks: Vec<Mark<'_>> = standings.iter().map(mark_of).collect();
        // Our server knows single students, whose numbers are not those of a system's teams.
        let of_singles = inputs.worksheet.as_ref().filter(|sheet| !sheet.has_teams());
        let destination = of_singles.map_or(layout, |worksheet| worksheet.system);
        let upload = inputs
            .worksheet
            .map(|worksheet| worksheet.fill(&marks, inputs.rubric.cap, &mut history.uploads));
        let changes = earlier.map(|earlier| earlier.changes(&standings));
        let is_gone = |change: &MarkChange| matches!(change, MarkChange::Gone { .. });
        let is_anyone_gone = changes.iter().flatten().any(is_gone);
        Ok(MarkedClass {
            changes,
            last_run: is_anyone_gone.then(|| folder.keep_last_run()).transpose()?,
            kept_edits,
            slip: inputs.adjustments.first_mistake().cloned(),
            history,
            close_calls: marks::close_calls(&standings),
            folder,
            manifest,
            matches,
            rubric: inputs.rubric,
            layout,
            destination,
            standings,
            nameless,
            baselines,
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
