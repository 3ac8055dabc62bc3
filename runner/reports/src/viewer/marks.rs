//! The labels that a strategy has put on cells.

use ratatui::style::{Color, Stylize};
use ratatui::text::Span;
use sweepbox_engine::hosts::Mark;

/// The columns of a cell.
const WIDTH: usize = 2;

fn width_of(text: &str) -> usize {
    Span::raw(text).width()
}

pub fn fits(mark: &Mark) -> bool {
    width_of(&mark.text) <= WIDTH
}

/// `cell` with its mark, if it has one among `marks`. A cell that is not empty keeps its own sign first.
pub fn marked(
    cell: Span<'static>,
    is_empty: bool,
    [row, col]: [usize; 2],
    marks: &[Mark],
) -> Span<'static> {
    let is_here = |mark: &&Mark| [mark.row, mark.col].map(usize::from) == [row, col];
    let Some(mark) = marks.iter().find(is_here) else {
        return cell;
    };
    let own = cell.content.chars().take(usize::from(!is_empty));
    let mut text = String::new();
    for c in own.chain(mark.text.chars()) {
        if width_of(&format!("{text}{c}")) > WIDTH {
            break;
        }
        text.push(c);
    }
    let padding = " ".repeat(WIDTH - width_of(&text));
    // Labels that fill their cells would run together.
    let colour = [Color::Magenta, Color::LightMagenta][col % 2];
    let style = if is_empty { colour.into() } else { cell.style };
    Span::styled(text + &padding, style).reversed()
}
