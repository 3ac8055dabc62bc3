//! The leap game as text: traces, what went wrong in a game, and the verdict of a check.

use super::fault::FaultReport;
use super::match_text;
use crate::basics::units::plural;
use crate::games::leap::{End, Puzzle, Puzzles, Step, Walk, winning_path};
use crate::grading::leap::Mistakes;
use crate::matches::Record;
use std::io::{self, Write};

/// A longer vector is drawn only around the player.
const CELLS_SHOWN: usize = 40;

pub fn answer(won: bool) -> &'static str {
    if won { "YES" } else { "NO" }
}

/// The cells, and room after them for a player who has walked out.
fn vector(puzzle: Puzzle<'_>, player: Option<usize>) -> String {
    let n = puzzle.cells.len();
    let player = player.map(|position| position.min(n));
    let start = player
        .unwrap_or(0)
        .saturating_sub(CELLS_SHOWN / 2)
        .min(n.saturating_sub(CELLS_SHOWN));
    let end = n.min(start + CELLS_SHOWN);
    let mut text = String::from(if start > 0 { "… " } else { "" });
    for cell in start..end {
        text.extend([
            if Some(cell) == player {
                '*'
            } else {
                char::from(b'0' + puzzle.cells[cell])
            },
            ' ',
        ]);
    }
    text + if end < n {
        "…"
    } else if player == Some(n) {
        "*"
    } else {
        " "
    }
}

/// Of a walk that has just played `answer`.
fn in_words(walk: &Walk<'_>, answer: i32) -> String {
    let step = Step::from_value(answer);
    let verb = step.map_or("", |step| ["forward", "back", "jump"][step as usize]);
    match (
        walk.end,
        step.map(|step| walk.puzzle.aim(walk.position, step)),
    ) {
        (None, _) => format!("{verb} to {}", walk.position),
        (Some(End::Won), _) => format!("{verb} to {}: out", walk.position),
        (Some(End::GaveUp), _) => "gives up".into(),
        (Some(End::TooManySteps), _) => {
            format!("not out after {} steps, the limit of 4n+16", walk.steps)
        }
        (Some(End::Illegal(_)), None) => {
            format!("illegal answer {answer}: a step is 0 forward, 1 back, 2 jump or 3 give up")
        }
        (Some(End::Illegal(_)), Some(None)) => "illegal step: back from cell 0".into(),
        (Some(End::Illegal(_)), Some(Some(to))) => {
            format!(
                "illegal step: {verb} from {} onto the obstacle at {to}",
                walk.position
            )
        }
    }
}

fn heading(index: usize, puzzle: Puzzle<'_>) -> String {
    format!(
        "game {} ({}, leap {})",
        index + 1,
        plural(puzzle.cells.len(), "cell"),
        puzzle.leap
    )
}

pub fn trace(
    out: &mut impl Write,
    index: usize,
    puzzle: Puzzle<'_>,
    record: &Record,
) -> io::Result<()> {
    writeln!(
        out,
        "{}\n{}  start at 0",
        heading(index, puzzle),
        vector(puzzle, Some(0))
    )?;
    match_text::printed(out, record, 0)?;
    let mut walk = Walk::new(puzzle);
    for (number, &answer) in (1..).zip(&record.answers) {
        walk.play(answer);
        match_text::printed(out, record, number)?;
        writeln!(
            out,
            "{}  {}",
            vector(puzzle, Some(walk.position)),
            in_words(&walk, answer)
        )?;
    }
    match_text::printed(out, record, record.answers.len() + 1)
}

/// A fault, an illegal step or too many steps. Giving up is none of those.
pub fn trouble(index: usize, walk: &Walk<'_>, record: &Record) -> Option<String> {
    let what = match (record.fault(), walk.end) {
        (Some(fault), _) => FaultReport {
            fault,
            at_move: record.current_move(),
            with_output: true,
        }
        .to_string(),
        (None, Some(End::Illegal(_) | End::TooManySteps)) => {
            format!(
                "move {}, {}\n",
                record.answers.len(),
                in_words(walk, *record.answers.last()?)
            )
        }
        _ => return None,
    };
    Some(format!(
        "{}: {what}  {}",
        heading(index, walk.puzzle),
        vector(walk.puzzle, Some(walk.position)).trim_end()
    ))
}

pub fn verdict(out: &mut impl Write, puzzles: &Puzzles, mistakes: &Mistakes) -> io::Result<()> {
    const PATH_SHOWN: usize = 200;
    let games = plural(puzzles.count(), "game");
    let Some(index) = mistakes.smallest else {
        return writeln!(out, "Every answer is right ({games}).");
    };
    let puzzle = puzzles.get(index);
    writeln!(
        out,
        "Wrong on {} of {games}. The smallest is {}:",
        mistakes.count,
        heading(index, puzzle)
    )?;
    writeln!(out, "  {}", vector(puzzle, None).trim_end())?;
    let Some(path) = winning_path(puzzle) else {
        return writeln!(out, "The answer was YES, but no way leads out.");
    };
    let cells: Vec<String> = path.iter().take(PATH_SHOWN).map(usize::to_string).collect();
    writeln!(
        out,
        "The answer was NO, but this way leads out: {}{}",
        cells.join(" "),
        if path.len() > PATH_SHOWN { " …" } else { "" }
    )
}
