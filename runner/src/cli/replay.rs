//! `sweepbox replay`.

use super::limits::LimitArgs;
use super::strategies::{self, CodeArgs};
use super::{Exit, console, run::parse_speed, slips};
use crate::basics::{error::BadInput, escape, files, hash::sha256_hex, units::plural};
use crate::hosts::wasm::ENGINE;
use crate::matches::{GameKind, Job, Played, Replay};
use crate::reports::viewer::{self, Screen};
use crate::reports::{animation, match_text, replay_page, verification};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

#[derive(clap::Args)]
pub struct Args {
    /// What `run --replay` recorded
    file: PathBuf,
    /// A second match on the same fill, to show beside it
    #[arg(value_name = "FILE")]
    second: Option<PathBuf>,
    /// Print every position as plain text
    #[arg(long)]
    frames: bool,
    /// Write a page that plays it in a browser, offline
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Write an animated picture, for a slide or a README
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Play the match again with this strategy, and name the first move that differs
    #[arg(long, value_name = "STRATEGY", conflicts_with_all = ["second", "frames", "html", "svg"])]
    verify: Option<PathBuf>,
    /// Moves painted a second, on a terminal
    #[arg(long, value_name = "N", default_value = "20", value_parser = parse_speed)]
    speed: f64,
    #[command(flatten)]
    code: CodeArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let first = Replay::read(&args.file)?;
    if let Some(strategy) = &args.verify {
        return verify(&first, strategy, &args);
    }
    let mut matches = vec![first.played];
    if let Some(path) = &args.second {
        matches.push(Replay::read(path)?.played);
        let [a, b] = [0, 1].map(|index| &matches[index].fill.drops);
        if let Some(drop) = (0..a.len().max(b.len())).find(|&drop| a.get(drop) != b.get(drop)) {
            let message = format!(
                "{} and {} were played on different fills, which part at drop {}",
                args.file.display(),
                path.display(),
                drop + 1
            );
            return Err(BadInput::new(message)
                .hint("record both with the same --seed, or the same fill file")
                .into());
        }
    }

    let inputs = || {
        [Some(&*args.file), args.second.as_deref()]
            .into_iter()
            .flatten()
    };
    for (out, contents) in [
        (&args.html, replay_page::html as fn(&_) -> _),
        (&args.svg, |matches| Ok(animation::svg(matches)?)),
    ] {
        if let Some(out) = out {
            slips::spare_source(out)?;
            files::refuse_to_replace(out, inputs())?;
            files::write(out, contents(&matches[..])?)?;
            console::note(format_args!(
                "wrote {}",
                escape::line(&out.to_string_lossy())
            ));
        }
    }
    if !args.frames && (args.html.is_some() || args.svg.is_some()) {
        return Ok(Exit::Done);
    }
    if let Some(screen) = (!args.frames).then(Screen::open).flatten() {
        let options = viewer::Options {
            moves_per_second: args.speed,
            leave_at_end: false,
        };
        if viewer::show(screen, &Mutex::new(matches.clone()), &options, || false)?
            == viewer::Exit::Interrupted
        {
            return Ok(Exit::Interrupted);
        }
    }
    console::results(|out| {
        match (&matches[..], args.frames) {
            ([left, right], true) => match_text::side_by_side(out, [left, right], 0),
            ([left, right], false) => {
                match_text::side_by_side(out, [left, right], left.moves().max(right.moves()))
            }
            (_, true) => match_text::frames(out, &matches[0]),
            (_, false) => match_text::final_board(out, &matches[0]),
        }?;
        matches
            .iter()
            .try_for_each(|played| match_text::summary(out, played))
    })?;
    Ok(Exit::Done)
}

fn verify(replay: &Replay, strategy: &Path, args: &Args) -> Result<Exit> {
    let recorded = &replay.played;
    let conditions = args.limits.conditions_or(recorded.conditions)?;
    let strategy = args.code.find(strategy, &[GameKind::Robot])?;
    let record = strategies::load(&strategy, &[GameKind::Robot], conditions.limits)?
        .play(Job::robot(&recorded.fill, conditions.symbols))?;
    let fresh = Played {
        name: strategy.name,
        fill: recorded.fill.clone(),
        conditions,
        record,
    };

    let same_module = replay.module_sha256.is_some()
        && strategy.code.bytes().map(sha256_hex) == replay.module_sha256;
    if !same_module {
        console::note("note: this is not the module that was recorded, so fuel is not compared");
    } else if replay.engine != ENGINE {
        console::note(format_args!(
            "note: the replay is of {}, so fuel is not compared",
            replay.engine
        ));
    }
    let difference =
        verification::difference(recorded, &fresh, same_module && replay.engine == ENGINE);
    let agreement = || {
        format!(
            "Verified: the same {}, and {} points.\n",
            plural(fresh.moves(), "move"),
            fresh.outcome().score
        )
    };
    console::print(difference.clone().unwrap_or_else(agreement))?;
    Ok(Exit::failed_if(difference.is_some()))
}
