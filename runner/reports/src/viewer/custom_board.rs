//! A custom game's board and its legend, as its `game.toml` has them.

use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use std::ops::Range;
use sweepbox_basics::{Words, say};
use sweepbox_engine::games::custom::{Colour, Sign, View};

use super::marks::marked;

/// How many cells there is room for.
#[derive(Clone, Copy)]
pub struct Room {
    pub rows: usize,
    pub cols: usize,
}

fn painted(sign: Sign) -> Span<'static> {
    let colour = match sign.colour {
        None => Color::Reset,
        Some(Colour {
            in_terminal: Some(index),
            ..
        }) => Color::Indexed(index),
        Some(Colour {
            rgb: [red, green, blue],
            ..
        }) => Color::Rgb(red, green, blue),
    };
    Span::styled(sign.in_terminal, Style::new().fg(colour))
}

/// The part of a side of `length` that shows `wanted`. It moves by half its own length at a time.
fn window(length: usize, room: usize, wanted: usize) -> Range<usize> {
    let shown = room.clamp(1, length);
    let step = (shown / 2).max(1);
    let start = (wanted.saturating_sub(shown / 4) / step * step).min(length - shown);
    start..start + shown
}

/// With the numbers of its rows and columns. One too large for `room` is shown where it last changed.
pub fn board(view: View<'_>, at_move: usize, room: Room, words: &Words) -> Vec<Line<'static>> {
    if !view.has_board_at(at_move) {
        return vec![say!(words, "viewer-board-not-kept").into()];
    }
    let size = view.game.size();
    let changed = view
        .record
        .rulings
        .changes_until(at_move)
        .last()
        .filter(|change| change.position > 0);
    let wanted = changed.map_or(0, |change| usize::from(change.cell));
    let is_cut = size.rows > room.rows || size.cols > room.cols;
    let rows = window(
        size.rows,
        room.rows - usize::from(is_cut),
        wanted / size.cols,
    );
    let cols = window(size.cols, room.cols, wanted % size.cols);

    let cells = view.cells_after(at_move);
    let marks = view.record.marks_at(at_move + 1);
    let look = &view.game.description().look;
    let numbers = String::from_iter(cols.clone().step_by(2).map(|col| format!("{col:<4}")));
    let line = |row: usize| {
        let signs = cols.clone().map(|col| {
            let symbol = cells[row * size.cols + col];
            marked(
                painted(look.sign(symbol, words)),
                b". \xB7".contains(&symbol),
                [row, col],
                marks,
            )
        });
        [format!("{row:>2} ").dim()]
            .into_iter()
            .chain(signs)
            .collect()
    };
    [format!("   {numbers}").dim().into()]
        .into_iter()
        .chain(rows.map(line))
        .chain(is_cut.then(|| {
            say!(
                words,
                "viewer-part-of-board",
                rows = size.rows,
                cols = size.cols
            )
            .reversed()
            .into()
        }))
        .collect()
}

/// Each sign with the character that the strategy sees, and its name, in lines of at most `width`.
pub fn legend(view: View<'_>, width: usize, words: &Words) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    for sign in view.game.description().look.legend(words) {
        let name = sign.name.clone().map(|name| name + " ").unwrap_or_default();
        let meaning = Span::from(format!(" {name}'{}'   ", sign.character));
        let entry = Line::from(vec![painted(sign), meaning]);
        match lines.last_mut() {
            Some(last) if last.width() + entry.width() <= width => last.extend(entry),
            _ => lines.push(entry),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::window;

    #[test]
    fn a_window_lies_on_the_board_and_holds_the_wanted_cell() {
        for (length, room) in (1..=64).flat_map(|length| (1..=70).map(move |room| (length, room))) {
            for wanted in 0..length {
                let shown = window(length, room, wanted);
                assert!(
                    shown.contains(&wanted) && shown.end <= length,
                    "{length} {room} {wanted}"
                );
                assert_eq!(shown.len(), room.min(length));
            }
        }
    }
}
