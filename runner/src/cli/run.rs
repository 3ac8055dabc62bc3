//! `sweepbox run`.

use super::limits::LimitArgs;
use super::strategies::{self, CodeArgs};
use super::{Exit, console, fills, slips};
use crate::basics::escape::{shell_path, shell_word};
use crate::basics::{error::BadInput, files};
use crate::games::robot::Seed;
use crate::grading::{Finding, par};
use crate::hosts::Status;
use crate::matches::{GameKind, Job, Played, Record, Replay, Supervisor, profile};
use crate::reports::profile::Profile;
use crate::reports::viewer::{self, Screen};
use crate::reports::{match_json::MatchJson, match_text};
use anyhow::Result;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(clap::Args)]
pub struct Args {
    /// A .wasm file, source code, or a built-in: random, eager, backtracking, champion
    strategy: PathBuf,
    /// A fill file [default: the fill of --seed]
    #[arg(conflicts_with_all = ["seed", "nth"])]
    fill: Option<PathBuf>,
    /// Any text; the same seed always gives the same fill [default: a fresh one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// Play fill K of the seed instead of its first
    #[arg(long, value_name = "K", requires = "seed", value_parser = clap::value_parser!(u64).range(1..))]
    nth: Option<u64>,
    /// Print the result as JSON, and nothing else
    #[arg(long, conflicts_with = "frames")]
    json: bool,
    /// Print every position as plain text
    #[arg(long)]
    frames: bool,
    /// Record the match, for `sweepbox replay`
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// List the functions that the fuel went to, instead of painting
    #[arg(long, conflicts_with = "native")]
    profile: bool,
    /// Also give the score as a share of par
    #[arg(long)]
    par: bool,
    /// Moves painted a second, on a terminal
    #[arg(long, value_name = "N", default_value = "50", value_parser = parse_speed)]
    speed: f64,
    #[command(flatten)]
    code: CodeArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn parse_speed(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|speed| (0.1..=1e6).contains(speed))
        .ok_or("expected moves a second, from 0.1 to 1000000")
}

pub fn run(args: Args) -> Result<Exit> {
    args.fill
        .as_deref()
        .map(|fill| slips::expect_data(fill, "a fill", slips::ONE_SOURCE))
        .transpose()?;
    let conditions = args.limits.conditions()?;
    if let Some(out) = &args.replay {
        slips::spare_source(out)?;
        refuse_to_replace_other_files(out)?;
    }
    let strategy = args.code.find(&args.strategy, &[GameKind::Robot])?;
    let (fill, seed, fill_argument) = match &args.fill {
        Some(path) => (
            fills::read(path)?,
            None,
            shell_path(&path.to_string_lossy()),
        ),
        None => {
            let seed = fills::seed_or_fresh(args.seed)?;
            let nth = args
                .nth
                .map(|nth| format!(" --nth {nth}"))
                .unwrap_or_default();
            let argument = format!("--seed {}{nth}", shell_word(&seed));
            (
                Seed::new(&seed).fill(args.nth.unwrap_or(1)),
                Some(seed),
                argument,
            )
        }
    };
    let unplayed = Played {
        name: strategy.name.clone(),
        fill,
        conditions,
        record: Record::default(),
    };
    let speed = (!args.json && !args.frames && !args.profile).then_some(args.speed);
    let player = strategies::load(&strategy, &[GameKind::Robot], conditions.limits)?;
    let mut profiler = player.twin();
    let Some(played) = play(player, unplayed, speed)? else {
        return Ok(Exit::Interrupted);
    };
    if let Some(out) = &args.replay {
        files::refresh(out, Replay::json(&played, strategy.code.bytes()))?;
    }
    let profile = args
        .profile
        .then(|| profile::sample(&mut profiler, &played))
        .transpose()?
        .map(|stacks| Profile::of(&stacks));

    let par = args.par.then(|| u64::from(par::of_fill(&played.fill, 1).0));
    let share_of_par = par.map(|par| par::share(played.outcome().score.into(), par));
    let status = played.record.status();
    if played.record.was_refused_memory_unawares() {
        let Finding { message, hint } = Finding::refused_memory();
        console::warn(format_args!("{message}; {hint}"));
    }
    if args.json {
        console::json(&MatchJson::new(
            &played,
            seed.as_deref(),
            profile,
            share_of_par,
        ))?;
        return Ok(Exit::failed_if(status != Status::Completed));
    }
    if !args.frames {
        let _ = match_text::output(&mut io::BufWriter::new(io::stderr()), &played.record);
    }
    console::results(|out| {
        if args.frames {
            match_text::frames(out, &played)?
        } else {
            match_text::final_board(out, &played)?
        }
        if let Some((par, share)) = par.zip(share_of_par) {
            writeln!(out, "{:.1}% of par, which is {par}", 100.0 * share)?;
        }
        match_text::summary(out, &played)?;
        if !matches!(status, Status::Completed | Status::Rejected) {
            let (name, flags) = (shell_path(&played.name), conditions.flags());
            writeln!(
                out,
                "to see it again: sweepbox run {name} {fill_argument}{}{flags}",
                args.code.flags()
            )?;
        }
        profile.map_or(Ok(()), |profile| write!(out, "\n{profile}"))
    })?;
    Ok(Exit::failed_if(status != Status::Completed))
}

/// `run s.wasm --replay fill.txt` is an easy slip, and a match is long to watch for nothing.
fn refuse_to_replace_other_files(out: &Path) -> Result<()> {
    if out.is_file()
        && files::read_at_most(out, 0)?
            .first()
            .is_some_and(|&first| first != b'{')
    {
        let error = BadInput::new(format!(
            "{} exists and is not a replay, so --replay will not overwrite it",
            out.display()
        ));
        return Err(error
            .hint("give --replay a name of its own, such as match.json")
            .into());
    }
    std::fs::metadata(Path::new(".").join(out.parent().unwrap_or(out)))
        .map(drop)
        .map_err(|error| files::cannot_write(out, error))
}

/// Given a speed and a terminal, paints the match while it is played. `None` if the user interrupts that.
fn play(mut player: Supervisor, mut played: Played, speed: Option<f64>) -> Result<Option<Played>> {
    player.enqueue(Job::robot(&played.fill, played.conditions.symbols));
    let screen = speed
        .filter(|_| player.refusal().is_none())
        .and_then(|speed| Some((Screen::open()?, speed)));
    let Some((screen, moves_per_second)) = screen else {
        played.record = player.next_record(|_| {})?;
        return Ok(Some(played));
    };

    // The match runs at its own pace, so neither painting nor a pause counts against its time limit.
    let shown = Arc::new(Mutex::new(vec![played.clone()]));
    let live = Arc::clone(&shown);
    let playing = thread::spawn(move || {
        player.next_record(|record| {
            live.lock().expect("no holder panics")[0]
                .record
                .clone_from(record)
        })
    });
    let failed = || {
        playing.is_finished()
            && shown
                .try_lock()
                .is_ok_and(|shown| shown[0].record.ending.is_none())
    };
    let options = viewer::Options {
        moves_per_second,
        leave_at_end: true,
    };
    if viewer::show(screen, &shown, &options, failed)? == viewer::Exit::Interrupted {
        return Ok(None);
    }
    if !playing.is_finished() {
        console::note("finishing the match; Ctrl-C stops it");
    }
    played.record = playing.join().expect("playing does not panic")?;
    Ok(Some(played))
}
