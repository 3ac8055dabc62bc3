//! `sweepbox replay`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::{CodeFlags, LimitFlags, values};
use crate::games::{self, Baselines};
use crate::help::help;
use crate::{misplaced, stdout, strategies};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use sweepbox_basics::{Result, Words, escape, files, message};
use sweepbox_engine::games::{Played, Replay, ReplayMistake, Stage, timelines};
use sweepbox_engine::matches::Workers;
use sweepbox_reports::viewer::{self, Screen};
use sweepbox_reports::{animation, match_text, replay_page, verification};
use sweepbox_trials::verify::verify;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-file"), help = help!("help-replay-file"))]
    file: PathBuf,
    #[arg(value_name = help!("value-file"), help = help!("help-replay-second"))]
    second: Option<PathBuf>,
    #[arg(long, help = help!("help-frames"))]
    frames: bool,
    #[arg(long, value_name = help!("value-file"), help = help!("help-replay-html"))]
    html: Option<PathBuf>,
    #[arg(long, value_name = help!("value-file"), help = help!("help-replay-svg"))]
    svg: Option<PathBuf>,
    #[arg(long, value_name = help!("value-strategy"), help = help!("help-replay-verify"))]
    #[arg(conflicts_with_all = ["second", "frames", "html", "svg"])]
    verify: Option<PathBuf>,
    #[arg(long, value_name = "N", help = help!("help-replay-speed"))]
    #[arg(default_value = "20", value_parser = values::speed)]
    speed: f64,
    #[arg(long, requires = "verify", value_name = help!("value-game"), help = help!("help-replay-game"))]
    game: Option<PathBuf>,
    #[command(flatten)]
    code: CodeFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let first = Replay::read(&args.file)?;
    console.speak_of(first.played.stage.game());
    let words = console.words();
    if let Some(strategy) = &args.verify {
        return verify_against(&first, strategy, &args, console);
    }
    let mut matches = vec![first.played];
    if let Some(path) = &args.second {
        let second = Replay::read(path)?.played;
        let names = [&args.file, path].map(|path| files::name_of(path));
        refuse_unless_alike(&matches[0], &second, names)?;
        matches.push(second);
    }

    if let Some(out) = &args.html {
        let page = replay_page::html(&timelines(&matches, words), words)?;
        export(out, &page, &args, console)?;
    }
    if let Some(out) = &args.svg {
        export(out, &animation::svg(&matches, words)?, &args, console)?;
    }
    if args.frames {
        print(&matches, &args, words)?;
    } else if args.html.is_none() && args.svg.is_none() {
        if watch(&matches, args.speed, words)? == viewer::Exit::Interrupted {
            return Ok(Exit::Interrupted);
        }
        print(&matches, &args, words)?;
    }
    Ok(Exit::Done)
}

/// Only the same match can be shown side by side.
fn refuse_unless_alike(one: &Played, other: &Played, [first, second]: [String; 2]) -> Result<()> {
    let mistake = match (&one.stage, &other.stage) {
        (
            Stage::Robot { start, fill },
            Stage::Robot {
                start: other_start,
                fill: other_fill,
            },
        ) => match fill.first_other_drop(other_fill) {
            Some(index) => ReplayMistake::DifferentFills {
                first,
                second,
                drop: index + 1,
            },
            None if start != other_start => ReplayMistake::DifferentStarts { first, second },
            None => return Ok(()),
        },
        (Stage::Custom(one), Stage::Custom(other)) if one.key == other.key => return Ok(()),
        _ => ReplayMistake::DifferentMatches { first, second },
    };
    Err(mistake.into())
}

fn export(out: &Path, contents: &str, args: &Args, console: &Console) -> Result<()> {
    let inputs: Vec<PathBuf> = [args.file.clone()]
        .into_iter()
        .chain(args.second.clone())
        .collect();
    misplaced::refuse_source_as_output(out)?;
    files::refuse_to_replace(out, &inputs)?;
    files::write(out, contents)?;
    console.tell(message!("wrote", file = escape::line(&files::name_of(out))));
    Ok(())
}

/// Does nothing without a terminal.
fn watch(matches: &[Played], moves_per_second: f64, words: &Words) -> Result<viewer::Exit> {
    let Some(screen) = Screen::open() else {
        return Ok(viewer::Exit::Done);
    };
    let options = viewer::Options {
        moves_per_second,
        leave_at_end: false,
        warnings: &[],
    };
    viewer::show(
        screen,
        &Mutex::new(matches.to_vec()),
        &options,
        words,
        || false,
    )
}

/// Every board with `--frames`, or else the last, and then each match's result.
fn print(matches: &[Played], args: &Args, words: &Words) -> Result<()> {
    let summary = |played| match_text::summary(played, None, words);
    let summaries = Vec::from_iter(matches.iter().map(summary));
    stdout::write_with(|out| {
        if args.frames {
            match_text::all_boards(out, matches, words)?;
        } else {
            match_text::last_boards(out, matches, words)?;
        }
        write!(out, "{}", summaries.join("\n"))
    })
}

fn verify_against(
    replay: &Replay,
    strategy: &Path,
    args: &Args,
    console: &Console,
) -> Result<Exit> {
    let game = replay.played.stage.game();
    let file = files::name_of(&args.file);
    if let Some(path) = &args.game {
        let wanted = games::open(path, Baselines::IfAmong(&[]), &args.code.options(), console)?;
        if wanted.public_matches().key(0) != game.public_matches().key(0) {
            return Err(ReplayMistake::OfAnotherGame {
                file,
                game: files::name_of(path),
            }
            .into());
        }
    }
    if let Stage::Custom(own) = &replay.played.stage
        && !own.can_repeat(&replay.played.record)
    {
        return Err(ReplayMistake::CannotRepeat { file }.into());
    }
    let conditions = args.limits.conditions_or(replay.played.conditions)?;
    let strategy = strategies::find(
        strategy,
        &[game],
        &args.code.options_under(&args.limits)?,
        console,
    )?;
    let verified = verify(replay, &strategy, conditions, &Workers::of_this_program()?)?;
    if let Some(note) = verification::note(&verified, replay, console.words()) {
        console.note(note);
    }
    stdout::print(verification::text(&verified, replay, console.words()))?;
    Ok(Exit::failed_if(verified.difference.is_some()))
}
