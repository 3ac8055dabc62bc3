//! The public games: the editor's *Run*, and the one that a student's page teaches with.

use super::input::Puzzles;
use super::matches::{Tryout, smallest_of, try_out};
use super::referee::Setup;
use super::rules::{Puzzle, Walk};
use super::seed::puzzles_of_seed;
use super::solve::winning_path;
use super::text;
use crate::games::choice::PUBLIC_SEED;
use crate::games::match_set::MAX_TIMEOUTS;
use crate::games::showing::{Entrant, Practice, WrongAnswer};
use crate::matches::Record;
use sweepbox_basics::{Result, Words, say};

pub const PUBLIC_GAMES: u64 = 100;

pub fn public_games() -> Puzzles {
    puzzles_of_seed(PUBLIC_SEED, PUBLIC_GAMES)
}

/// Plays them all, and shows the smallest that went wrong or, if none did, the first.
pub fn practise(mut own: Entrant, rival: Option<Entrant>, words: &Words) -> Result<Practice> {
    let puzzles = public_games();
    let games = puzzles.count();
    let Tryout { right, wrong } = try_out(&mut own.strategy, &puzzles)?;
    let played = right + wrong.len();
    let shown = smallest_of(&puzzles, wrong.iter().map(|(index, _)| *index)).unwrap_or(0);
    let puzzle = puzzles.get(shown);
    let trace = |record: &Record| {
        let mut trace = Vec::new();
        let _ = text::trace(&mut trace, shown, puzzle, record, words);
        trace
    };

    let record = own.strategy.play(Setup::job(puzzle))?;
    let went_wrong = right < games;
    let mut details = Vec::new();
    let headline = if played < games {
        details.push(say!(
            words,
            "practice-stopped-why",
            games,
            slow = MAX_TIMEOUTS
        ));
        say!(words, "practice-stopped-early", right, played)
    } else {
        say!(words, "practice-right", right, games)
    };
    let mut traces = vec![trace(&record)];
    if let Some(Entrant { mut strategy, .. }) = rival {
        let right = try_out(&mut strategy, &puzzles)?.right;
        details.push(say!(words, "practice-rival-right", right));
        traces.push(trace(&strategy.play(Setup::job(puzzle))?));
    }
    if went_wrong {
        details.extend([say!(words, "practice-smallest"), truth(puzzle, words)]);
    }
    let has_ended = Walk::after(puzzle, &record.answers).end.is_some();
    Ok(Practice {
        headline,
        details,
        went_wrong,
        record: if has_ended { Record::default() } else { record },
        traces,
        timelines: Vec::new(),
    })
}

pub fn wrong_answer(index: usize, words: &Words) -> Option<WrongAnswer> {
    let puzzles = public_games();
    let puzzle = puzzles.iter().nth(index)?;
    let mut alone = Puzzles::default();
    alone.push(puzzle);
    let game = text::heading(index, puzzle, words);
    Some(WrongAnswer {
        introduction: say!(words, "feedback-wrong-public-game", game),
        file: alone.to_string(),
        truth: truth(puzzle, words),
    })
}

fn truth(puzzle: Puzzle<'_>, words: &Words) -> String {
    match winning_path(puzzle) {
        Some(path) => say!(words, "feedback-way-out", cells = text::cells_of(&path)),
        None => say!(words, "feedback-no-way-out"),
    }
}
