//! The leap game's matches: plays a file of games, and holds answers to the truth.

use super::game::KIND;
use super::input::{MAX_LEAP_BYTES, parse_puzzles};
use super::mistakes::LeapMistake;
use super::referee::Setup;
use crate::faults::{PlayFault, Status};
use crate::games::choice::{FillNote, MAX_FILLS};
use crate::games::game::GameKind;
use crate::games::leap::{End, Puzzles, Walk, winning_path};
use crate::games::match_set::{Incident, MAX_TIMEOUTS, MatchSet, Summary, hash_of_moves};
use crate::games::robot::Symbols;
use crate::matches::{Job, Outcome, Record, Supervisor};
use std::path::Path;
use sweepbox_basics::{Result, files, message, sha256_hex};

/// How far ahead of the results the worker is kept supplied.
const GAMES_AHEAD: usize = 2048;
const CELLS_AHEAD: usize = 1 << 20;

impl MatchSet for Puzzles {
    fn game(&self) -> GameKind {
        KIND
    }

    fn count(&self) -> usize {
        Puzzles::count(self)
    }

    fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    fn file(&self, _index: usize) -> String {
        self.to_string()
    }

    fn mean_points(&self) -> Option<f64> {
        Some(1.0)
    }

    fn job(&self, index: usize, _symbols: Symbols) -> Job {
        Setup::job(self.get(index))
    }

    fn key(&self, index: usize) -> String {
        let puzzle = self.get(index);
        sha256_hex([format!("leap {}\n", puzzle.leap).as_bytes(), puzzle.cells].concat())
    }

    /// A right answer scores 1. A fault or an illegal step scores 0, whatever the truth.
    fn summarize(&self, index: usize, record: &Record) -> Summary {
        let walk = Walk::after(self.get(index), &record.answers);
        let moves = record.answers.len();
        let broken = |rule: PlayFault| Some(Incident::with_no_board(rule.into(), moves));
        let incident = match walk.end {
            Some(End::Illegal(_)) => broken(PlayFault::IllegalStep),
            Some(End::TooManySteps) => broken(PlayFault::TooManySteps),
            _ => Incident::of(record, || None),
        };
        let is_right = incident.is_none() && walk.is_won() == winning_path(walk.puzzle).is_some();
        let status = incident
            .as_ref()
            .map_or(Status::Completed, |incident| incident.fault.status);
        Summary {
            outcome: Outcome {
                status,
                score: is_right.into(),
                moves,
                wasted_moves: 0,
            },
            lost: None,
            fuel: record.fuel_use(),
            moves: hash_of_moves(record),
            incident: incident.map(Box::new),
        }
    }

    fn is_possible(&self, _index: usize, summary: &Summary) -> bool {
        summary.outcome.score <= u32::from(summary.incident.is_none())
    }
}

/// For a class to be graded on.
pub fn read_games(path: &Path, note: &dyn Fn(FillNote)) -> Result<Puzzles> {
    let file = files::name_of(path);
    let text = sweepbox_basics::text::read(path, MAX_LEAP_BYTES, message!("kind-leap-games"))?;
    let (puzzles, warning) = parse_puzzles(&text, &file)?;
    warning.into_iter().map(FillNote::Read).for_each(note);
    match puzzles.count() as u64 {
        0 => Err(LeapMistake::NoGames { file }.into()),
        1..=MAX_FILLS => Ok(puzzles),
        _ => Err(LeapMistake::TooManyToGrade {
            file,
            most: MAX_FILLS,
        }
        .into()),
    }
}

/// Hands each game's index and record to `take`, in order, until the third that
/// has one of the `slow_endings`. Returns how many games were played.
pub fn play_in_order(
    strategy: &mut Supervisor,
    puzzles: &Puzzles,
    slow_endings: &[Status],
    mut take: impl FnMut(usize, &Record) -> Result<()>,
) -> Result<usize> {
    let mut queued = 0;
    let mut queued_cells = 0;
    let mut slow_games = 0;
    for index in 0..puzzles.count() {
        while queued < puzzles.count().min(index + GAMES_AHEAD) && queued_cells < CELLS_AHEAD {
            strategy.enqueue(Setup::job(puzzles.get(queued)));
            queued_cells += puzzles.get(queued).cells.len();
            queued += 1;
        }
        let record = strategy.next_record(|_| {})?;
        queued_cells -= puzzles.get(index).cells.len();
        take(index, &record)?;
        slow_games += usize::from(slow_endings.contains(&record.status()));
        if slow_games == MAX_TIMEOUTS {
            strategy.clear_queue();
            return Ok(index + 1);
        }
    }
    Ok(puzzles.count())
}

pub struct WrongAnswers {
    pub count: usize,
    /// The index of the wrongly answered game with the fewest cells.
    pub smallest: usize,
    /// The cells of a way out of that game, if it has one.
    pub way_out: Option<Vec<usize>>,
}

/// `answers` says of each game whether it can be won. `None` if all are right.
pub fn wrong_answers(puzzles: &Puzzles, answers: &[bool]) -> Option<WrongAnswers> {
    let is_wrong = |&index: &usize| answers[index] != winning_path(puzzles.get(index)).is_some();
    let wrong: Vec<usize> = (0..puzzles.count()).filter(is_wrong).collect();
    let smallest = smallest_of(puzzles, wrong.iter().copied())?;
    Some(WrongAnswers {
        count: wrong.len(),
        smallest,
        way_out: winning_path(puzzles.get(smallest)),
    })
}

/// The first of these games that has the fewest cells.
pub fn smallest_of(puzzles: &Puzzles, indexes: impl Iterator<Item = usize>) -> Option<usize> {
    indexes.min_by_key(|&index| puzzles.get(index).cells.len())
}

/// How a strategy fared in the games that it played, for someone who waits for the answer.
#[derive(Default)]
pub struct Tryout {
    pub right: usize,
    /// The index of each game that scored nothing, and how it ended.
    pub wrong: Vec<(usize, Status)>,
}

pub fn try_out(strategy: &mut Supervisor, puzzles: &Puzzles) -> Result<Tryout> {
    let mut tryout = Tryout::default();
    let slow_endings = [Status::Timeout, Status::OutOfFuel];
    play_in_order(strategy, puzzles, &slow_endings, |index, record| {
        let outcome = puzzles.summarize(index, record).outcome;
        match outcome.score {
            0 => tryout.wrong.push((index, outcome.status)),
            _ => tryout.right += 1,
        }
        Ok(())
    })?;
    Ok(tryout)
}

/// The index of the smallest of `puzzles` that `strategy` does not answer rightly.
/// A timeout may be the machine's doing, and does not count.
pub fn smallest_wrong(strategy: &mut Supervisor, puzzles: &Puzzles) -> Result<Option<usize>> {
    let mut wrong = try_out(strategy, puzzles)?.wrong;
    wrong.retain(|(_, status)| *status != Status::Timeout);
    Ok(smallest_of(puzzles, wrong.iter().map(|(index, _)| *index)))
}
