//! Tries a leap strategy on every small game.

use super::findings::{Finding, LeapGame, Situation};
use super::referee::Setup;
use crate::checks::{Check, CodeChecker, FindingOn};
use crate::faults::Status;
use crate::games::choice::OF_CHECK;
use crate::games::leap::matches::{play_in_order, wrong_answers};
use crate::games::leap::{Puzzles, Walk, parse_puzzles};
use crate::games::match_set::MatchSet;
use crate::matches::Supervisor;
use sweepbox_basics::Result;

pub fn check(check: &mut Check, strategy: &mut Supervisor) -> Result<()> {
    let puzzles = games_to_try();
    let mut answers = vec![false; puzzles.count()];
    // An endless loop would burn all of its fuel in each of thousands of games.
    let slow_endings = [Status::Timeout, Status::OutOfFuel];
    let played = play_in_order(strategy, &puzzles, &slow_endings, |index, record| {
        let puzzle = puzzles.get(index);
        answers[index] = Walk::after(puzzle, &record.answers).is_won();
        let situation = Situation::LeapGame(puzzle.into()).into();
        check.measure(record, &situation);
        if let Some(incident) = puzzles.summarize(index, record).incident {
            check.add_fault(situation, Some(Setup::job(puzzle)), *incident);
        }
        Ok(())
    })?;
    if played == puzzles.count()
        && let Some(wrong) = wrong_answers(&puzzles, &answers)
    {
        let smallest = puzzles.get(wrong.smallest).into();
        check.add_finding(Finding::MissedGames {
            count: wrong.count,
            smallest,
        });
    }
    Ok(())
}

/// Stops at the first game that shows a mistake, since most of the others would too.
pub fn check_code(checker: &mut CodeChecker) -> Result<Vec<FindingOn>> {
    /// Neighbouring games differ little, and starting a module with checks takes time.
    const ONE_IN: usize = 7;
    let puzzles = games_to_try();
    let last_two = puzzles.count() - 2..puzzles.count();
    for index in (0..last_two.start).step_by(ONE_IN).chain(last_two) {
        let puzzle = puzzles.get(index);
        let record = checker.play(Setup::job(puzzle), 1)?;
        let findings = FindingOn::all_of(&record, &Situation::LeapGame(puzzle.into()).into());
        if !findings.is_empty() || !checker.has_fuel() {
            return Ok(findings);
        }
    }
    Ok(Vec::new())
}

/// Such as `check:17`, which `leap` takes in place of a file.
pub(super) fn name_of_game(game: &LeapGame) -> Option<String> {
    let index = games_to_try()
        .iter()
        .position(|puzzle| LeapGame::from(puzzle) == *game)?;
    Some(format!("{OF_CHECK}{}", index + 1))
}

/// The one game that has this name, if one has.
pub fn game_named(name: &str) -> Option<Puzzles> {
    let number: usize = name.strip_prefix(OF_CHECK)?.parse().ok()?;
    let mut alone = Puzzles::default();
    alone.push(games_to_try().iter().nth(number.checked_sub(1)?)?);
    Some(alone)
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
