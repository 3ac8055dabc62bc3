//! Tries a leap strategy on every small game.

use super::result::{Check, Situation};
use crate::errors::Result;
use crate::games::leap::{Puzzles, Walk, parse_puzzles};
use crate::matches::Supervisor;
use crate::trials::findings::Finding;
use crate::trials::leap::{play_in_order, wrong_answers};
use crate::trials::match_set::MatchSet;

pub fn try_leap(check: &mut Check, strategy: &mut Supervisor) -> Result<()> {
    let puzzles = games_to_try();
    // A game that is left unplayed counts as a NO.
    let mut answers = vec![false; puzzles.count()];
    play_in_order(strategy, &puzzles, |index, record| {
        let puzzle = puzzles.get(index);
        answers[index] = Walk::after(puzzle, &record.answers).is_won();
        check.measure(record);
        if let Some(incident) = puzzles.summarize(index, record).incident {
            check.add_fault(Situation::LeapGame(puzzle.into()), *incident);
        }
        Ok(())
    })?;
    if let Some(wrong) = wrong_answers(&puzzles, &answers) {
        let smallest = puzzles.get(wrong.smallest).into();
        check.findings.push(Finding::MissedGames {
            count: wrong.count,
            smallest,
        });
    }
    Ok(())
}

/// Every game of up to eight cells, one that needs a jump undone, and a long one.
fn games_to_try() -> Puzzles {
    let mut games = Vec::new();
    for size in 1..=8 {
        // Each number's binary digits are the cells, of which the first is always 0.
        for cells in 0..1 << (size - 1) {
            games.extend((0..=size + 1).map(|leap| format!("{size} {leap}\n{cells:0size$b}")));
        }
    }
    games.push("11 4\n00010101001".into());
    games.push(format!("1000 3\n{}", "00001".repeat(200)));
    let file = format!("{}\n{}", games.len(), games.join("\n"));
    let (puzzles, _) = parse_puzzles(&file, "").expect("they are well formed");
    puzzles
}
