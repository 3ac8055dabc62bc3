//! `sweepbox run`.

use crate::basics::{escape::shell_path, files, threads::lock};
use crate::cli::flags::{CodeFlags, LimitFlags, values};
use crate::cli::{console::Console, exit::Exit, help::help, misplaced, stdout, strategies};
use crate::errors::{Result, UsageMistake};
use crate::faults::Status;
use crate::games::robot::{Fill, Seed};
use crate::matches::{GameKind, Job, Played, Record, Supervisor};
use crate::reports::commands::{Rerun, fill_of_seed};
use crate::reports::language::{Explain, Words, say};
use crate::reports::viewer::{self, Screen};
use crate::reports::{self, json, match_text};
use crate::trials::fill_set::{read_fill, seed_or_fresh};
use crate::trials::par::{self, Par};
use crate::trials::{Finding, profile::profile};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-strategy"), help = help!("help-run-strategy"))]
    strategy: PathBuf,
    #[arg(value_name = help!("value-fill"), help = help!("help-run-fill"))]
    #[arg(conflicts_with_all = ["seed", "nth"])]
    fill: Option<PathBuf>,
    #[arg(long, value_name = help!("value-text"), help = help!("help-seed"))]
    #[arg(allow_hyphen_values = true)]
    seed: Option<String>,
    #[arg(long, value_name = "K", help = help!("help-run-nth"))]
    #[arg(requires = "seed", value_parser = values::whole_number(1, u64::MAX))]
    nth: Option<u64>,
    #[arg(long, conflicts_with = "frames", help = help!("help-json"))]
    json: bool,
    #[arg(long, help = help!("help-frames"))]
    frames: bool,
    #[arg(long, value_name = help!("value-file"), help = help!("help-run-replay"))]
    replay: Option<PathBuf>,
    #[arg(long, conflicts_with = "native", help = help!("help-run-profile"))]
    profile: bool,
    #[arg(long, help = help!("help-with-par"))]
    par: bool,
    #[arg(long, value_name = "N", help = help!("help-run-speed"))]
    #[arg(default_value = "50", value_parser = values::speed)]
    speed: f64,
    #[command(flatten)]
    code: CodeFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

struct ChosenFill {
    fill: Fill,
    seed: Option<String>,
    /// What names it in a command.
    arguments: String,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let words = console.words;
    if let Some(fill) = &args.fill {
        misplaced::refuse_source(fill, |file| UsageMistake::SourceAsFill { file })?;
    }
    let conditions = args.limits.conditions()?;
    if let Some(out) = &args.replay {
        misplaced::check_replay_output(out)?;
    }
    let build = args.code.options_under(&args.limits)?;
    let strategy = strategies::find(&args.strategy, &[GameKind::Robot], build, console)?;
    let ChosenFill {
        fill,
        seed,
        arguments: fill_arguments,
    } = choose_fill(&args, console)?;

    let supervisor = Supervisor::load(
        &strategies::workers()?,
        &strategy.code,
        &[GameKind::Robot],
        conditions.limits,
    )?;
    let mut profiler = supervisor.fork();
    let mut played = Played {
        name: strategy.name.clone(),
        fill,
        conditions,
        record: Record::default(),
    };
    let Some(record) = play(supervisor, &played, &args, console)? else {
        return Ok(Exit::Interrupted);
    };
    played.record = record;

    if let Some(out) = &args.replay {
        files::refresh(out, json::of_replay(&played, &strategy))?;
    }
    let profile = args
        .profile
        .then(|| profile(&mut profiler, &played))
        .transpose()?;
    let par = args
        .par
        .then(|| Par(par::of_fill(&played.fill, 1).score.into()));
    if played.record.played_on_without_memory() {
        console.note(Finding::RefusedMemory.explain(words).as_warning(words));
    }

    let status = played.record.status();
    if args.json {
        stdout::json(&json::of_match(
            &played,
            seed.as_deref(),
            profile.as_ref(),
            par,
        ))?;
    } else {
        let mut ending = match_text::summary(&played, par, words);
        if !matches!(status, Status::Completed | Status::Rejected) {
            let command = Rerun { build, conditions }.run(&strategy.argument, &fill_arguments);
            ending += &(say!(words, "to-see-again", command) + "\n");
        }
        if let Some(profile) = &profile {
            ending += &format!("\n{}", reports::profile::text(profile, words));
        }
        print_match(&played, &ending, &args, words)?;
    }
    Ok(Exit::failed_if(status != Status::Completed))
}

fn choose_fill(args: &Args, console: &Console) -> Result<ChosenFill> {
    let note = |note| console.show_fill_note(note);
    if let Some(path) = &args.fill {
        return Ok(ChosenFill {
            fill: read_fill(path, &note)?,
            seed: None,
            arguments: shell_path(&files::name_of(path)),
        });
    }
    let seed = seed_or_fresh(args.seed.clone(), &note)?;
    Ok(ChosenFill {
        fill: Seed::new(&seed).fill(args.nth.unwrap_or(1)),
        arguments: fill_of_seed(&seed, args.nth),
        seed: Some(seed),
    })
}

/// The last board or all of them, and then `ending`.
fn print_match(played: &Played, ending: &str, args: &Args, words: &Words) -> Result<()> {
    if !args.frames {
        let _ = match_text::output(&mut BufWriter::new(io::stderr()), &played.record, words);
    }
    stdout::write_with(|out| {
        if args.frames {
            match_text::frames(out, played, words)?;
        } else {
            match_text::final_board(out, played)?;
        }
        write!(out, "{ending}")
    })
}

/// Plays the match of `unplayed`, and on a terminal paints it meanwhile. `None`
/// if the user interrupts that.
fn play(
    mut supervisor: Supervisor,
    unplayed: &Played,
    args: &Args,
    console: &Console,
) -> Result<Option<Record>> {
    supervisor.enqueue(Job::robot(&unplayed.fill, unplayed.conditions.symbols));
    let is_painted = !args.json && !args.frames && !args.profile && supervisor.refusal().is_none();
    let Some(screen) = is_painted.then(Screen::open).flatten() else {
        return supervisor.next_record(|_| {}).map(Some);
    };

    // The match runs at its own pace, so neither painting nor a pause counts against its time limit.
    let shown = Arc::new(Mutex::new(vec![unplayed.clone()]));
    let live = Arc::clone(&shown);
    let playing = thread::spawn(move || {
        supervisor.next_record(|record| lock(&live)[0].record.clone_from(record))
    });
    let has_failed = || playing.is_finished() && lock(&shown)[0].record.ending.is_none();
    let options = viewer::Options {
        moves_per_second: args.speed,
        leave_at_end: true,
    };
    if viewer::show(screen, &shown, &options, console.words, has_failed)?
        == viewer::Exit::Interrupted
    {
        return Ok(None);
    }
    if !playing.is_finished() {
        console.note(say!(console.words, "finishing-match"));
    }
    playing.join().expect("playing does not panic").map(Some)
}
