//! `sweepbox compare`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::{CodeFlags, FillFlags, JobFlags, LimitFlags};
use crate::games::{Baselines, Choice};
use crate::help::help;
use crate::{stdout, strategies};
use std::path::PathBuf;
use sweepbox_basics::Result;

use sweepbox_engine::matches::Workers;
use sweepbox_reports::commands::Rerun;
use sweepbox_reports::comparison::ComparisonReport;
use sweepbox_reports::json;
use sweepbox_trials::compare::compare;
use sweepbox_trials::{Batch, par};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-strategy"), help = help!("help-compare-strategies"))]
    #[arg(required = true)]
    strategies: Vec<PathBuf>,
    #[arg(long, help = help!("help-json"))]
    json: bool,
    #[arg(long, help = help!("help-with-par"))]
    par: bool,
    #[arg(long, value_name = help!("value-game"), help = help!("help-own-game"))]
    game: Option<PathBuf>,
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
    let paths = Vec::from_iter(args.strategies.iter().map(PathBuf::as_path));
    let choice = Choice {
        flag: args.game.as_deref(),
        limits: Some(&args.limits),
        strategies: &paths,
    };
    let chosen = choice.make(Baselines::IfAmong(&paths), &args.code.options(), console)?;
    let game = chosen.on_a_board()?;
    chosen.refuse(args.par, "--par")?;
    let conditions = args.limits.conditions()?;
    let build = args.code.options_under(&args.limits)?;
    let find = |path: &PathBuf| strategies::find(path, &[game], &build, console);
    let strategies = args
        .strategies
        .iter()
        .map(find)
        .collect::<Result<Vec<_>>>()?;
    let fills = args
        .fills
        .choice()
        .load(game, &|note| console.show_fill_note(note))?;
    let fills = &*fills;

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
            ..Batch::new(&workers, fills, conditions, jobs)
        },
    )?;
    let find_par = || par::total(fills, jobs, None, &workers.cancel, on_progress);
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
            fills,
            par,
            rerun: Rerun {
                build,
                conditions,
                game: chosen.argument(),
            },
            words: console.words(),
        };
        stdout::print(report.text())?;
    }
    Ok(Exit::Done)
}
