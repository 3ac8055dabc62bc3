//! Paints one frame. Nothing is told by colour alone.

use super::controls::{Controls, all_over, known_moves};
use crate::basics::{escape, units};
use crate::games::robot::{Cell, MOVES, MOVES_PER_DROP, Position, SIZE};
use crate::matches::Played;
use crate::reports::fault::FaultReport;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Paragraph, Wrap};

/// Two columns a cell make it look square, and three more hold the row's number.
const BOARD_WIDTH: u16 = 2 * SIZE as u16 + 4;
const TRAIL: usize = 8;
const KEYS: [&[(&str, &str)]; 2] = [
    &[
        ("space", "pause"),
        ("← →", "step"),
        ("+ -", "speed"),
        ("g", "go to move"),
        ("Home End", "ends"),
        ("q", "quit"),
    ],
    &[
        ("w", "next wasted move"),
        ("f", "fault"),
        ("PgUp PgDn", "output"),
        ("o*", "new"),
        ("+", "trail"),
    ],
];

pub fn everything(frame: &mut Frame<'_>, matches: &[Played], controls: &Controls, colour: bool) {
    let (width, height) = ((BOARD_WIDTH + 1) * matches.len() as u16, SIZE as u16 + 5);
    let area = frame.area();
    if area.width < width || area.height < height {
        let message = format!(
            "Enlarge the window to {width}x{height}, or press q. Move {}.",
            controls.at_move()
        );
        return frame.render_widget(Paragraph::new(message).wrap(Wrap { trim: true }), area);
    }
    let [panes, status, keys] =
        Layout::vertical([Fill(1), Length(1), Length((area.height - height).min(2))]).areas(area);
    let panes = Layout::horizontal(matches.iter().map(|_| Fill(1)))
        .spacing(1)
        .split(panes);
    for (played, area) in matches.iter().zip(panes.iter()) {
        pane(frame, *area, played, controls);
    }
    frame.render_widget(status_line(matches, controls).reversed(), status);
    let legend = |keys: &[(&'static str, &str)]| -> Line<'_> {
        keys.iter()
            .flat_map(|(key, job)| [key.bold(), format!(" {job}   ").into()])
            .collect()
    };
    frame.render_widget(Paragraph::new(KEYS.map(legend).to_vec()), keys);
    if !colour {
        frame
            .buffer_mut()
            .content
            .iter_mut()
            .for_each(|cell| cell.fg = Color::Reset);
    }
}

fn pane(frame: &mut Frame<'_>, area: Rect, played: &Played, controls: &Controls) {
    let at_move = controls.at_move().min(played.moves());
    let mut lines = vec![Line::from(escape::line(&played.name).bold())];
    lines.extend(board(played, at_move));
    lines.extend(figures(played, at_move));

    let side_by_side = area.width >= 2 * BOARD_WIDTH;
    let [left, rest] = match side_by_side {
        true => Layout::horizontal([Length(BOARD_WIDTH + 2), Fill(1)]).areas(area),
        false => Layout::vertical([Length(lines.len() as u16), Fill(1)]).areas(area),
    };
    frame.render_widget(Paragraph::new(lines), left);

    let mut output = Paragraph::new(messages(played, at_move))
        .wrap(Wrap { trim: false })
        .scroll((controls.scroll, 0));
    if side_by_side {
        let title = if at_move == 0 {
            " output of start-up ".into()
        } else {
            format!(" output of move {at_move} ")
        };
        output = output.block(
            Block::bordered()
                .title(title)
                .padding(Padding::horizontal(1)),
        );
    }
    frame.render_widget(output, rest);
}

fn board(played: &Played, at_move: usize) -> Vec<Line<'static>> {
    let game = played.game_after(at_move);
    let trail: Vec<Position> = played
        .positions()
        .take(at_move)
        .skip(at_move.saturating_sub(TRAIL))
        .map(|game| game.board.robot())
        .collect();
    let last_drop = played
        .game_after(at_move - at_move % MOVES_PER_DROP)
        .just_dropped();
    let cell = |at: Position| match game.board.cell(at) {
        Cell::Robot => "X ".cyan().bold(),
        Cell::Garbage if last_drop.contains(&at) => "o*".yellow().bold(),
        Cell::Garbage => "o ".green().bold(),
        Cell::Empty if trail.contains(&at) => "+ ".cyan(),
        Cell::Empty => "· ".dim(),
    };
    let columns: String = (0..SIZE)
        .step_by(2)
        .map(|col| format!("{col:<4}"))
        .collect();
    let rows = (0..SIZE).map(|row| {
        let cells = (0..SIZE)
            .filter_map(|col| Position::new(row, col))
            .map(cell);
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

fn figures(played: &Played, at_move: usize) -> [Line<'static>; 2] {
    const GAUGE: usize = 12;
    let (game, record) = (played.game_after(at_move), &played.record);
    let score = [
        format!("score {}", game.score).bold(),
        format!("  wasted {}  lost {}", game.wasted_moves, game.lost_pieces).into(),
    ];
    if record.native {
        return [
            Line::from(score.to_vec()),
            "native code: no sandbox, no fuel".into(),
        ];
    }
    let burnt = record.startup_fuel.unwrap_or(0) + record.fuel[..at_move].iter().sum::<u64>();
    let share = (burnt as f64 / played.conditions.limits.fuel as f64).min(1.0);
    let full = (share * GAUGE as f64).ceil() as usize;
    let bar = Span::from("█".repeat(full)).fg(if share > 0.8 { Color::Red } else { Color::Blue });
    let amount = format!(" {:.0}% {}", 100.0 * share, units::fuel(burnt));
    [
        Line::from(score.to_vec()),
        Line::from(vec![
            "fuel ".into(),
            bar,
            "░".repeat(GAUGE - full).dim(),
            amount.into(),
        ]),
    ]
}

/// What this move printed; at the last position, the fault first.
fn messages(played: &Played, at_move: usize) -> Vec<Line<'static>> {
    /// Far more than a screen holds, and little enough to lay out in every frame.
    const SHOWN_BYTES: usize = 16 << 10;
    let record = &played.record;
    if let Some(fault) = record.fault().filter(|_| at_move == played.moves()) {
        let report = FaultReport {
            fault,
            at_move: record.current_move(),
            with_output: true,
        }
        .to_string();
        let mut lines: Vec<Line<'_>> = report.lines().map(|line| line.to_owned().into()).collect();
        lines[0] = lines[0].clone().red().bold();
        return lines;
    }
    let printed = record.printed_at(at_move);
    let more = (printed.len() > SHOWN_BYTES).then(|| "… (--frames prints it all)".to_owned());
    escape::lines(&printed[..printed.len().min(SHOWN_BYTES)])
        .into_iter()
        .chain(more)
        .map(Line::from)
        .collect()
}

fn status_line(matches: &[Played], controls: &Controls) -> Line<'static> {
    if let Some(digits) = &controls.going_to {
        return format!(" go to move: {digits}_   (Enter goes, Esc cancels)").into();
    }
    let at_move = controls.at_move();
    let state = match (at_move == known_moves(matches), all_over(matches)) {
        (true, true) => "the end",
        _ if controls.paused => "paused",
        (true, false) => "thinking",
        (false, _) => "playing",
    };
    let gap = match matches {
        [left, right] => {
            match i64::from(left.game_after(at_move).score)
                - i64::from(right.game_after(at_move).score)
            {
                0 => "level   ".into(),
                gap => format!(
                    "{} leads by {}   ",
                    if gap > 0 { "left" } else { "right" },
                    gap.abs()
                ),
            }
        }
        _ => String::new(),
    };
    let speed = (controls.moves_per_second * 10.0).round() / 10.0;
    format!(
        " move {at_move}/{MOVES}   {state}   {speed} moves/s   {gap}{}",
        controls.notice
    )
    .into()
}
