//! One match as plain text.

use super::fault::FaultReport;
use crate::basics::{escape, units};
use crate::hosts::limits::OUTPUT_BYTES;
use crate::matches::{Played, Record};
use std::io::{self, Write};

/// Every position, with what the move that led to it printed.
pub fn frames(out: &mut impl Write, played: &Played) -> io::Result<()> {
    if played.record.startup_fuel.is_some() {
        for game in played.positions() {
            write!(
                out,
                "move {}, score {}\n{}",
                game.moves, game.score, game.board
            )?;
            printed(out, &played.record, game.moves)?;
            writeln!(out)?;
        }
    }
    printed(out, &played.record, played.record.current_move())?;
    dropped(out, &played.record)
}

/// Every position of two matches from `first_move` on, in step.
pub fn side_by_side(
    out: &mut impl Write,
    matches: [&Played; 2],
    first_move: usize,
) -> io::Result<()> {
    for at_move in first_move..=matches[0].moves().max(matches[1].moves()) {
        let [left, right] = matches.map(|played| played.game_after(at_move));
        writeln!(
            out,
            "move {at_move}, score {} to {}, gap {:+}",
            left.score,
            right.score,
            i64::from(left.score) - i64::from(right.score)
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
pub fn output(out: &mut impl Write, record: &Record) -> io::Result<()> {
    record
        .output
        .iter()
        .try_for_each(|output| printed(out, record, output.at_move))?;
    dropped(out, record)
}

/// Each line is marked, so that none can pass for the runner's own.
pub fn printed(out: &mut impl Write, record: &Record, at_move: usize) -> io::Result<()> {
    escape::lines(record.printed_at(at_move))
        .iter()
        .try_for_each(|line| writeln!(out, "{at_move:>4} | {line}"))
}

fn dropped(out: &mut impl Write, record: &Record) -> io::Result<()> {
    match record.dropped_output() {
        0 => Ok(()),
        bytes => writeln!(
            out,
            "({} more of output dropped: a match keeps {})",
            units::bytes(bytes),
            units::bytes(OUTPUT_BYTES as u64)
        ),
    }
}

pub fn final_board(out: &mut impl Write, played: &Played) -> io::Result<()> {
    match played.record.startup_fuel {
        Some(_) => writeln!(out, "{}", played.game_after(played.moves()).board),
        None => Ok(()),
    }
}

/// The result, and the fault if there was one.
pub fn summary(out: &mut impl Write, played: &Played) -> io::Result<()> {
    let (outcome, record, limits) = (played.outcome(), &played.record, played.conditions.limits);
    let (name, moves) = (
        escape::line(&played.name),
        units::plural(outcome.moves, "move"),
    );
    writeln!(
        out,
        "{name}: {}, score {} after {moves} ({} wasted)",
        outcome.status, outcome.score, outcome.wasted_moves
    )?;
    if let Some(fuel) = record.fuel_use().filter(|_| record.startup_fuel.is_some()) {
        let [total, allowed, peak, per_move] =
            [fuel.total, limits.fuel, fuel.peak, limits.fuel_per_move].map(units::fuel);
        writeln!(
            out,
            "fuel: {total} of {allowed}; in one move, at most {peak} of {per_move}"
        )?;
    }
    match record.fault() {
        Some(fault) => {
            write!(
                out,
                "\n{}",
                FaultReport {
                    fault,
                    at_move: record.current_move(),
                    with_output: true
                }
            )
        }
        None => Ok(()),
    }
}
