//! The position that a match starts from, and the garbage that falls in it.

use crate::console::Console;
use crate::flags::StartFlags;
use crate::mistakes::UsageMistake;
use std::path::Path;
use sweepbox_basics::escape::shell_path;
use sweepbox_basics::{Result, files, message, text};
use sweepbox_engine::games::robot::{
    self, Board, Fill, MAX_BOARD_BYTES, Seed, parse_board, read_fill,
};
use sweepbox_engine::games::{
    GameKind, MatchFilesMistake, OF_CHECK, Stage, custom, match_of_seed, seed_or_fresh,
};

#[derive(Default)]
pub struct Start {
    pub board: Board,
    pub fill: Fill,
    pub seed: Option<String>,
    /// Among the matches of that seed.
    number: u64,
    /// What names all this in a command.
    pub arguments: Vec<String>,
}

impl Start {
    pub fn choose(args: &StartFlags, game: GameKind, console: &Console) -> Result<Self> {
        let note = |note| console.show_fill_note(note);
        let typed = |path| shell_path(&files::name_of(path));
        let mut start = Self {
            number: args.nth.unwrap_or(1),
            ..Self::default()
        };
        if let Some(path) = &args.fill {
            if game.custom().is_some() {
                return Err(MatchFilesMistake::NoFiles.into());
            }
            start.fill = read_fill(path, &note)?;
            start.arguments.push(typed(path));
        } else if args.seed.is_some() || args.board.is_none() {
            let seed = seed_or_fresh(args.seed.clone(), &note)?;
            start.fill = Seed::new(&seed).fill(start.number);
            start.arguments.push(match_of_seed(&seed, args.nth));
            start.seed = Some(seed);
        }
        if let Some(path) = &args.board {
            start.board = read_board(path)?;
            start.arguments.push(format!("--board {}", typed(path)));
        }
        Ok(start)
    }

    pub fn stage(&self, game: GameKind) -> Stage {
        match game.custom().zip(self.seed.as_deref()) {
            Some((game, seed)) => Stage::Custom(custom::Match::of_seed(game, seed, self.number)),
            None => Stage::Robot {
                start: self.board,
                fill: self.fill.clone(),
            },
        }
    }
}

/// `path` may be the name of a board that `check` tries.
pub fn read_board(path: &Path) -> Result<Board> {
    let name = files::name_of(path);
    if name.starts_with(OF_CHECK) && !path.exists() {
        let known = robot::names_of_awkward_boards();
        return Ok(robot::awkward_board(&name).ok_or(UsageMistake::UnknownBoard { name, known })?);
    }
    let text = text::read(path, MAX_BOARD_BYTES, message!("kind-board"))?;
    Ok(parse_board(&text, &name)?)
}
