//! `sweepbox run`.

mod args;
mod report;
mod round;
mod watch;

pub use args::Args;

use crate::console::Console;
use crate::exit::Exit;
use crate::misplaced;
use crate::start::Start;
use round::Session;
use sweepbox_basics::Result;

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    args.start.refuse_source()?;
    if let Some(out) = &args.replay {
        misplaced::check_replay_output(out)?;
    }
    if let Some(out) = &args.html {
        misplaced::check_page_output(out)?;
    }
    let session = Session::open(&args, console)?;
    if args.watch {
        return watch::play_on_each_save(&session);
    }

    let players = session.find_players()?;
    let start = Start::choose(&args.start, session.game, console)?;
    let Some(round) = session.play(players, &start)? else {
        return Ok(Exit::Interrupted);
    };
    session.report(&round, &start)?;
    Ok(Exit::failed_if(round.own().played.record.fault().is_some()))
}
