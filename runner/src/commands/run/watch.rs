//! `run --watch`: plays again on each save, on the same fill.

use super::round::Session;
use crate::exit::Exit;
use crate::mistakes::UsageMistake;
use crate::start::{Start, read_board};
use crate::stdout;
use std::path::Path;
use sweepbox_basics::watch::Watcher;
use sweepbox_basics::{Error, Result, message, say};
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::SourceLanguage;
use sweepbox_toolchain::c::Sources;

/// Ends only with an error, or with Ctrl-C.
pub fn play_on_each_save(session: &Session<'_>) -> Result<Exit> {
    let Session { args, console, .. } = *session;
    // With a game's folder, there are still its files to wait for.
    if !args.strategy.exists() && !session.chosen.is_a_folder() {
        // A name that is no built-in's gets its usual error.
        session.find_players()?;
        return Err(UsageMistake::NothingToWatch.into());
    }
    let mut start = Start::choose(&args.start, session.game, console)?;
    let mut watcher = Watcher::new(is_source);
    for path in [&args.strategy]
        .into_iter()
        .chain(&args.vs)
        .chain(&args.start.board)
        .chain(&session.chosen.path)
    {
        watcher.watch(path);
    }
    let mut scores = Vec::new();
    loop {
        match play_once(session, &mut start, &mut watcher) {
            Ok(Some(score)) if !args.json => {
                scores.push(score);
                stdout::print(change(&scores, session))?;
            }
            Ok(_) => {}
            Err(Error::BadInput(mistake)) => console.note(mistake.report(console.words())),
            Err(error) => return Err(error),
        }
        console.tell(message!("watch-waiting"));
        watcher.wait();
        console.note(format!("\n{}", "─".repeat(40)));
    }
}

fn is_source(path: &Path) -> bool {
    let name = path.to_string_lossy();
    SourceLanguage::of(&name).is_some()
        || Sources::is_header(&name)
        || name.ends_with("Cargo.toml")
        || name.ends_with("game.toml")
}

/// The score, unless the strategy could not be played.
fn play_once(
    session: &Session<'_>,
    start: &mut Start,
    watcher: &mut Watcher,
) -> Result<Option<u32>> {
    // A custom game may be what was saved.
    let session = &Session::open(session.args, session.console)?;
    if let Some(path) = &session.args.start.board {
        start.board = read_board(path)?;
    }
    let players = session.find_players()?;
    for path in players.iter().flat_map(|player| &player.files) {
        watcher.watch(path);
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
    let words = session.console.words();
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
