//! `sweepbox compare`.

use super::batch::{JobArgs, Progress, par_total};
use super::fills::FillArgs;
use super::limits::LimitArgs;
use super::strategies::{self, CodeArgs};
use super::{Exit, console};
use crate::grading::Batch;
use crate::matches::GameKind;
use crate::reports::comparison::Comparison;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Files or built-in names; each is measured against the first
    #[arg(required = true, value_name = "STRATEGY")]
    strategies: Vec<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Also give scores as a share of par, which takes about a second a fill
    #[arg(long)]
    par: bool,
    #[command(flatten)]
    jobs: JobArgs,
    #[command(flatten)]
    code: CodeArgs,
    #[command(flatten)]
    fills: FillArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let conditions = args.limits.conditions()?;
    let strategies = args
        .strategies
        .iter()
        .map(|argument| args.code.find(argument, &[GameKind::Robot]))
        .collect::<Result<Vec<_>>>()?;
    let fills = args.fills.load()?;

    let progress = Progress::new("matches", strategies.len() * fills.fills.len());
    let batch = Batch {
        runner: &strategies::runner()?,
        fills: &fills.fills,
        conditions,
        jobs: args.jobs.count(),
        store: None,
        diagnose: false,
        progress: &|count, played| progress.advance(count, played),
    };
    let tallies = batch.play(strategies.len(), |index| Ok(strategies[index].code.clone()))?;
    progress.finish();

    let strategies = strategies
        .iter()
        .zip(tallies)
        .map(|(strategy, tally)| Ok((&*strategy.name, tally?)))
        .collect::<Result<_>>()?;
    let comparison = Comparison {
        par: args.par.then(|| par_total(&batch, None)).transpose()?,
        strategies,
        fills: &fills,
        flags: args.code.flags() + &conditions.flags(),
    };
    if args.json {
        console::json(&comparison.json())
    } else {
        console::print(comparison)
    }?;
    Ok(Exit::Done)
}
