//! `sweepbox grade`.

use crate::cli::flags::{FillFlags, JobFlags, LimitFlags, MarkingFlags};
use crate::cli::{console::Console, exit::Exit, help::help, stdout, strategies};
use crate::course::{BuildSettings, GradeSettings, Graded, MarkedClass, Share, grade};
use crate::errors::{Failure, Result};
use crate::matches::Workers;
use crate::reports::class::{PublishSettings, publish, summary};
use crate::reports::language::say;
use crate::toolchains::CompilerChoice;
use crate::toolchains::confine::WithoutWall;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-submissions"), help = help!("help-grade-submissions"))]
    submissions: PathBuf,
    #[arg(long, help = help!("help-grade-build"))]
    build: bool,
    #[arg(long, requires = "build", help = help!("help-grade-unconfined"))]
    unconfined: bool,
    #[arg(long, requires = "build", value_name = help!("value-which"), help = help!("help-compiler"))]
    compiler: Option<CompilerChoice>,
    #[arg(long, value_name = "K/N", help = help!("help-grade-shard"))]
    #[arg(conflicts_with = "worksheet")]
    shard: Option<Share>,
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
    let settings = GradeSettings {
        submissions: args.submissions,
        fills: args.fills.choice(),
        overrides: args.limits.overrides(),
        rubric: args.limits.rubric,
        building: args.build.then_some(BuildSettings {
            without_wall,
            compiler: args.compiler,
        }),
        share: args.shard,
        marking: args.marking.mark_settings(args.jobs.count(), console.words),
    };
    let workers = strategies::workers()?;
    match grade(&settings, &workers, &|event| console.show_event(event))? {
        Graded::Class(class) => {
            let publishing = args
                .marking
                .publish_settings(settings.marking.jobs, console.words);
            publish_and_summarize(&class, &publishing, &workers, console)
        }
        Graded::Shard {
            share,
            graded,
            class_size,
            runner_failures,
        } => {
            stdout::print(
                say!(
                    console.words,
                    "shard-done",
                    share = share.to_string(),
                    graded,
                    class_size
                ) + "\n",
            )?;
            exit_after(runner_failures)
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
    stdout::print(summary::text(class, console.words))?;
    exit_after(class.runner_failures())
}

fn exit_after(runner_failures: usize) -> Result<Exit> {
    match runner_failures {
        0 => Ok(Exit::Done),
        count => Err(Failure::SubmissionsLeftUnplayed { count }.into()),
    }
}
