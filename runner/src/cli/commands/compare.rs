//! `sweepbox compare`.

use crate::cli::flags::{CodeFlags, FillFlags, JobFlags, LimitFlags};
use crate::cli::{console::Console, exit::Exit, help::help, stdout, strategies};
use crate::errors::Result;
use crate::matches::{GameKind, Workers};
use crate::reports::commands::Rerun;
use crate::reports::comparison::ComparisonReport;
use crate::reports::json;
use crate::trials::compare::compare;
use crate::trials::fill_set::FillSet;
use crate::trials::{Batch, par};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-strategy"), help = help!("help-compare-strategies"))]
    #[arg(required = true)]
    strategies: Vec<PathBuf>,
    #[arg(long, help = help!("help-json"))]
    json: bool,
    #[arg(long, help = help!("help-with-par"))]
    par: bool,
    #[command(flatten)]
    jobs: JobFlags,
    #[command(flatten)]
    code: CodeFlags,
    #[command(flatten)]
    fills: FillFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let conditions = args.limits.conditions()?;
    let build = args.code.options_under(&args.limits)?;
    let find = |path: &PathBuf| strategies::find(path, &[GameKind::Robot], &build, console);
    let strategies = args
        .strategies
        .iter()
        .map(find)
        .collect::<Result<Vec<_>>>()?;
    let fills = FillSet::load(&args.fills.choice(), &|note| console.show_fill_note(note))?;

    // `--jobs` says how many cores it may take.
    let workers = Workers {
        compile_threads: 1,
        ..strategies::quick_workers()?
    };
    let jobs = args.jobs.count();
    let on_progress = &|progress| console.show_progress(progress);
    let contenders = compare(
        &strategies,
        &Batch {
            on_progress,
            ..Batch::new(&workers, &fills, conditions, jobs)
        },
    )?;
    let find_par = || par::total(&fills.fills, jobs, None, &workers.cancel, on_progress);
    let par = args.par.then(find_par).transpose()?;

    if args.json {
        stdout::json(&json::of_comparison(
            &strategies,
            &contenders,
            fills.seed(),
            par,
        ))?;
    } else {
        let report = ComparisonReport {
            strategies: &strategies,
            contenders: &contenders,
            fills: &fills,
            par,
            rerun: Rerun { build, conditions },
            words: console.words,
        };
        stdout::print(report.text())?;
    }
    Ok(Exit::Done)
}
