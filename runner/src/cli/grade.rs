//! `sweepbox grade`.

use super::batch::{JobArgs, Progress};
use super::fills::{self, FillArgs};
use super::limits::LimitArgs;
use super::publish::{Inputs, PublishArgs};
use super::{Exit, console, strategies};
use crate::basics::{error::BadInput, files, hash::sha256_hex, units::plural};
use crate::grading::shard::{Shard, Share};
use crate::grading::submissions::{Builder, Class, examine_all};
use crate::grading::{Assessment, Batch, FillSet, Folder, Manifest, assess};
use crate::toolchains::confine::Confinement;
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A folder with a .wasm or a subfolder for each student, or a course system's download
    submissions: PathBuf,
    /// Compile C and C++ source where a student handed in no module
    #[arg(long)]
    build: bool,
    /// Compile even where the compiler cannot be confined. A submission can then read your files
    #[arg(long, requires = "build")]
    unconfined: bool,
    /// Grade only share K of N, for `merge` to join; needs --seed or --fills
    #[arg(long, value_name = "K/N", conflicts_with = "worksheet")]
    shard: Option<Share>,
    #[command(flatten)]
    jobs: JobArgs,
    #[command(flatten)]
    publish: PublishArgs,
    #[command(flatten)]
    fills: FillArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    if args.shard.is_some() && args.fills.seed.is_none() && args.fills.fills.is_none() {
        return Err(BadInput::new(
            "--shard needs --seed or --fills, so that all shards play the same fills",
        )
        .hint("give each the same secret seed")
        .into());
    }
    let class = Class::open(&args.submissions, &args.publish.out)?;
    class.warnings.iter().for_each(console::warn);
    let builder = args
        .build
        .then(|| Confinement::new(args.unconfined))
        .transpose()?
        .map(Builder::new);
    if builder
        .as_ref()
        .is_some_and(|builder| !builder.confinement.has_wall())
    {
        console::warn("the compiler is not confined: a submission can read whatever you can");
    }
    let folder = Folder::open(&args.publish.out)?;
    let students: Vec<(&str, &str)> = class
        .students
        .iter()
        .map(|student| (&*student.id, &*student.name))
        .collect();
    let mut inputs = Inputs::read(
        &args.publish,
        args.limits.rubric.as_deref(),
        &[&args.publish.out],
        &students,
        class.layout,
    )?;
    inputs.rubric.conditions = args.limits.over(inputs.rubric.conditions);

    let fills = fills_for(args.fills, &folder, &args.publish.out)?;
    let manifest = Manifest::new(
        &fills,
        inputs.rubric.conditions,
        args.publish.pseudonyms(&folder.previous),
    );
    if let Some(previous) = &folder.previous {
        if previous.conditions != manifest.conditions || previous.engine != manifest.engine {
            console::warn(
                "the limits, symbols or engine differ from the last run's, whose results do not count here",
            );
        } else if previous.fills != manifest.fills {
            console::warn(
                "the fills differ from the last run's, whose manifest is kept under earlier/",
            );
        }
    }
    let store = folder.begin(&manifest, &fills)?;
    inputs.keep_in(&folder)?;

    let shard = args.shard.map(|share| (share, class.fingerprint()));
    let share: Vec<_> = class
        .students
        .iter()
        .filter(|student| args.shard.is_none_or(|share| share.holds(&student.id)))
        .collect();
    let progress = Progress::new("submissions read", share.len());
    let entries = examine_all(&share, args.jobs.count(), |student| {
        student
            .examine(&inputs.adjustments, &folder, builder.as_ref())
            .inspect(|_| progress.advance(1, true))
    })?;
    progress.finish();
    builder.inspect(|builder| {
        console::note(format_args!(
            "submissions compiled now: {}",
            builder.compiled()
        ))
    });
    let progress = Progress::new("matches", 0);
    let batch = Batch {
        runner: &strategies::runner()?,
        fills: &fills.fills,
        conditions: manifest.conditions,
        jobs: args.jobs.count(),
        store: Some(&store),
        diagnose: true,
        progress: &|count, played| progress.advance(count, played),
    };
    let entries = assess(entries, &folder, &batch, |modules| {
        progress.set_total(modules * fills.fills.len())
    })?;
    console::note(format_args!("matches played now: {}", progress.finish()));

    let assessment = Assessment {
        layout: class.layout.into(),
        entries,
    };
    let Some((share, fingerprint)) = shard else {
        args.publish
            .publish(&assessment, &inputs, manifest, &folder, &batch)?;
        return exit_for(&assessment);
    };
    let inputs = sha256_hex(serde_json::to_vec(&inputs.files)?);
    let shard = Shard {
        share,
        class: fingerprint,
        inputs,
        builds: args.build,
        assessment,
    };
    files::write(&folder.path(Shard::FILE), serde_json::to_vec(&shard)?)?;
    let graded = shard.assessment.entries.len();
    console::print(format_args!(
        "Shard {share} is done: {graded} of {}. `sweepbox merge` joins the shards.\n",
        plural(students.len(), "submission")
    ))?;
    exit_for(&shard.assessment)
}

pub fn exit_for(assessment: &Assessment) -> Result<Exit> {
    match assessment
        .entries
        .iter()
        .filter(|assessed| assessed.runner_failed)
        .count()
    {
        0 => Ok(Exit::Done),
        failed => anyhow::bail!(
            "the runner failed on {}, left with no mark; grade again to play only those",
            plural(failed, "submission")
        ),
    }
}

/// What is not asked for stays as it was in the last run.
fn fills_for(mut asked: FillArgs, folder: &Folder, out: &Path) -> Result<FillSet> {
    if let (Some(previous), None) = (&folder.previous, &asked.fills) {
        if previous.seed.is_none() && asked.seed.is_none() && asked.count.is_none() {
            return stored_fills(previous, out);
        }
        asked.seed = asked.seed.or(previous.seed.clone());
        asked.count = asked
            .count
            .or(previous.seed.as_ref().map(|_| previous.fills.len() as u64));
    }
    asked.load()
}

/// The fills of the run that wrote `manifest` into `out`.
pub fn stored_fills(manifest: &Manifest, out: &Path) -> Result<FillSet> {
    let paths: Vec<PathBuf> = (0..manifest.fills.len())
        .map(|index| out.join(manifest.fill_path(index)))
        .collect();
    let fills = match &manifest.seed {
        Some(seed) => FillSet::of_seed(seed.clone(), paths.len() as u64),
        None => FillSet::of_files(
            paths
                .iter()
                .map(|path| fills::read(path))
                .collect::<Result<_>>()?,
            paths,
        ),
    };
    if fills.fills.is_empty() || fills.hashes() != manifest.fills {
        let error = BadInput::new(format!(
            "the fills of {} are not those that its manifest lists",
            out.display()
        ));
        return Err(error
            .hint("grade again, naming the fills with --fills or --seed")
            .into());
    }
    Ok(fills)
}
