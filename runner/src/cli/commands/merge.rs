//! `sweepbox merge`.

use super::grade::publish_and_summarize;
use crate::cli::flags::MarkingFlags;
use crate::cli::{console::Console, exit::Exit, help::help, strategies};
use crate::course::merge;
use crate::errors::Result;
use std::path::PathBuf;

/// Merging plays only the built-in strategies, and may run on a cluster's shared login node.
const JOBS: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-folder"), help = help!("help-merge-shards"))]
    #[arg(required = true)]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    marking: MarkingFlags,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let settings = args.marking.mark_settings(JOBS, console.words);
    let workers = strategies::workers()?;
    let class = merge(&args.shards, &settings, &workers, &|event| {
        console.show_event(event)
    })?;
    let publishing = args.marking.publish_settings(JOBS, console.words);
    publish_and_summarize(&class, &publishing, &workers, console)
}
