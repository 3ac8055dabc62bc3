//! `sweepbox merge`.

use super::grade::{exit_for, stored_fills};
use super::publish::{Inputs, PublishArgs};
use super::{Exit, strategies};
use crate::grading::shard::Joined;
use crate::grading::{Batch, Folder};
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
    let Joined { assessment, manifest, folders } = &joined;
    let students: Vec<(&str, &str)> =
        assessment.entries.iter().map(|assessed| (&*assessed.entry.id, &*assessed.entry.name)).collect();
    let mut inputs = Inputs::read(&args.publish, None, &folders[0], &students, &assessment.layout)?;
    inputs.rubric.conditions = manifest.conditions;
    for entry in assessment.entries.iter().map(|assessed| &assessed.entry) {
        let chosen = inputs.adjustments.of(&entry.id).file.as_ref();
        if chosen.is_some_and(|chosen| {
            args.publish.adjustments.is_some()
                && !entry.file.as_ref().is_some_and(|file| file.ends_with(chosen))
        }) {
            let error =
                inputs.adjustments.error(&entry.id, "this chooses a file that the shards did not play");
            return Err(error
                .hint("merge without it, then run `grade` into the merged folder with these adjustments")
                .into());
        }
    }
    let fills = stored_fills(manifest, &folders[0])?;

    let folder = Folder::open(&args.publish.out)?;
    let store = folder.begin(manifest, &fills)?;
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
    args.publish.publish(assessment, &inputs, manifest.clone(), &folder, &batch)?;
    exit_for(assessment)
}
