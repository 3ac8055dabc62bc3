//! What the strategy did with the board that is on the screen.

use ratatui::style::Stylize;
use ratatui::text::Line;
use sweepbox_basics::{Words, escape, say};
use sweepbox_engine::faults::FaultReport;
use sweepbox_engine::games::Played;

use crate::match_text;

/// What it returned and printed on seeing the position after `moves`, or else its fault.
pub fn of_position(played: &Played, moves: usize, words: &Words) -> Vec<Line<'static>> {
    let record = &played.record;
    if let Some(report) = FaultReport::of_record(record).filter(|_| moves == played.moves()) {
        // The hint comes before the output, which may be longer than the screen.
        let text = report.text_without_output(words);
        let mut lines: Vec<Line<'_>> = text.lines().map(|line| line.to_owned().into()).collect();
        lines[0] = lines[0].clone().red().bold();
        lines.extend(marks(played, moves, words));
        lines.extend(printed(record.printed_at(report.at_move), words));
        return lines;
    }
    let returned = played.returned(moves, words);
    let mut lines: Vec<Line<'_>> = returned
        .map(|text| text.bold().into())
        .into_iter()
        .collect();
    lines.extend(marks(played, moves, words));
    if moves == 0 {
        lines.extend(printed(record.printed_at(0), words));
    }
    lines.extend(printed(record.printed_at(moves + 1), words));
    lines
}

/// A cell has room for two characters, so the few that are longer are also written out.
fn marks(played: &Played, moves: usize, words: &Words) -> Option<Line<'static>> {
    const MOST_LISTED: usize = 12;
    let all = played.record.marks_at(moves + 1).iter();
    let longer = all
        .filter(|mark| !super::marks::fits(mark))
        .take(MOST_LISTED);
    match_text::marks(&Vec::from_iter(longer.cloned()), words).map(|text| text.magenta().into())
}

fn printed(bytes: &[u8], words: &Words) -> Vec<Line<'static>> {
    /// Far more than a screen holds, and little enough to lay out in every frame.
    const SHOWN_BYTES: usize = 16 << 10;
    let mut lines = escape::output_lines(&bytes[..bytes.len().min(SHOWN_BYTES)]);
    if bytes.len() > SHOWN_BYTES {
        lines.push(say!(words, "viewer-more-output"));
    }
    lines.into_iter().map(Line::from).collect()
}
