//! `sweepbox par`.

use super::{Exit, console, fills};
use crate::games::robot::{PIECES_PER_DROP, POINTS};
use crate::grading::par;
use crate::matches::robot::directions;
use anyhow::Result;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A fill file
    fill: PathBuf,
    /// Search this many times wider, in as many times the time and memory (50 MiB at 1)
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=50))]
    effort: u8,
    /// Print the score and its moves as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let fill = fills::read(&args.fill)?;
    let (score, moves) = par::of_fill(&fill, args.effort.into());
    if args.json {
        console::json(&json!({"score": score, "directions": directions(&moves)}))?;
    } else {
        let dropped = fill.drops.len() * PIECES_PER_DROP * POINTS as usize;
        console::print(format_args!(
            "Par is {score} of {dropped}: a player who knew this fill can score that, and perhaps more.\n"
        ))?;
    }
    Ok(Exit::Done)
}
