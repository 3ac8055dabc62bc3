//! `sweepbox check`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::{CodeFlags, LimitFlags};
use crate::games::{self, Baselines, Choice};
use crate::help::help;
use crate::{stdout, strategies};
use std::path::{Path, PathBuf};
use sweepbox_basics::{Result, files, message};
use sweepbox_engine::games::robot::fill_check::{FillCheck, check_fill};
use sweepbox_reports::commands::Rerun;
use sweepbox_reports::{check as report, json};
use sweepbox_toolchain::{Checks, Options};
use sweepbox_trials::check::check;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-strategy"), help = help!("help-check-strategy"))]
    #[arg(required_unless_present = "fill")]
    strategy: Option<PathBuf>,
    #[arg(long, value_name = help!("value-file"), help = help!("help-check-fill"))]
    #[arg(conflicts_with = "strategy")]
    fill: Option<PathBuf>,
    #[arg(long, help = help!("help-json"))]
    json: bool,
    #[arg(long, value_name = help!("value-game"), help = help!("help-own-game"))]
    game: Option<PathBuf>,
    #[command(flatten)]
    code: CodeFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    match (&args.strategy, &args.fill) {
        (Some(strategy), _) => of_strategy(strategy, &args, console),
        (None, Some(fill)) => of_fill(fill, &args, console),
        (None, None) => unreachable!("clap requires one of them"),
    }
}

fn of_strategy(path: &Path, args: &Args, console: &Console) -> Result<Exit> {
    let choice = Choice {
        flag: args.game.as_deref(),
        limits: Some(&args.limits),
        strategies: &[path],
    };
    let chosen = choice.make(Baselines::All, &args.code.options(), console)?;
    let conditions = args.limits.conditions()?;
    let build = Options {
        also_with_checks: true,
        ..args.code.options_under(&args.limits)?
    };
    let mut candidate = strategies::find_own(path, chosen.games(), &build, console)?.candidate;
    if build.checks == Checks::Off {
        candidate.treat_as_handed_in();
    }
    let workers = strategies::quick_workers()?;
    let check = check(&candidate, chosen.games(), conditions, &workers)?;
    let rubric = args.limits.read_rubric()?;
    let is_of_its_game = rubric.is_none_or(|rubric| rubric.game == check.game);
    if !is_of_its_game && check.has_passed() {
        console.warn(message!("warning-rubric-of-other-game"));
    }
    let likely = rubric
        .filter(|_| is_of_its_game)
        .zip(check.mean)
        .and_then(|(rubric, mean)| {
            Some(report::LikelyMark {
                mark: rubric.likely_mark(mean)?,
                lacks_criteria: !rubric.criteria.is_empty(),
            })
        });
    if args.json {
        let mark = likely.map(|likely| likely.mark);
        stdout::json(&json::of_check(&check, conditions.limits, mark))?;
    } else {
        let rerun = Rerun {
            build,
            conditions,
            game: chosen.argument(),
        };
        let text =
            report::of_strategy(&check, &candidate.strategy, likely, &rerun, console.words());
        stdout::print(text)?;
    }
    Ok(Exit::failed_if(!check.has_passed()))
}

fn of_fill(path: &Path, args: &Args, console: &Console) -> Result<Exit> {
    if let Some(game) = &args.game {
        games::built_in(game, "--fill")?;
    }
    let check = check_fill(path)?;
    if args.json {
        stdout::json(&json::of_fill_check(&check))?;
    } else {
        let file = files::name_of(path);
        stdout::print(report::of_fill(&check, &file, console.words()))?;
    }
    Ok(Exit::failed_if(matches!(check, FillCheck::Failed(_))))
}
