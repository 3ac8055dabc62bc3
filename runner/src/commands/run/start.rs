//! The position that a match starts from, and the garbage that falls in it.

use super::args::Args;
use crate::console::Console;
use std::path::Path;
use sweepbox_basics::escape::shell_path;
use sweepbox_basics::{Result, files, message, text};
use sweepbox_engine::games::robot::{
    Board, Fill, MAX_BOARD_BYTES, Seed, fill_of_seed, parse_board, read_fill,
};
use sweepbox_engine::games::seed_or_fresh;

#[derive(Default)]
pub struct Start {
    pub board: Board,
    pub fill: Fill,
    pub seed: Option<String>,
    /// What names all this in a command.
    pub arguments: Vec<String>,
}

impl Start {
    pub fn choose(args: &Args, console: &Console) -> Result<Self> {
        let note = |note| console.show_fill_note(note);
        let typed = |path| shell_path(&files::name_of(path));
        let mut start = Self::default();
        if let Some(path) = &args.fill {
            start.fill = read_fill(path, &note)?;
            start.arguments.push(typed(path));
        } else if args.seed.is_some() || args.board.is_none() {
            let seed = seed_or_fresh(args.seed.clone(), &note)?;
            start.fill = Seed::new(&seed).fill(args.nth.unwrap_or(1));
            start.arguments.push(fill_of_seed(&seed, args.nth));
            start.seed = Some(seed);
        }
        if let Some(path) = &args.board {
            start.board = read_board(path)?;
            start.arguments.push(format!("--board {}", typed(path)));
        }
        Ok(start)
    }
}

pub fn read_board(path: &Path) -> Result<Board> {
    let text = text::read(path, MAX_BOARD_BYTES, message!("kind-board"))?;
    Ok(parse_board(&text, &files::name_of(path))?)
}
