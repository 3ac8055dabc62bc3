//! Plays a file of leap games, and holds answers to the truth.

use super::tally::MAX_TIMEOUTS;
use crate::games::leap::{Puzzles, winning_path};
use crate::hosts::Status;
use crate::matches::{Job, Record, Supervisor};
use anyhow::Result;

/// How far ahead of the results the worker is kept supplied.
const GAMES_AHEAD: usize = 2048;
const CELLS_AHEAD: usize = 1 << 20;

/// Hands each game's record to `take`, in order, until the third timeout. Returns how many were played.
pub fn play_all(
    player: &mut Supervisor,
    puzzles: &Puzzles,
    mut take: impl FnMut(usize, &Record) -> Result<()>,
) -> Result<usize> {
    let (mut queued, mut cells, mut timeouts) = (0, 0, 0);
    for index in 0..puzzles.count() {
        while queued < puzzles.count().min(index + GAMES_AHEAD) && cells < CELLS_AHEAD {
            player.enqueue(Job::leap(puzzles.get(queued)));
            cells += puzzles.get(queued).cells.len();
            queued += 1;
        }
        let record = player.next_record(|_| {})?;
        cells -= puzzles.get(index).cells.len();
        take(index, &record)?;
        timeouts += usize::from(record.status() == Status::Timeout);
        if timeouts == MAX_TIMEOUTS {
            player.clear_queue();
            return Ok(index + 1);
        }
    }
    Ok(puzzles.count())
}

pub struct Mistakes {
    pub count: usize,
    /// The index of the wrong game with the fewest cells.
    pub smallest: Option<usize>,
}

pub fn mistakes(puzzles: &Puzzles, answers: &[bool]) -> Mistakes {
    let mut count = 0;
    let wrong = (0..puzzles.count())
        .filter(|&index| answers[index] != winning_path(puzzles.get(index)).is_some());
    let smallest = wrong
        .inspect(|_| count += 1)
        .min_by_key(|&index| puzzles.get(index).cells.len());
    Mistakes { count, smallest }
}
