//! `run --watch`: plays again on each save, on the same fill.

use super::round::Session;
use super::start::{Start, read_board};
use crate::basics::saves::Saves;
use crate::cli::{exit::Exit, stdout};
use crate::errors::{Error, Result, UsageMistake};
use crate::faults::Status;
use crate::reports::language::say;
use crate::reports::wording::mistake_report;
use crate::toolchains::{SourceLanguage, c::Sources};
use std::path::Path;

/// Ends only with an error, or with Ctrl-C.
pub fn play_on_each_save(session: &Session<'_>) -> Result<Exit> {
    let Session { args, console, .. } = *session;
    if !args.strategy.exists() {
        // A name that is no built-in's gets its usual error.
        session.find_players()?;
        return Err(UsageMistake::NothingToWatch.into());
    }
    let mut start = Start::choose(args, console)?;
    let mut saves = Saves::new(is_source);
    for path in [&args.strategy]
        .into_iter()
        .chain(&args.vs)
        .chain(&args.board)
    {
        saves.watch(path);
    }
    let mut scores = Vec::new();
    loop {
        match play_once(session, &mut start, &mut saves) {
            Ok(Some(score)) if !args.json => {
                scores.push(score);
                stdout::print(change(&scores, session))?;
            }
            Ok(_) => {}
            Err(Error::BadInput(mistake)) => console.note(mistake_report(&mistake, console.words)),
            Err(error) => return Err(error),
        }
        console.note(say!(console.words, "watch-waiting"));
        saves.wait();
        console.note(format!("\n{}", "─".repeat(40)));
    }
}

fn is_source(path: &Path) -> bool {
    let name = path.to_string_lossy();
    SourceLanguage::of(&name).is_some() || Sources::is_header(&name) || name.ends_with("Cargo.toml")
}

/// The score, unless the strategy could not be played.
fn play_once(session: &Session<'_>, start: &mut Start, saves: &mut Saves) -> Result<Option<u32>> {
    if let Some(path) = &session.args.board {
        start.board = read_board(path)?;
    }
    let players = session.find_players()?;
    for path in players.iter().flat_map(|player| &player.files) {
        saves.watch(path);
    }
    let Some(round) = session.play(players, start)? else {
        return Ok(None);
    };
    session.report(&round, start)?;
    let outcome = round.own().played.outcome();
    Ok((outcome.status != Status::Rejected).then_some(outcome.score))
}

/// Of the last of `scores`, from the one before it.
fn change(scores: &[u32], session: &Session<'_>) -> String {
    let words = session.console.words;
    let [.., before, score] = *scores else {
        return String::new();
    };
    let change = format!("{:+}", i64::from(score) - i64::from(before));
    let best = scores.iter().max().unwrap_or(&score);
    format!(
        "\n{}\n",
        say!(words, "watch-change", before, score, change, best)
    )
}
