//! One match as plain text.

use std::cmp::Ordering;
use std::io::{self, Write};
use sweepbox_basics::{Explain, Words, escape, paragraph, say};
use sweepbox_engine::checks::Finding;
use sweepbox_engine::faults::{FaultReport, Status};
use sweepbox_engine::games::robot::Lost;
use sweepbox_engine::games::{Frame, Played};
use sweepbox_engine::hosts::Mark;
use sweepbox_engine::hosts::limits::{MARKS, OUTPUT_BYTES};
use sweepbox_engine::matches::{Outcome, Record};
use sweepbox_trials::causes::went_plainly_wrong;
use sweepbox_trials::par::Par;

/// Every position of one match, or of two in step.
pub fn all_boards(out: &mut impl Write, matches: &[Played], words: &Words) -> io::Result<()> {
    match matches {
        [left, right] => side_by_side(out, [left, right], 0, words),
        _ => frames(out, &matches[0], words),
    }
}

pub fn last_boards(out: &mut impl Write, matches: &[Played], words: &Words) -> io::Result<()> {
    match matches {
        [left, right] => side_by_side(out, [left, right], left.moves().max(right.moves()), words),
        _ => final_board(out, &matches[0]),
    }
}

/// Every position, with what the move that led to it printed.
fn frames(out: &mut impl Write, played: &Played, words: &Words) -> io::Result<()> {
    if played.record.has_started() {
        for frame in played.frames(0) {
            writeln!(
                out,
                "{}",
                say!(
                    words,
                    "frame-heading",
                    number = frame.moves,
                    score = frame.score
                )
            )?;
            write!(out, "{}", frame.board)?;
            played.record.write_printed(out, frame.moves)?;
            if let Some(marks) = marks(played.record.marks_at(frame.moves), words) {
                writeln!(out, "{marks}")?;
            }
            writeln!(out)?;
        }
    }
    played
        .record
        .write_printed(out, played.record.current_move())?;
    dropped(out, &played.record, words)
}

/// Those of one move, on one line.
pub fn marks(marks: &[Mark], words: &Words) -> Option<String> {
    let one =
        |Mark { row, col, text, .. }: &Mark| format!("{row},{col} {text}").trim_end().to_owned();
    let list = Vec::from_iter(marks.iter().map(one)).join("  ·  ");
    (!marks.is_empty()).then(|| say!(words, "marks-list", list))
}

/// Every position of two matches from `first_move` on, in step.
fn side_by_side(
    out: &mut impl Write,
    matches: [&Played; 2],
    first_move: usize,
    words: &Words,
) -> io::Result<()> {
    let mut frames = matches.map(|played| played.frames(first_move));
    let mut shown = [Frame::default(), Frame::default()];
    for number in first_move..=matches[0].moves().max(matches[1].moves()) {
        // A match that has ended stays at its last position.
        for (frame, later) in shown.iter_mut().zip(&mut frames) {
            if let Some(next) = later.next() {
                *frame = next;
            }
        }
        let [left, right] = &shown;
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
        for (left, right) in left.board.lines().zip(right.board.lines()) {
            writeln!(out, "{left}     {right}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// All that the strategy printed.
pub fn output(out: &mut impl Write, record: &Record, words: &Words) -> io::Result<()> {
    for output in &record.output {
        record.write_printed(out, output.at_move)?;
    }
    dropped(out, record, words)
}

/// All that a custom game's referee printed, for its author.
pub fn referees_output(out: &mut impl Write, record: &Record, words: &Words) -> io::Result<()> {
    let label = say!(words, "output-of-referee");
    for printed in &record.rulings.printed {
        for line in escape::output_lines(&printed.bytes) {
            writeln!(out, "{:>4} {label} | {line}", printed.at_move)?;
        }
    }
    Ok(())
}

/// The last few lines of it, so that the result stays in sight.
pub fn last_output(out: &mut impl Write, record: &Record, words: &Words) -> io::Result<()> {
    const SHOWN: usize = 10;
    let mut all = Vec::new();
    output(&mut all, record, words)?;
    let all = String::from_utf8_lossy(&all);
    let hidden = all.lines().count().saturating_sub(SHOWN);
    if hidden > 0 {
        writeln!(out, "{}", say!(words, "output-hidden", lines = hidden))?;
    }
    let mut last = all.lines().skip(hidden);
    last.try_for_each(|line| writeln!(out, "{}", escape::shorten(line, 200)))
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

fn final_board(out: &mut impl Write, played: &Played) -> io::Result<()> {
    if played.record.has_started() {
        writeln!(out, "{}", played.board_after(played.moves()))?;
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
        Status::Completed => match played.of_the_robot() {
            Some(view) => say!(
                words,
                "result-completed",
                name,
                score,
                possible = view.setup().points()
            ),
            None => say!(words, "result-completed-in", name, score, moves),
        },
        Status::Rejected => say!(words, "result-rejected", name),
        _ => say!(words, "result-stopped", name, score),
    }];
    if let Some(view) = played.of_the_robot().filter(|_| moves > 0) {
        let Lost { overlap, left } = view.last_game().lost();
        lines.push(say!(words, "result-lost", overlap, left));
    }
    if wasted_moves > 0 {
        lines.push(say!(words, "result-wasted", wasted = wasted_moves, moves));
    }
    if let Some(last) = record.marks.last().filter(|_| record.dropped_marks() > 0) {
        lines.push(say!(
            words,
            "marks-dropped",
            most = MARKS,
            number = last.r#move
        ));
    }
    if let Some(par) = par {
        let percent = words.percent(par.share(score.into()), 1);
        let par = par.0;
        lines.push(say!(words, "result-par", percent, par));
    }
    if record.has_checks {
        lines.push(say!(words, "result-has-checks"));
    } else if let Some(fuel) = record.fuel_use().filter(|_| moves > 0) {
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

/// A line on how `own` did against `rival`.
pub fn gap(own: &Played, rival: &Played, words: &Words) -> String {
    let [score, rivals] = [own, rival].map(|played| played.outcome().score);
    let [name, rival] = [own, rival].map(|played| escape::line(&played.name));
    let gap = score.abs_diff(rivals);
    let line = match score.cmp(&rivals) {
        Ordering::Equal => say!(words, "result-tied", name, rival),
        Ordering::Greater => say!(words, "result-ahead", name, rival, gap),
        Ordering::Less => say!(words, "result-behind", name, rival, gap),
    };
    line + "\n"
}

/// A paragraph for each of `findings`, but for the one that the fault has told.
/// `to_step` gives the line that tells how to step through a move, or nothing.
pub fn likely_causes(
    played: &Played,
    findings: &[Finding],
    to_step: impl Fn(usize) -> String,
    words: &Words,
) -> String {
    let told = played.record.fault().and_then(|fault| fault.mistake());
    let told = told.map(Finding::from);
    let untold = findings
        .iter()
        .filter(|finding| Some(*finding) != told.as_ref());
    let paragraph_of = |(index, found): (usize, &Finding)| {
        let message = found.explain_with_place(words).message;
        let may_explain = played.record.fault().is_none() || !found.is_a_symptom();
        let headline = match index == 0 && went_plainly_wrong(played) && may_explain {
            true => say!(words, "result-likely-cause", message),
            false => say!(words, "label-warning", message),
        };
        let command = found.at_move().map(&to_step).unwrap_or_default();
        format!("\n{}{command}", with_headline(headline, found, words))
    };
    untold.enumerate().map(paragraph_of).collect()
}

/// As a warning, with its lines of source and its values.
pub fn finding(found: &Finding, words: &Words) -> String {
    let message = found.explain_with_place(words).message;
    with_headline(say!(words, "label-warning", message), found, words)
}

fn with_headline(headline: String, found: &Finding, words: &Words) -> String {
    let hint = found.explain(words).hint_line(words);
    paragraph(
        [headline]
            .into_iter()
            .chain(found.evidence_text(words))
            .chain([hint]),
    )
}
