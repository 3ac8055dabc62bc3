//! Joins the shards of one run into a whole class.

use crate::adjustments::{Adjustments, AdjustmentsMistake, Strangers};
use crate::assess::Assessment;
use crate::baselines;
use crate::earlier::{self, Earlier};
use crate::events::{Event, OnEvent, Warning};
use crate::history::History;
use crate::inputs::{InputFiles, Inputs, Roll, RubricChoice};
use crate::lateness;
use crate::marked_class::{MarkedClass, PlayedRun, hides_names};
use crate::output::{Manifest, MergeMistake, OutputFolder, Storage};
use crate::rubric::{Rubric, SourceRule};
use crate::settings::MarkSettings;
use crate::shard::Shard;
use crate::share::Share;
use crate::submissions::{Submission, name_order};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use sweepbox_basics::{Message, Result, files, message};
use sweepbox_engine::matches::Workers;
use sweepbox_toolchain::CompilerChoice;

/// A folder that holds a finished shard.
struct Finished<'a> {
    folder: &'a Path,
    manifest: Manifest,
    shard: Shard,
}

/// `folders` are the output folders of the shards.
pub fn merge(
    folders: &[PathBuf],
    settings: &MarkSettings,
    workers: &Workers,
    on_event: OnEvent<'_>,
) -> Result<MarkedClass> {
    let shards = all_shards(folders)?;
    let shard_folders: Vec<&Path> = shards.iter().map(|finished| finished.folder).collect();
    let first_folder = shard_folders[0];
    let mut manifest = shards[0].manifest.clone();
    let assessment = join(shards);
    files::refuse_to_replace(&settings.out, folders)?;

    let submissions: Vec<&Submission> = assessment
        .entries
        .iter()
        .map(|assessed| &assessed.submission)
        .collect();
    let roster: Vec<_> = submissions
        .iter()
        .map(|submission| submission.identity())
        .collect();
    let roll = Roll {
        roster: &roster,
        absentees: &assessment.absentees,
        adjustments: None,
        layout: assessment.layout,
        strangers: Strangers::Refused,
    };
    let matches = manifest.load_matches(first_folder, &|note| on_event(Event::Fills(note)))?;

    let folder = OutputFolder::open(&settings.out)?;
    let mut history = History::read(&folder)?;
    let kept_in = [&*settings.out, first_folder];
    manifest.game = matches.game();
    on_event(Event::Game(manifest.game));
    let rubric = RubricChoice {
        named: None,
        // The merged folder's copy may be of an earlier version.
        game: Some(manifest.game).filter(|game| game.custom().is_some()),
        last_run: folder.previous.as_ref(),
    };
    let mut inputs = Inputs::read(settings, &rubric, &kept_in, &roll, &mut history)?;
    baselines::check_needs(&inputs.rubric)?;
    check_rubric(&inputs.rubric, &manifest, first_folder, &submissions)?;
    inputs.rubric.conditions = manifest.conditions;
    for file in inputs.files.unlike(&InputFiles::kept_in(first_folder)) {
        let is_named = file == OutputFolder::ADJUSTMENTS && settings.adjustments.is_some();
        if !is_named && history.is_as_written(&folder, file) {
            let file = files::name_of(&folder.path(file));
            return Err(MergeMistake::OtherInput { file }.into());
        }
        on_event(Event::Warning(Warning::NotTheShardsInput { file }));
        if file == OutputFolder::ADJUSTMENTS {
            refuse_files_not_played(&mut inputs.adjustments, &submissions);
        }
    }
    inputs.check_against(&folder, &history, on_event)?;

    let earlier = Earlier::read(&folder, on_event);
    if !settings.may_be_partial {
        earlier::check_whole(&roster, assessment.layout, earlier.as_ref(), &inputs)?;
    }
    let arrivals = submissions.iter().map(|one| (&*one.id, one.handed_in));
    let has_statuses = inputs.has_statuses(&history);
    lateness::check(arrivals, assessment.layout, &inputs, has_statuses)?;

    manifest.pseudonyms = hides_names(settings, folder.previous.as_ref());
    let store = folder.begin(&manifest, &*matches)?;
    inputs.keep_in(&folder, &mut history)?;
    // With these, the merged folder serves appeals and later grading as one machine's would.
    for shard_folder in shard_folders {
        workers.cancel.check()?;
        folder.storage.add_all_of(&Storage::new(shard_folder))?;
    }
    PlayedRun {
        settings,
        inputs,
        history,
        earlier,
        manifest,
        folder,
        matches,
        store: &store,
    }
    .mark(assessment, workers, on_event)
}

/// Every shard of one run, each once and in order. There is at least one.
fn all_shards(folders: &[PathBuf]) -> Result<Vec<Finished<'_>>> {
    let mut found: BTreeMap<u32, Finished<'_>> = BTreeMap::new();
    let mut unfinished = Vec::new();
    for folder in folders {
        let (Some(manifest), Some(shard)) = (Manifest::read(folder)?, Shard::read(folder)?) else {
            unfinished.push(files::name_of(folder));
            continue;
        };
        let new = Finished {
            folder,
            manifest,
            shard,
        };
        let number = new.shard.share.number;
        if let Some(known) = found.get(&number).or(found.values().next())
            && let Some(difference) = difference(known, &new)
        {
            let first = files::name_of(known.folder);
            let second = files::name_of(folder);
            return Err(MergeMistake::DifferentRuns {
                first,
                second,
                difference,
            }
            .into());
        }
        found.insert(number, new);
    }

    let Some(first) = found.values().next() else {
        return Err(MergeMistake::NoShards { unfinished }.into());
    };
    let of = first.shard.share.of;
    let missing = (1..=of).filter(|number| !found.contains_key(number));
    let missing: Vec<String> = missing
        .map(|number| Share { number, of }.to_string())
        .collect();
    if !missing.is_empty() {
        return Err(MergeMistake::MissingShards {
            missing,
            unfinished,
        }
        .into());
    }
    Ok(found.into_values().collect())
}

fn difference(a: &Finished<'_>, b: &Finished<'_>) -> Option<Message> {
    let is_same_share = a.shard.share == b.shard.share;
    let unlike_inputs = InputFiles::kept_in(a.folder).unlike(&InputFiles::kept_in(b.folder));
    let is_pinned = |one: &Finished<'_>| one.manifest.compiler == Some(CompilerChoice::Pinned);
    let checks = [
        (
            a.manifest.game != b.manifest.game,
            message!("shards-differ-game"),
        ),
        (
            a.manifest.fills != b.manifest.fills,
            message!("shards-differ-fills"),
        ),
        (
            a.manifest.conditions != b.manifest.conditions,
            message!("shards-differ-conditions"),
        ),
        (
            a.manifest.sweepbox != b.manifest.sweepbox || a.manifest.engine != b.manifest.engine,
            message!("shards-differ-engine"),
        ),
        (
            a.shard.share.of != b.shard.share.of,
            message!("shards-differ-count"),
        ),
        (
            a.shard.class != b.shard.class,
            message!("shards-differ-class"),
        ),
        (
            a.shard.builds != b.shard.builds,
            message!("shards-differ-build"),
        ),
        (
            is_pinned(a) != is_pinned(b),
            message!("shards-differ-compiler"),
        ),
        (!unlike_inputs.is_empty(), message!("shards-differ-inputs")),
        (
            is_same_share && a.shard.assessment != b.shard.assessment,
            message!("shards-differ-results"),
        ),
    ];
    checks
        .into_iter()
        .find_map(|(differs, difference)| differs.then_some(difference))
}

fn join(shards: Vec<Finished<'_>>) -> Assessment {
    let layout = shards[0].shard.assessment.layout;
    let absentees = shards[0].shard.assessment.absentees.clone();
    let nameless = shards[0].shard.assessment.nameless.clone();
    let mut entries: Vec<_> = shards
        .into_iter()
        .flat_map(|finished| finished.shard.assessment.entries)
        .collect();
    entries.sort_by_cached_key(|assessed| name_order(assessed.submission.identity()));
    Assessment {
        layout,
        entries,
        absentees,
        nameless,
    }
}

/// The merged folder's own rubric may set other marks than the shards' did, but
/// it cannot change what was played.
fn check_rubric(
    rubric: &Rubric,
    manifest: &Manifest,
    shard_folder: &Path,
    submissions: &[&Submission],
) -> Result<()> {
    let of_shards = Rubric::read(&shard_folder.join(OutputFolder::RUBRIC))?;
    let is_a_module = |one: &&Submission| one.module.is_ok() && one.compiler.is_none();
    let key = if rubric.game != manifest.game {
        "game"
    } else if ![manifest.conditions, of_shards.conditions].contains(&rubric.conditions) {
        "[limits]"
    } else if rubric.source == SourceRule::Required && submissions.iter().any(is_a_module) {
        "source"
    } else {
        return Ok(());
    };
    Err(MergeMistake::RubricNotPlayed { key: key.into() }.into())
}

fn refuse_files_not_played(adjustments: &mut Adjustments, submissions: &[&Submission]) {
    for one in submissions {
        if let Some(chosen) = &adjustments.of(&one.id).file
            && one.chosen.as_ref() != Some(chosen)
            && !one
                .file
                .as_ref()
                .is_some_and(|played| played.ends_with(chosen))
        {
            adjustments.refuse(&one.id, AdjustmentsMistake::FileNotPlayedByShards);
        }
    }
}
