//! Paints one step: the source above, and below it the variables beside an array.

use super::cursor::Cursor;
use super::grid;
use crate::stepping::StepsView;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Paragraph, Wrap};
use sweepbox_basics::{Phrase, Words, say};
use sweepbox_engine::matches::Shown;

/// A title, the numbers of the columns, and the board's rows.
const ROWS_BELOW: u16 = 17;
const FEWEST_SOURCE_LINES: u16 = 5;
const NARROWEST_VARIABLES: u16 = 24;

pub struct Painter<'a> {
    pub view: &'a StepsView<'a>,
    pub cursor: &'a Cursor<'a>,
    pub words: &'a Words,
}

fn titled(title: String) -> Block<'static> {
    Block::new()
        .borders(Borders::TOP)
        .title(format!(" {title} "))
}

impl Painter<'_> {
    pub fn paint(&self, frame: &mut Frame<'_>) {
        let area = frame.area();
        let spare = area.height.saturating_sub(ROWS_BELOW + 2);
        let source_lines = spare.min(area.height / 3).max(FEWEST_SOURCE_LINES);
        let [status, source, below, keys] =
            Layout::vertical([Length(1), Length(source_lines), Fill(1), Length(1)]).areas(area);
        frame.render_widget(Line::from(format!(" {}", self.status())).reversed(), status);
        frame.render_widget(Paragraph::new(self.source(source.height.into())), source);
        frame.render_widget(self.keys(), keys);

        let mut rest = self.paint_remarks(frame, below);
        if let Some(array) = self.cursor.array() {
            rest = self.paint_array(frame, rest, array);
        }
        rest = self.paint_output(frame, rest);
        self.paint_variables(frame, rest);
    }

    fn status(&self) -> String {
        let Self {
            view,
            cursor,
            words,
        } = *self;
        if let Some(digits) = &cursor.going_to {
            return say!(words, "step-run-to", digits);
        }
        if let Some(line) = cursor.missed_line {
            return say!(words, "step-line-not-reached", line);
        }
        let number = view.number;
        let progress = match cursor.is_at_the_end() {
            true => say!(words, "step-at-end", number),
            false => say!(
                words,
                "step-progress",
                number,
                step = cursor.index + 1,
                steps = view.trace.steps.len()
            ),
        };
        let calls = view.trace.calls_at(cursor.step()).take(20);
        let calls = calls.map(|call| {
            format!(
                "{} {}",
                view.trace.functions[call.function],
                view.trace.place(call)
            )
        });
        format!("{progress}   {}", Vec::from_iter(calls).join(" ← "))
    }

    fn source(&self, height: usize) -> Vec<Line<'static>> {
        let position = self.cursor.step().position;
        let lines = &self.view.sources[position.file];
        let first = position
            .line
            .saturating_add_signed(self.cursor.source_scroll)
            .saturating_sub(height / 2 + 1);
        let first = first.min(lines.len().saturating_sub(height));
        let shown = Vec::from_iter((1..).zip(lines).skip(first).take(height));
        let written = shown.iter().filter(|(_, text)| !text.trim().is_empty());
        let indent = written
            .map(|(_, text)| text.len() - text.trim_start_matches(' ').len())
            .min()
            .unwrap_or(0);
        let line = |(number, text): (usize, &String)| {
            let text = text.get(indent..).unwrap_or_default().to_owned();
            match number == position.line {
                true => Line::from(format!(">{number:>4} {text}")).yellow().bold(),
                false => Line::from(vec![format!(" {number:>4} ").dim(), text.into()]),
            }
        };
        shown.into_iter().map(line).collect()
    }

    /// At the right of `area`. Returns what is left of it.
    fn paint_array(&self, frame: &mut Frame<'_>, area: Rect, array: &Shown) -> Rect {
        let values = &self.view.trace.values;
        let earlier = self
            .cursor
            .step_before()
            .into_iter()
            .flat_map(|step| &step.variables);
        let before = earlier
            .map(|&number| &values[number])
            .find(|one| one.value.name == array.value.name);
        let room = area.width.saturating_sub(NARROWEST_VARIABLES + 1);
        let lines = array
            .grid
            .as_ref()
            .map(|grid| grid::lines(grid, before.and_then(|one| one.grid.as_ref()), room.into()));
        let lines = lines.unwrap_or_default();
        let width = lines
            .iter()
            .map(Line::width)
            .max()
            .unwrap_or(0)
            .clamp(20, u16::MAX.into()) as u16;
        let is_cut = width > room || lines.len() >= area.height.into();
        let name = &array.value.name;
        let title = if is_cut {
            say!(self.words, "step-part-of-array", name)
        } else {
            name.clone()
        };
        let [rest, own] = Layout::horizontal([Fill(1), Length(width.min(room))])
            .spacing(1)
            .areas(area);
        frame.render_widget(Paragraph::new(lines).block(titled(title)), own);
        rest
    }

    /// A `*` marks what has changed in this call since its last step. What the line reaches
    /// comes last, and stays in sight however many variables there are.
    fn paint_variables(&self, frame: &mut Frame<'_>, area: Rect) {
        let step = self.cursor.step();
        let before = self.cursor.step_before();
        let text = |number: usize| self.view.trace.values[number].value.phrase(self.words);
        let variable = |&number: &usize| match before
            .is_some_and(|before| !before.variables.contains(&number))
        {
            true => Line::from(format!("*{}", text(number))).green().bold(),
            false => Line::from(format!(" {}", text(number))),
        };
        let parts = step
            .parts
            .iter()
            .map(|&number| Line::from(format!(" {}", text(number))).cyan());
        let room = area.height.saturating_sub(1 + step.parts.len() as u16);
        let hidden = (step.variables.len() as u16).saturating_sub(room);
        let shown = step
            .variables
            .iter()
            .skip(self.cursor.scroll.min(hidden).into())
            .take(room.into());
        let title = match hidden {
            0 => say!(self.words, "step-variables"),
            _ => say!(self.words, "step-more-variables", hidden),
        };
        let lines = Vec::from_iter(shown.map(variable).chain(parts));
        frame.render_widget(Paragraph::new(lines).block(titled(title)), area);
    }

    /// At the top of `area`, as the move begins and as it ends. Returns what is left of it.
    fn paint_remarks(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        let Self { view, cursor, .. } = *self;
        let ending = view.ending.iter().filter(|_| cursor.is_at_the_end());
        let notices = view
            .notices
            .iter()
            .filter(|_| cursor.is_at_the_end() || cursor.index == 0);
        let ending = ending.map(|text| Line::from(text.as_str()).bold());
        let lines =
            Vec::from_iter(ending.chain(notices.map(|text| Line::from(text.as_str()).red())));
        // Words are wrapped whole, so a row holds a little less than its width.
        let row = usize::from(area.width.saturating_sub(10)).max(1);
        let height: usize = lines.iter().map(|line| line.width().div_ceil(row)).sum();
        let [own, rest] = Layout::vertical([Length(height as u16), Fill(1)]).areas(area);
        frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: false }), own);
        rest
    }

    /// The last lines so far, at the foot of `area`. Returns what is left of it.
    fn paint_output(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        let trace = self.view.trace;
        let steps = trace
            .steps
            .iter()
            .chain(&trace.stopped_at)
            .take(self.cursor.index + 1);
        let last = Some(&trace.printed_last).filter(|_| self.cursor.is_at_the_end());
        let printed = String::from_iter(
            steps
                .map(|step| &step.printed)
                .chain(last)
                .map(String::as_str),
        );
        let mut lines = Vec::from_iter(
            printed
                .lines()
                .rev()
                .take(usize::from(area.height) / 5)
                .map(Line::from),
        );
        if lines.is_empty() {
            return area;
        }
        lines.reverse();
        let [rest, own] = Layout::vertical([Fill(1), Length(lines.len() as u16 + 1)]).areas(area);
        frame.render_widget(
            Paragraph::new(lines).block(titled(say!(self.words, "step-output"))),
            own,
        );
        rest
    }

    fn keys(&self) -> Line<'static> {
        let words = self.words;
        let keys = [
            ("→", say!(words, "step-key-step")),
            ("n", say!(words, "step-key-over")),
            ("←", say!(words, "step-key-back")),
            ("l", say!(words, "step-key-line")),
            ("Tab", say!(words, "step-key-array")),
            ("q", say!(words, "key-quit")),
        ];
        let spans = keys.map(|(key, job)| [key.bold(), format!(" {job}  ").into()]);
        spans.into_iter().flatten().collect()
    }
}
