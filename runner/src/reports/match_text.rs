//! One match as plain text.

use super::columns::paragraph;
use super::fault::FaultReport;
use super::language::{Words, say};
use crate::basics::escape;
use crate::faults::Status;
use crate::hosts::limits::OUTPUT_BYTES;
use crate::matches::{Outcome, Played, Record};
use crate::trials::par::Par;
use std::io::{self, Write};

/// Every position, with what the move that led to it printed.
pub fn frames(out: &mut impl Write, played: &Played, words: &Words) -> io::Result<()> {
    if played.record.has_started() {
        for game in played.positions() {
            writeln!(
                out,
                "{}",
                say!(
                    words,
                    "frame-heading",
                    number = game.moves,
                    score = game.score
                )
            )?;
            write!(out, "{}", game.board)?;
            printed(out, &played.record, game.moves)?;
            writeln!(out)?;
        }
    }
    printed(out, &played.record, played.record.current_move())?;
    dropped(out, &played.record, words)
}

/// Every position of two matches from `first_move` on, in step.
pub fn side_by_side(
    out: &mut impl Write,
    matches: [&Played; 2],
    first_move: usize,
    words: &Words,
) -> io::Result<()> {
    for number in first_move..=matches[0].moves().max(matches[1].moves()) {
        let [left, right] = matches.map(|played| played.game_after(number));
        let gap = format!("{:+}", i64::from(left.score) - i64::from(right.score));
        writeln!(
            out,
            "{}",
            say!(
                words,
                "frame-heading-two",
                number,
                left = left.score,
                right = right.score,
                gap
            )
        )?;
        for (left, right) in left
            .board
            .to_string()
            .lines()
            .zip(right.board.to_string().lines())
        {
            writeln!(out, "{left}     {right}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// All that the strategy printed.
pub fn output(out: &mut impl Write, record: &Record, words: &Words) -> io::Result<()> {
    for output in &record.output {
        printed(out, record, output.at_move)?;
    }
    dropped(out, record, words)
}

/// Each line is marked, so that none can pass for the runner's own.
pub fn printed(out: &mut impl Write, record: &Record, at_move: usize) -> io::Result<()> {
    for line in escape::lines(record.printed_at(at_move)) {
        writeln!(out, "{at_move:>4} | {line}")?;
    }
    Ok(())
}

fn dropped(out: &mut impl Write, record: &Record, words: &Words) -> io::Result<()> {
    if record.dropped_output() == 0 {
        return Ok(());
    }
    let dropped = words.bytes(record.dropped_output());
    writeln!(
        out,
        "{}",
        say!(
            words,
            "output-dropped",
            dropped,
            kept = words.bytes(OUTPUT_BYTES as u64)
        )
    )
}

pub fn final_board(out: &mut impl Write, played: &Played) -> io::Result<()> {
    if played.record.has_started() {
        writeln!(out, "{}", played.game_after(played.moves()).board)?;
    }
    Ok(())
}

/// The result, and the fault if there was one.
pub fn summary(played: &Played, par: Option<Par>, words: &Words) -> String {
    let Outcome {
        status,
        score,
        moves,
        wasted_moves,
    } = played.outcome();
    let record = &played.record;
    let name = escape::line(&played.name);
    let mut lines = vec![match status {
        Status::Completed => say!(
            words,
            "result-completed",
            name,
            score,
            possible = played.fill.points()
        ),
        Status::Rejected => say!(words, "result-rejected", name),
        _ => say!(words, "result-stopped", name, score),
    }];
    if wasted_moves > 0 {
        lines.push(say!(words, "result-wasted", wasted = wasted_moves, moves));
    }
    if let Some(par) = par {
        lines.push(say!(
            words,
            "result-par",
            percent = words.percent(par.share(score.into()), 1),
            par = par.0
        ));
    }
    if let Some(fuel) = record.fuel_use().filter(|_| moves > 0) {
        let limits = played.conditions.limits;
        lines.push(say!(words, "fuel-meaning"));
        lines.push(say!(
            words,
            "result-fuel-match",
            used = words.fuel(fuel.total),
            limit = words.fuel(limits.fuel)
        ));
        lines.push(say!(
            words,
            "result-fuel-move",
            used = words.fuel(fuel.peak),
            limit = words.fuel(limits.fuel_per_move)
        ));
    }
    match FaultReport::of_record(record) {
        Some(report) => format!("{}\n{}", paragraph(lines), report.text(words)),
        None => paragraph(lines),
    }
}
