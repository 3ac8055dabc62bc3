//! `sweepbox par`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::values::whole_number;
use crate::help::help;
use crate::{games, stdout};
use std::path::PathBuf;
use sweepbox_basics::{Result, message};
use sweepbox_engine::games::custom::GameMistake;
use sweepbox_engine::games::robot::{par_match, read_fill};
use sweepbox_reports::json;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-fill"), help = help!("help-par-fill"))]
    fill: PathBuf,
    #[arg(long, value_name = "N", help = help!("help-par-effort"))]
    #[arg(default_value = "1", value_parser = whole_number(1, 50))]
    effort: u64,
    #[arg(long, help = help!("help-json"))]
    json: bool,
    // Taken only to be refused with the reason.
    #[arg(long, hide = true)]
    game: Option<PathBuf>,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    if let Some(game) = &args.game
        && games::built_in(game, "par")?.facts().lacks_par.is_some()
    {
        return Err(GameMistake::OnlyForTheRobot { flag: "par" }.into());
    }
    let fill = read_fill(&args.fill, &|note| console.show_fill_note(note))?;
    let par = par_match(&fill, args.effort as usize);
    if args.json {
        stdout::json(&json::of_par(&par))?;
    } else {
        let score = par.score;
        let possible = fill.points();
        console.print(message!("par-result", score, possible))?;
    }
    Ok(Exit::Done)
}
