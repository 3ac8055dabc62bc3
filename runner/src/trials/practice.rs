//! A strategy's first try at a public match, which may be shown whole.

use super::check::SEED;
use super::exam::Exam;
use super::leap::{Tryout, smallest_of, try_out};
use crate::errors::Result;
use crate::games::leap::{Puzzles, puzzles_of_seed};
use crate::games::robot::{Board, Seed};
use crate::matches::{Conditions, GameKind, Job, Played, Record, Strategy, Supervisor, Workers};

/// Those that `check` plays, so that its findings speak of the same ones.
pub const PUBLIC_FILLS: u64 = 5;
const PUBLIC_GAMES: u64 = 100;

pub fn public_exam(game: GameKind) -> Exam {
    let count = match game {
        GameKind::Robot => PUBLIC_FILLS,
        GameKind::Leap => PUBLIC_GAMES,
    };
    Exam::of_seed(game, SEED.into(), count)
}

pub fn public_games() -> Puzzles {
    puzzles_of_seed(SEED, PUBLIC_GAMES)
}

/// `number` is that of a public fill.
pub fn robot(
    strategy: &Strategy,
    number: u64,
    conditions: Conditions,
    workers: &Workers,
) -> Result<Played> {
    let games = [GameKind::Robot];
    let mut supervisor = Supervisor::load(workers, &strategy.code, &games, conditions.limits)?;
    let fill = Seed::new(SEED).fill(number);
    Ok(Played {
        record: supervisor.play(Job::robot(&fill, conditions.symbols))?,
        name: strategy.name.clone(),
        start: Board::default(),
        fill,
        conditions,
    })
}

pub struct LeapPractice {
    pub puzzles: Puzzles,
    pub right: usize,
    /// The index of the smallest game that went wrong or, if none did, of the first.
    pub shown: usize,
    pub record: Record,
}

/// Plays every public game. `shown` picks the one whose record is kept.
pub fn leap(
    strategy: &Strategy,
    shown: Option<usize>,
    conditions: Conditions,
    workers: &Workers,
) -> Result<LeapPractice> {
    let games = [GameKind::Leap];
    let mut supervisor = Supervisor::load(workers, &strategy.code, &games, conditions.limits)?;
    let puzzles = public_games();
    let Tryout { right, wrong } = try_out(&mut supervisor, &puzzles)?;
    let smallest = smallest_of(&puzzles, wrong.iter().map(|(index, _)| *index));
    let shown = shown.or(smallest).unwrap_or(0);
    Ok(LeapPractice {
        record: supervisor.play(Job::leap(puzzles.get(shown)))?,
        puzzles,
        right,
        shown,
    })
}
