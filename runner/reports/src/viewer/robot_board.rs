//! The robot's board, with its trail and the pieces that have just fallen.

use ratatui::style::Stylize;
use ratatui::text::Line;
use sweepbox_engine::games::robot::{Cell, MOVES_PER_DROP, Position, SIZE, View};

use super::marks::marked;

const TRAIL: usize = 8;

pub fn board(view: View<'_>, at_move: usize) -> Vec<Line<'static>> {
    let game = view.game_after(at_move);
    let trail: Vec<Position> = view
        .positions()
        .take(at_move)
        .skip(at_move.saturating_sub(TRAIL))
        .map(|game| game.board().robot())
        .collect();
    let last_drop = view
        .game_after(at_move - at_move % MOVES_PER_DROP)
        .just_dropped();
    let unmarked = |at: Position| match game.board().cell(at) {
        Cell::Robot => "X ".cyan().bold(),
        Cell::Garbage if last_drop.contains(&at) => "o*".yellow().bold(),
        Cell::Garbage => "o ".green().bold(),
        Cell::Empty if trail.contains(&at) => "+ ".cyan(),
        Cell::Empty => "· ".dim(),
    };
    let marks = view.record.marks_at(at_move + 1);
    let cell = |at: Position| {
        let is_empty = game.board().cell(at) == Cell::Empty;
        marked(unmarked(at), is_empty, [at.row(), at.col()], marks)
    };
    let columns: String = (0..SIZE)
        .step_by(2)
        .map(|col| format!("{col:<4}"))
        .collect();
    let rows = (0..SIZE).map(|row| {
        let cells = (0..SIZE).map(|col| Position::new(row, col)).map(cell);
        [format!("{row:>2} ").dim()]
            .into_iter()
            .chain(cells)
            .collect()
    });
    [format!("   {columns}").dim().into()]
        .into_iter()
        .chain(rows)
        .collect()
}
