//! An array, drawn like the board.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use sweepbox_engine::matches::Grid;

/// With the numbers of its rows and columns. Cells that differ from those `before` stand out.
pub fn lines(grid: &Grid, before: Option<&Grid>, most_width: usize) -> Vec<Line<'static>> {
    let cells = grid.rows.iter().flatten();
    let width = cells.map(|cell| cell.chars().count()).max().unwrap_or(1);
    let margin = (grid
        .rows
        .iter()
        .map(Vec::len)
        .sum::<usize>()
        .max(1)
        .ilog10() as usize
        + 1)
    .clamp(2, 2 + usize::from(grid.is_a_list));
    let fitting = (most_width.saturating_sub(margin) / (width + 1)).max(1);
    // A list is cut into rows that fit. A table's rows are what they are.
    let rows_of = |grid: &Grid| match grid.is_a_list {
        true => grid
            .rows
            .concat()
            .chunks(fitting.min(grid.rows[0].len()))
            .map(<[String]>::to_vec)
            .collect(),
        false => grid.rows.clone(),
    };
    let rows: Vec<Vec<String>> = rows_of(grid);
    let old_rows = before.map(rows_of);
    let cols = rows.iter().map(Vec::len).max().unwrap_or(0);

    let number = |col: usize| match width == 1 && col > 9 {
        true => format!(" {}", col % 10),
        false => format!(" {col:>width$}"),
    };
    let heading = " ".repeat(margin) + &String::from_iter((0..cols).map(number));
    let line = |(row, cells): (usize, &Vec<String>)| {
        let first = if grid.is_a_list { row * cols } else { row };
        let mut line = Line::from(format!("{first:>margin$}").dim());
        for (col, text) in cells.iter().enumerate() {
            let has_changed = old_rows
                .as_ref()
                .is_some_and(|old| old.get(row).and_then(|row| row.get(col)) != Some(text));
            let cell = Span::from(format!("{text:>width$}"));
            line.extend([" ".into(), if has_changed { cell.reversed() } else { cell }]);
        }
        line
    };
    [heading.dim().into()]
        .into_iter()
        .chain(rows.iter().enumerate().map(line))
        .collect()
}
