//! Paints one frame. Nothing is told by colour alone.

use super::controls::{Controls, Notice, all_over, known_moves};
use super::custom_board::{self, Room};
use super::{messages, robot_board};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Paragraph, Wrap};
use std::cmp::Ordering;
use sweepbox_basics::{Words, escape, say};
use sweepbox_engine::games::robot::{GameState, Lost, SIZE};
use sweepbox_engine::games::{Played, View};

/// Two columns a cell make it look square, and three more hold the row's number.
const BOARD_WIDTH: u16 = 2 * SIZE as u16 + 4;
/// A custom game's board is shown in part, down to so many rows.
const FEWEST_ROWS: usize = 6;
/// A board's heading, the numbers of its columns, its fuel and the status.
const OTHER_LINES: u16 = 4;

pub struct Painter<'a> {
    pub matches: &'a [Played],
    pub controls: &'a Controls,
    pub warnings: &'a [String],
    pub words: &'a Words,
}

impl Painter<'_> {
    pub fn paint(&self, frame: &mut Frame<'_>) {
        let width = (BOARD_WIDTH + 1) * self.matches.len() as u16;
        let height = OTHER_LINES
            + match self.matches[0].view() {
                View::Robot(_) => SIZE + 1,
                View::Custom(view) => view.game.size().rows.min(FEWEST_ROWS),
            } as u16;
        let area = frame.area();
        if area.width < width || area.height < height {
            let number = self.controls.at_move();
            let message = say!(self.words, "viewer-enlarge", width, height, number);
            return frame.render_widget(Paragraph::new(message).wrap(Wrap { trim: true }), area);
        }
        let help = [self.legend(area), self.keys()].concat();
        let key_rows = (area.height - height).min(help.len() as u16);
        let [panes, status, keys] =
            Layout::vertical([Fill(1), Length(1), Length(key_rows)]).areas(area);
        let panes = Layout::horizontal(self.matches.iter().map(|_| Fill(1)))
            .spacing(1)
            .split(panes);
        for (played, area) in self.matches.iter().zip(panes.iter()) {
            self.paint_match(frame, *area, played);
        }
        frame.render_widget(Line::from(self.status()).reversed(), status);
        frame.render_widget(Paragraph::new(help), keys);
    }

    /// The board and its figures, with the output beside them if it fits, or else below.
    fn paint_match(&self, frame: &mut Frame<'_>, area: Rect, played: &Played) {
        let at_move = self.controls.at_move().min(played.moves());
        let score = say!(
            self.words,
            "viewer-score",
            score = played.score_after(at_move)
        );
        let name = format!("  {}", escape::line(&played.name));
        let mut lines = vec![Line::from(vec![score.bold(), name.into()])];
        let mut board_width = BOARD_WIDTH;
        match played.view() {
            View::Robot(view) => {
                lines.extend(robot_board::board(view, at_move));
                lines.push(self.losses(&view.game_after(at_move)));
            }
            View::Custom(view) => {
                let room = Room {
                    rows: (area.height + 1 - OTHER_LINES).into(),
                    cols: usize::from(area.width - 3) / 2,
                };
                lines.extend(custom_board::board(view, at_move, room, self.words));
                board_width = board_width.max(2 * view.game.size().cols as u16 + 4);
            }
        }
        lines.push(self.fuel(played, at_move));

        let messages = Paragraph::new(messages::of_position(played, at_move, self.words));
        let mut output = messages
            .wrap(Wrap { trim: false })
            .scroll((self.controls.scroll, 0));
        let is_wide = area.width >= board_width + BOARD_WIDTH;
        let layout = if is_wide {
            // The figures under the board may be a little wider than it.
            Layout::horizontal([Length(board_width + 2), Fill(1)])
        } else {
            Layout::vertical([Length(lines.len() as u16), Fill(1)])
        };
        let [board_area, mut output_area] = layout.areas(area);
        if is_wide {
            let is_over = played.record.ending.is_some() && played.record.fault().is_none();
            let title = if is_over && at_move == played.moves() {
                say!(self.words, "viewer-ended")
            } else {
                say!(self.words, "viewer-next-move", number = at_move + 1)
            };
            output = output.block(framed(&title));
            if std::ptr::eq(played, &self.matches[0]) {
                output_area = self.paint_warnings(frame, output_area);
            }
        }
        frame.render_widget(Paragraph::new(lines), board_area);
        frame.render_widget(output, output_area);
    }

    /// The first, at the foot of `area`, since they all follow the match. Returns what is left of it.
    fn paint_warnings(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        if self.warnings.is_empty() {
            return area;
        }
        let [rest, foot] = Layout::vertical([Fill(1), Length(3)]).areas(area);
        let title = say!(self.words, "build-warnings", count = self.warnings.len());
        let text = Paragraph::new(self.warnings[0].as_str());
        frame.render_widget(text.yellow().block(framed(&title)), foot);
        rest
    }

    fn losses(&self, game: &GameState<'_>) -> Line<'static> {
        let Lost { overlap, left } = game.lost();
        let wasted = game.wasted_moves;
        say!(self.words, "viewer-losses", wasted, overlap, left).into()
    }

    /// A gauge of the match's fuel, and the amount burnt.
    fn fuel(&self, played: &Played, at_move: usize) -> Line<'static> {
        if played.record.native {
            return say!(self.words, "viewer-native").into();
        }
        let burnt: u64 = played.record.fuel_by_call().take(at_move + 1).sum();
        let share = (burnt as f64 / played.limits().fuel as f64).min(1.0);
        let label = Span::from(say!(self.words, "viewer-fuel") + " ");
        // The gauge takes what the label and the longest amount leave.
        const LONGEST_AMOUNT: usize = " 2000 millones".len();
        let gauge = usize::from(BOARD_WIDTH).saturating_sub(label.width() + LONGEST_AMOUNT);
        let full = (share * gauge as f64).ceil() as usize;
        let colour = if share > 0.8 { Color::Red } else { Color::Blue };
        Line::from(vec![
            label,
            "█".repeat(full).fg(colour),
            "░".repeat(gauge - full).dim(),
            format!(" {}", self.words.fuel(burnt)).into(),
        ])
    }

    fn status(&self) -> String {
        let Self {
            matches,
            controls,
            words,
            ..
        } = *self;
        if let Some(digits) = &controls.going_to {
            return format!(" {}", say!(words, "viewer-go-to", digits));
        }
        let at_move = controls.at_move();
        let has_caught_up = at_move == known_moves(matches);
        let has_fault = matches.iter().any(|played| played.record.fault().is_some());
        let state = if has_caught_up && all_over(matches) && has_fault {
            say!(words, "viewer-failed")
        } else if has_caught_up && all_over(matches) {
            say!(words, "viewer-ended")
        } else if controls.paused {
            say!(words, "viewer-paused")
        } else if has_caught_up {
            say!(words, "viewer-thinking")
        } else {
            say!(words, "viewer-playing")
        };
        let mut parts = vec![
            say!(
                words,
                "viewer-move",
                number = at_move,
                total = matches[0].most_moves()
            ),
            state,
        ];
        // A notice takes the place of the rest, for which the line has no room.
        match controls.notice {
            Some(Notice::NoWastedMove) => parts.push(say!(words, "viewer-no-wasted-move")),
            Some(Notice::NoFault) => parts.push(say!(words, "viewer-no-fault")),
            Some(Notice::NothingTyped) => parts.push(say!(words, "viewer-nothing-typed")),
            None => {
                let speed = (controls.moves_per_second * 10.0).round() / 10.0;
                parts.push(say!(words, "viewer-speed", speed));
                parts.extend(self.lead());
            }
        }
        format!(" {}", parts.join("   "))
    }

    /// Who is ahead, if there are two matches.
    fn lead(&self) -> Option<String> {
        let [left, right] = self.matches else {
            return None;
        };
        let [left, right] = [left, right].map(|played| played.score_after(self.controls.at_move()));
        let gap = left.abs_diff(right);
        Some(match left.cmp(&right) {
            Ordering::Equal => say!(self.words, "lead-tied"),
            Ordering::Greater => say!(self.words, "lead-left", gap),
            Ordering::Less => say!(self.words, "lead-right", gap),
        })
    }

    /// Of a custom game. It takes no more than a fifth of the screen.
    fn legend(&self, screen: Rect) -> Vec<Line<'static>> {
        let View::Custom(view) = self.matches[0].view() else {
            return Vec::new();
        };
        let mut lines = custom_board::legend(view, screen.width.into(), self.words);
        lines.truncate(usize::from(screen.height) / 5);
        lines
    }

    /// Two lines that say what each key does, and what each sign on the board means.
    fn keys(&self) -> Vec<Line<'static>> {
        let words = self.words;
        let key = |name: &str, job: String| [name.to_owned().bold(), format!(" {job}  ").into()];
        let moving = [
            key(&say!(words, "key-space"), say!(words, "key-pause")),
            key("← →", say!(words, "key-step")),
            key("+ -", say!(words, "key-speed")),
            key("g", say!(words, "key-go-to")),
            key(&say!(words, "key-home-end"), say!(words, "key-first-last")),
            key("q", say!(words, "key-quit")),
        ];
        let mut looking = vec![
            key("f", say!(words, "key-fault")),
            key(&say!(words, "key-page-up-down"), say!(words, "key-output")),
        ];
        if self.matches[0].of_the_robot().is_some() {
            looking.insert(0, key("w", say!(words, "key-wasted")));
            looking.push(key("o*", say!(words, "key-new-piece")));
            looking.push(key("+", say!(words, "key-trail")));
        }
        vec![
            moving.into_iter().flatten().collect(),
            looking.into_iter().flatten().collect(),
        ]
    }
}

fn framed(title: &str) -> Block<'static> {
    Block::bordered()
        .title(format!(" {title} "))
        .padding(Padding::horizontal(1))
}
