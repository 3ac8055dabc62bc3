//! `sweepbox leap`.

use super::limits::LimitArgs;
use super::strategies::{self, CodeArgs};
use super::{Exit, console, slips};
use crate::basics::escape::{self, shell_path};
use crate::basics::{error::BadInput, files, text, units::plural};
use crate::games::leap::{End, MAX_LEAP_BYTES, Puzzles, Walk, parse_answers, parse_puzzles};
use crate::grading::leap::{mistakes, play_all};
use crate::matches::GameKind;
use crate::reports::{fault::FaultReport, leap as report, match_text};
use anyhow::{Context, Result};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

/// Games in trouble that are reported in full. The rest are counted.
const REPORTS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// The games, or - for standard input
    #[arg(default_value = "data.txt")]
    file: PathBuf,
    /// A file, or a built-in: eager, backtracking
    #[arg(long, value_name = "S", default_value = "backtracking")]
    strategy: PathBuf,
    /// Draw the vector after each step
    #[arg(long)]
    trace: bool,
    /// Compare the strategy's answers with the truth
    #[arg(long)]
    check: bool,
    /// Check the YES/NO output of any program instead; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["strategy", "trace"])]
    answers: Option<PathBuf>,
    #[command(flatten)]
    code: CodeArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    if args.file.as_os_str() == "-" && args.answers.as_ref() == Some(&args.file) {
        return Err(
            BadInput::new("the games and the answers cannot both be on standard input")
                .hint("put one in a file")
                .into(),
        );
    } else if args.file.as_os_str() == "data.txt" && !args.file.exists() {
        return Err(BadInput::new("there is no data.txt in this folder")
            .hint("name the file of games, or give - for standard input")
            .into());
    }
    slips::expect_data(
        &args.file,
        "a file of games",
        "give a strategy with --strategy",
    )?;
    let (puzzles, warning) =
        read(&args.file).and_then(|(text, name)| parse_puzzles(&text, &name))?;
    warning.into_iter().for_each(console::warn);

    let (answers, in_trouble) = match &args.answers {
        Some(path) => {
            let (answers, warning) =
                read(path).and_then(|(text, name)| parse_answers(&text, &name, puzzles.count()))?;
            warning.into_iter().for_each(console::warn);
            (answers, false)
        }
        None => match play(&args, &puzzles)? {
            Some(played) => played,
            None => return Ok(Exit::StrategyFailed),
        },
    };
    if !args.check && args.answers.is_none() {
        return Ok(Exit::failed_if(in_trouble));
    }
    let mistakes = mistakes(&puzzles, &answers);
    console::results(|out| report::verdict(out, &puzzles, &mistakes))?;
    Ok(Exit::failed_if(in_trouble || mistakes.count > 0))
}

/// The text, and what to call it in messages.
fn read(path: &Path) -> Result<(String, String), BadInput> {
    const KIND: &str = "the leap game";
    if path.as_os_str() != "-" {
        return Ok((
            text::read(path, MAX_LEAP_BYTES, KIND)?,
            path.display().to_string(),
        ));
    }
    let (name, mut bytes) = ("standard input", Vec::new());
    io::stdin()
        .take(MAX_LEAP_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| files::cannot_read(name.as_ref(), &error))?;
    Ok((
        text::decode(&files::within(bytes, MAX_LEAP_BYTES, name, KIND)?, name)?,
        name.into(),
    ))
}

/// Prints the answers as they come, and says whether any game was in trouble. `None` if none could start.
fn play(args: &Args, puzzles: &Puzzles) -> Result<Option<(Vec<bool>, bool)>> {
    let conditions = args.limits.conditions()?;
    let strategy = args.code.find(&args.strategy, &[GameKind::Leap])?;
    let mut player = strategies::load(&strategy, &[GameKind::Leap], conditions.limits)?;
    if let Some(fault) = player.refusal() {
        let refusal = FaultReport {
            fault,
            at_move: 0,
            with_output: true,
        }
        .to_string();
        console::note(format_args!(
            "{}: {}",
            escape::line(&strategy.name),
            refusal.trim_end()
        ));
        return Ok(None);
    }

    let mut out = console::Results::open();
    let (mut answers, mut troubles) = (Vec::new(), 0);
    let played = play_all(&mut player, puzzles, |index, record| {
        let walk = Walk::after(puzzles.get(index), &record.answers);
        answers.push(walk.end == Some(End::Won));
        if args.trace && !out.get_ref().is_closed() {
            report::trace(&mut out, index, walk.puzzle, record)?;
        } else if !args.trace && !record.output.is_empty() {
            out.flush()?;
            let _ = match_text::output(&mut BufWriter::new(io::stderr()), record);
        }
        if let Some(trouble) = report::trouble(index, &walk, record) {
            troubles += 1;
            if troubles <= REPORTS {
                out.flush()?;
                console::note(trouble);
            }
        }
        writeln!(out, "{}", report::answer(answers[index])).context("cannot write the result")
    })?;
    answers.resize(puzzles.count(), false);
    answers[played..]
        .iter()
        .try_for_each(|&won| writeln!(out, "{}", report::answer(won)))?;
    out.flush().context("cannot write the result")?;

    if troubles > REPORTS {
        console::note(format_args!(
            "{} went wrong in all",
            plural(troubles, "game")
        ));
    }
    if played < puzzles.count() {
        console::note(format_args!(
            "after three timeouts, the last {} got NO unplayed",
            plural(puzzles.count() - played, "game")
        ));
    }
    if troubles > 0 && !args.trace {
        let file = if args.file.as_os_str() == "-" {
            "-".into()
        } else {
            shell_path(&args.file.to_string_lossy())
        };
        let flags = args.code.flags() + &conditions.flags();
        console::note(format_args!(
            "to see every step: sweepbox leap {file} --strategy {}{flags} --trace",
            shell_path(&strategy.name)
        ));
    }
    Ok(Some((answers, troubles > 0)))
}
