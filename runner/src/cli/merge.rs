//! `sweepbox merge`.

use super::grade::{exit_for, stored_fills};
use super::publish::{Inputs, PublishArgs};
use super::{Exit, console, strategies};
use crate::basics::files;
use crate::grading::shard::Joined;
use crate::grading::{Batch, Folder, Manifest};
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The output folders of `grade --shard`
    #[arg(required = true, value_name = "DIR")]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    publish: PublishArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let joined = Joined::of(&args.shards)?;
    let Joined {
        assessment,
        manifest,
        folders,
    } = &joined;
    let students: Vec<(&str, &str)> = assessment
        .entries
        .iter()
        .map(|assessed| (&*assessed.entry.id, &*assessed.entry.name))
        .collect();
    let out = &*args.publish.out;
    files::refuse_to_replace(out, args.shards.iter().map(|shard| &**shard))?;
    let mut inputs = Inputs::read(
        &args.publish,
        None,
        &[out, &folders[0]],
        &students,
        &assessment.layout,
    )?;
    inputs.rubric.conditions = manifest.conditions;
    let differs = |name: &str, used: &[u8]| {
        !std::fs::read(folders[0].join(name)).is_ok_and(|theirs| theirs == used)
    };
    let changed: Vec<&str> = inputs
        .files
        .iter()
        .filter(|(name, used)| differs(name, used))
        .map(|(name, _)| *name)
        .collect();
    for name in &changed {
        console::warn(format_args!(
            "{name} is not the shards' own: it sets the marks, but not the limits or the files that were played; delete it to use theirs"
        ));
    }
    for entry in assessment.entries.iter().map(|assessed| &assessed.entry) {
        if inputs
            .adjustments
            .of(&entry.id)
            .file
            .as_ref()
            .zip(entry.file.as_ref())
            .is_some_and(|(chosen, played)| {
                !played.ends_with(chosen) && changed.contains(&Folder::ADJUSTMENTS)
            })
        {
            let error = inputs.adjustments.error(
                &entry.id,
                "this chooses another file than the shards played",
            );
            return Err(error
                .hint("run `grade` into the merged folder instead")
                .into());
        }
    }
    let fills = stored_fills(manifest, &folders[0])?;

    let folder = Folder::open(&args.publish.out)?;
    let pseudonyms = args
        .publish
        .pseudonyms(folder.previous.iter().chain([manifest]));
    let manifest = Manifest {
        pseudonyms,
        ..manifest.clone()
    };
    let store = folder.begin(&manifest, &fills)?;
    inputs.keep_in(&folder)?;
    joined.copy_stores(&folder)?;
    let batch = Batch {
        runner: &strategies::runner()?,
        fills: &fills.fills,
        conditions: manifest.conditions,
        jobs: 2,
        store: Some(&store),
        diagnose: false,
        progress: &|_, _| {},
    };
    args.publish
        .publish(assessment, &inputs, manifest, &folder, &batch)?;
    exit_for(assessment)
}
