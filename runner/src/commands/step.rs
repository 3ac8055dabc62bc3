//! `sweepbox step`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::{CodeFlags, LimitFlags, StartFlags, values};
use crate::games::{Baselines, Choice};
use crate::help::help;
use crate::start::Start;
use crate::{stdout, strategies};
use std::io::Write;
use std::path::PathBuf;
use sweepbox_basics::{Result, paragraph, say};
use sweepbox_engine::faults::Status;
use sweepbox_engine::matches::Supervisor;
use sweepbox_reports::commands::Rerun;
use sweepbox_reports::stepping::{StepsJson, StepsView};
use sweepbox_reports::viewer::{self, Screen, stepper};
use sweepbox_reports::{json, match_text};
use sweepbox_toolchain::{Checks, Options};
use sweepbox_trials::stepping::{StepMistake, Stepped};

#[derive(clap::Args)]
#[command(mut_arg("native", |flag| flag.hide(true)))]
pub struct Args {
    #[arg(value_name = help!("value-strategy"), help = help!("help-step-strategy"))]
    strategy: PathBuf,
    #[command(flatten)]
    start: StartFlags,
    #[arg(long = "move", value_name = "N", help = help!("help-step-move"))]
    #[arg(conflicts_with = "native", value_parser = values::whole_number(1, u32::MAX.into()))]
    number: u64,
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
    args.start.refuse_source()?;
    let strategies = [&*args.strategy];
    let choice = Choice {
        flag: args.game.as_deref(),
        limits: Some(&args.limits),
        strategies: &strategies,
    };
    let chosen = choice.make(
        Baselines::IfAmong(&strategies),
        &args.code.options(),
        console,
    )?;
    chosen.refuse(args.start.board.is_some(), "--board")?;
    let game = chosen.on_a_board().map_err(|_| StepMistake::NoBoard)?;
    let rerun = Rerun {
        // The match to explain is the one that is graded.
        build: Options {
            checks: Checks::Off,
            also_with_checks: true,
            ..args.code.options_under(&args.limits)?
        },
        conditions: args.limits.conditions()?,
        game: chosen.argument(),
    };
    let candidate = strategies::find_own(&args.strategy, &[game], &rerun.build, console)?.candidate;
    let start = Start::choose(&args.start, game, console)?;

    let words = console.words();
    let strategy = &candidate.strategy;
    let workers = strategies::quick_workers()?;
    let mut played = start
        .stage(game)
        .for_strategy(strategy.name.clone(), rerun.conditions);
    played.record = Supervisor::load(&workers, &strategy.code, &[game], rerun.conditions.limits)?
        .play(played.unwatched_job())?;
    if played.record.status() == Status::Rejected {
        match args.json {
            true => stdout::json(&json::of_match(&played, &[], start.seed.as_deref(), None))?,
            false => stdout::print(match_text::summary(&played, None, console.words()))?,
        }
        return Ok(Exit::StrategyFailed);
    }
    let source = candidate.source.as_ref().ok_or(StepMistake::NeedsSource)?;
    let number = args.number as usize;
    console.begin_step(say!(words, "progress-stepping", number));
    let stepped = Stepped::of(source, played, number, &workers);
    console.end_step();
    let stepped = stepped?;

    let view = StepsView::of(&stepped, console.words());
    let instead = view.instead.map(|earlier| {
        let command = rerun.step(&strategy.argument, &start.arguments.join(" "), earlier);
        say!(words, "to-step", command)
    });
    if args.json {
        stdout::json(&StepsJson::of(&stepped, start.seed.as_deref()))?;
    } else if show(&view, instead, console)? == viewer::Exit::Interrupted {
        return Ok(Exit::Interrupted);
    }
    Ok(Exit::failed_if(stepped.checked.fault().is_some()))
}

/// With no terminal, every step is printed. `instead` tells how to step through another move.
fn show(view: &StepsView<'_>, instead: Option<String>, console: &Console) -> Result<viewer::Exit> {
    let words = console.words();
    let screen = (!view.trace.steps.is_empty()).then(Screen::open).flatten();
    let was_painted = screen.is_some();
    if let Some(screen) = screen
        && stepper::show(screen, view, words)? == viewer::Exit::Interrupted
    {
        return Ok(viewer::Exit::Interrupted);
    }
    stdout::write_with(|out| {
        if !was_painted {
            view.write(out, words)?;
        }
        let last_words = view
            .ending
            .iter()
            .chain(&view.notices)
            .cloned()
            .chain(instead);
        write!(out, "{}", paragraph(last_words))
    })?;
    Ok(viewer::Exit::Done)
}
