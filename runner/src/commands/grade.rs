//! `sweepbox grade`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::{FillFlags, JobFlags, LimitFlags, MarkingFlags, values};
use crate::games::{self, Baselines};
use crate::help::help;
use crate::stdout;
use std::path::PathBuf;
use sweepbox_basics::{Error, Result, message};
use sweepbox_engine::matches::Workers;
use sweepbox_grading::{
    BuildSettings, Building, Class, GradeSettings, Graded, MarkedClass, Share, Unplayed, grade,
};
use sweepbox_reports::class::{PublishSettings, publish, summary};
use sweepbox_toolchain::confine::WithoutWall;
use sweepbox_toolchain::{CompilerChoice, Options, Trust};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-submissions"), help = help!("help-grade-submissions"))]
    submissions: PathBuf,
    #[arg(long, value_name = help!("value-yes-or-no"), help = help!("help-grade-build"))]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "yes", value_parser = values::yes_or_no)]
    build: Option<bool>,
    #[arg(long, requires = "build", help = help!("help-grade-unconfined"))]
    unconfined: bool,
    #[arg(long, requires = "build", value_name = help!("value-which"), help = help!("help-compiler"))]
    compiler: Option<CompilerChoice>,
    #[arg(long, value_name = "K/N", help = help!("help-grade-shard"))]
    #[arg(conflicts_with = "worksheet")]
    shard: Option<Share>,
    #[arg(long, value_name = help!("value-game"), help = help!("help-own-game"))]
    game: Option<PathBuf>,
    #[command(flatten)]
    jobs: JobFlags,
    #[command(flatten)]
    marking: MarkingFlags,
    #[command(flatten)]
    fills: FillFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let without_wall = if args.unconfined {
        WithoutWall::BuildAnyway
    } else {
        WithoutWall::Refuse
    };
    let options = Options {
        compiler: args.compiler.unwrap_or_default(),
        trust: Trust::unconfined_if(args.unconfined),
        ..Options::default()
    };
    let open = |path: &PathBuf| games::open(path, Baselines::All, &options, console);
    let settings = GradeSettings {
        game: args.game.as_ref().map(open).transpose()?,
        fills: args.fills.choice(),
        overrides: args.limits.overrides(),
        rubric: args.limits.rubric,
        building: match args.build {
            Some(true) => Building::Yes(BuildSettings {
                without_wall,
                compiler: args.compiler,
            }),
            Some(false) => Building::No,
            None => Building::AsBefore,
        },
        share: args.shard,
        marking: args
            .marking
            .mark_settings(args.jobs.count(), console.words()),
    };
    let workers = Workers::of_this_program()?;
    let on_event = |event| console.show_event(event);
    let class = Class::open(
        &args.submissions,
        &settings.marking.out,
        &workers,
        &on_event,
    )?;
    match grade(class, &settings, &workers, &on_event)? {
        Graded::Class(class) => {
            let publishing = args
                .marking
                .publish_settings(settings.marking.jobs, console.words());
            publish_and_summarize(&class, &publishing, &workers, console)
        }
        Graded::Shard {
            share,
            graded,
            class_size,
            unplayed,
        } => {
            let share = share.to_string();
            console.print(message!("shard-done", share, graded, class_size))?;
            exit_after(unplayed)
        }
    }
}

pub fn publish_and_summarize(
    class: &MarkedClass,
    settings: &PublishSettings<'_>,
    workers: &Workers,
    console: &Console,
) -> Result<Exit> {
    publish(class, settings, &workers.cancel)?;
    stdout::print(summary::text(class, console.words()))?;
    exit_after(class.unplayed())?;
    // The rest of the class has its marks, and a script must still learn of a bad input file.
    match &class.slip {
        Some(error) => Err(error.clone().into()),
        None => Ok(Exit::Done),
    }
}

fn exit_after(unplayed: Unplayed) -> Result<Exit> {
    match (unplayed.by_the_referee, unplayed.by_the_machine) {
        (Some(failure), _) => Err(failure.into()),
        (None, 0) => Ok(Exit::Done),
        (None, count) => Err(Error::machine(message!("machine-left-unplayed", count))),
    }
}
