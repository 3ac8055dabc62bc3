//! `sweepbox merge`.

use super::grade::publish_and_summarize;
use crate::console::Console;
use crate::exit::Exit;
use crate::flags::MarkingFlags;
use crate::help::help;
use std::path::PathBuf;
use sweepbox_basics::Result;
use sweepbox_engine::matches::Workers;
use sweepbox_grading::merge;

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
    let settings = args.marking.mark_settings(JOBS, console.words());
    let workers = Workers::of_this_program()?;
    let class = merge(&args.shards, &settings, &workers, &|event| {
        console.show_event(event)
    })?;
    let publishing = args.marking.publish_settings(JOBS, console.words());
    publish_and_summarize(&class, &publishing, &workers, console)
}
