//! Joins the shards of one run into a whole class.

use super::adjustments::Strangers;
use super::assess::Assessment;
use super::events::{Event, OnEvent, Warning};
use super::history::History;
use super::inputs::{InputFiles, Inputs, Roll};
use super::marked_class::{MarkedClass, Marking, hides_names};
use super::output::{Manifest, OutputFolder, Storage};
use super::rubric::SourceRule;
use super::settings::MarkSettings;
use super::shard::Shard;
use super::share::Share;
use super::submissions::{Submission, name_order};
use crate::basics::files;
use crate::errors::{AdjustmentsMistake, MergeMistake, Result, ShardDifference};
use crate::matches::Workers;
use crate::toolchains::CompilerChoice;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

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
        layout: assessment.layout,
        strangers: Strangers::Refused,
    };
    let mut inputs = Inputs::read(settings, None, &[&settings.out, first_folder], &roll)?;
    inputs.rubric.conditions = manifest.conditions;
    if inputs.rubric.game != manifest.game {
        return Err(MergeMistake::RubricNotPlayed { key: "game".into() }.into());
    }
    check_inputs(
        &inputs,
        &InputFiles::kept_in(first_folder),
        &submissions,
        on_event,
    )?;
    let exam = manifest.load_exam(first_folder, &|note| on_event(Event::Fills(note)))?;

    let folder = OutputFolder::open(&settings.out)?;
    manifest.pseudonyms = hides_names(settings, folder.previous.iter().chain([&manifest]));
    let mut history = History::read(&folder)?;
    inputs.check_against(&folder, &history, on_event)?;
    let store = folder.begin(&manifest, &exam)?;
    inputs.keep_in(&folder, &mut history)?;
    // With these, the merged folder serves appeals and later grading as one machine's would.
    for shard_folder in shard_folders {
        workers.cancel.check()?;
        folder.storage.add_all_of(&Storage::new(shard_folder))?;
    }
    Marking {
        settings,
        inputs,
        history,
        manifest,
        folder,
        exam,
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

fn difference(a: &Finished<'_>, b: &Finished<'_>) -> Option<ShardDifference> {
    let is_same_share = a.shard.share == b.shard.share;
    let has_same_inputs = a.shard.inputs == b.shard.inputs
        || a.shard.migrated_inputs(a.folder) == b.shard.migrated_inputs(b.folder);
    let is_pinned = |one: &Finished<'_>| one.manifest.compiler == Some(CompilerChoice::Pinned);
    let checks = [
        (a.manifest.fills != b.manifest.fills, ShardDifference::Fills),
        (
            a.manifest.conditions != b.manifest.conditions,
            ShardDifference::Conditions,
        ),
        (
            a.manifest.engine != b.manifest.engine,
            ShardDifference::Engine,
        ),
        (
            a.shard.share.of != b.shard.share.of,
            ShardDifference::ShardCount,
        ),
        (a.shard.class != b.shard.class, ShardDifference::Class),
        (a.shard.builds != b.shard.builds, ShardDifference::BuildFlag),
        (is_pinned(a) != is_pinned(b), ShardDifference::Compiler),
        (!has_same_inputs, ShardDifference::Inputs),
        (
            is_same_share && a.shard.assessment != b.shard.assessment,
            ShardDifference::Results,
        ),
    ];
    checks
        .into_iter()
        .find_map(|(differs, difference)| differs.then_some(difference))
}

fn join(shards: Vec<Finished<'_>>) -> Assessment {
    let layout = shards[0].shard.assessment.layout;
    let absentees = shards[0].shard.assessment.absentees.clone();
    let mut entries: Vec<_> = shards
        .into_iter()
        .flat_map(|finished| finished.shard.assessment.entries)
        .collect();
    entries.sort_by_cached_key(|assessed| name_order(assessed.submission.identity()));
    Assessment {
        layout,
        entries,
        absentees,
    }
}

/// The merged folder's own files may set other marks than the shards' did, but
/// they cannot change what was played.
fn check_inputs(
    inputs: &Inputs,
    of_shards: &InputFiles,
    submissions: &[&Submission],
    on_event: OnEvent<'_>,
) -> Result<()> {
    let warn = |file| on_event(Event::Warning(Warning::NotTheShardsInput { file }));
    let is_a_module = |one: &&Submission| one.module.is_ok() && one.compiler.is_none();
    if inputs.rubric.source == SourceRule::Required && submissions.iter().any(is_a_module) {
        let key = "source".into();
        return Err(MergeMistake::RubricNotPlayed { key }.into());
    }
    if inputs.files.rubric_without_comments() != of_shards.rubric_without_comments() {
        warn(OutputFolder::RUBRIC);
    }
    if inputs.files.filled_in_adjustments() == of_shards.filled_in_adjustments() {
        return Ok(());
    }
    warn(OutputFolder::ADJUSTMENTS);
    for submission in submissions {
        if let Some(chosen) = &inputs.adjustments.of(&submission.id).file
            && let Some(played) = &submission.file
            && !played.ends_with(chosen)
        {
            return Err(inputs
                .adjustments
                .error(&submission.id, AdjustmentsMistake::FileNotPlayedByShards)
                .into());
        }
    }
    Ok(())
}
