//! The leap game as text: traces, what went wrong in a game, and the verdict of a check.

use crate::faults::FaultReport;
use crate::games::leap::matches::WrongAnswers;
use crate::games::leap::{End, Puzzle, Puzzles, Step, Walk};
use crate::matches::Record;
use std::io::{self, Write};
use sweepbox_basics::{Words, paragraph, say};

/// A longer vector is drawn only around the player.
const CELLS_SHOWN: usize = 40;
const PATH_SHOWN: usize = 200;

/// The same in every language, since other programs read it.
pub fn answer(won: bool) -> &'static str {
    if won { "YES" } else { "NO" }
}

/// The cells, and room after them for a player who has walked out.
fn vector(puzzle: Puzzle<'_>, player: Option<usize>) -> String {
    let size = puzzle.cells.len();
    let player = player.map(|position| position.min(size));
    let centred = player.unwrap_or(0).saturating_sub(CELLS_SHOWN / 2);
    let start = centred.min(size.saturating_sub(CELLS_SHOWN));
    let end = size.min(start + CELLS_SHOWN);

    let mut text = String::from(if start > 0 { "… " } else { "" });
    for cell in start..end {
        text.push(if Some(cell) == player {
            '*'
        } else {
            char::from(b'0' + puzzle.cells[cell])
        });
        text.push(' ');
    }
    text.push(match player {
        _ if end < size => '…',
        Some(position) if position == size => '*',
        _ => ' ',
    });
    text
}

/// What happened, for a walk that has just played `answer`.
fn last_step(walk: &Walk<'_>, answer: i32, words: &Words) -> String {
    let position = walk.position;
    let step = match (walk.end, Step::from_value(answer)) {
        (Some(End::GaveUp), _) => return say!(words, "step-gives-up"),
        (Some(End::TooManySteps), _) => return say!(words, "step-too-many", steps = walk.steps),
        (_, None) => return say!(words, "step-illegal-answer", answer),
        (_, Some(step)) => step,
    };
    let verb = match step {
        Step::Forward => say!(words, "step-forward"),
        Step::Back => say!(words, "step-back"),
        Step::Jump => say!(words, "step-jump"),
    };
    match (walk.end, walk.puzzle.aim(position, step)) {
        (None, _) => say!(words, "step-to", verb, position),
        (Some(End::Won), _) => say!(words, "step-out", verb, position),
        (_, None) => say!(words, "step-before-start"),
        (_, Some(obstacle)) => say!(words, "step-onto-obstacle", verb, position, obstacle),
    }
}

pub fn heading(index: usize, puzzle: Puzzle<'_>, words: &Words) -> String {
    say!(
        words,
        "leap-heading",
        number = index + 1,
        cells = puzzle.cells.len(),
        leap = puzzle.leap
    )
}

pub fn trace(
    out: &mut impl Write,
    index: usize,
    puzzle: Puzzle<'_>,
    record: &Record,
    words: &Words,
) -> io::Result<()> {
    writeln!(out, "{}", heading(index, puzzle, words))?;
    writeln!(
        out,
        "{}  {}",
        vector(puzzle, Some(0)),
        say!(words, "step-start")
    )?;
    record.write_printed(out, 0)?;
    let mut walk = Walk::new(puzzle);
    for (number, &answer) in (1..).zip(&record.answers) {
        walk.play(answer);
        record.write_printed(out, number)?;
        writeln!(
            out,
            "{}  {}",
            vector(puzzle, Some(walk.position)),
            last_step(&walk, answer, words)
        )?;
    }
    record.write_printed(out, record.answers.len() + 1)
}

/// For a game that ended in a fault, an illegal step or too many steps.
pub fn trouble(index: usize, walk: &Walk<'_>, record: &Record, words: &Words) -> String {
    let what = match (FaultReport::of_record(record), record.answers.last()) {
        (Some(report), _) => report.text(words),
        (None, Some(&answer)) => {
            say!(
                words,
                "leap-at-move",
                number = record.answers.len(),
                step = last_step(walk, answer, words)
            ) + "\n"
        }
        (None, None) => "\n".into(),
    };
    let cells = vector(walk.puzzle, Some(walk.position));
    format!(
        "{}: {what}  {}",
        heading(index, walk.puzzle, words),
        cells.trim_end()
    )
}

pub fn cells_of(path: &[usize]) -> String {
    let mut cells: Vec<String> = path.iter().take(PATH_SHOWN).map(usize::to_string).collect();
    cells.extend((path.len() > PATH_SHOWN).then(|| "…".into()));
    cells.join(" ")
}

pub fn verdict(puzzles: &Puzzles, wrong: Option<&WrongAnswers>, words: &Words) -> String {
    let games = puzzles.count();
    let Some(wrong) = wrong else {
        return say!(words, "leap-all-right", games) + "\n";
    };
    let puzzle = puzzles.get(wrong.smallest);
    let truth = match &wrong.way_out {
        None => say!(words, "leap-no-way-out"),
        Some(path) => say!(words, "leap-way-out", cells = cells_of(path)),
    };
    paragraph([
        say!(
            words,
            "leap-wrong",
            wrong = wrong.count,
            games,
            smallest = heading(wrong.smallest, puzzle, words)
        ),
        format!("  {}", vector(puzzle, None).trim_end()),
        truth,
    ])
}
