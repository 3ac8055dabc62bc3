//! Where in the move the user is, and what the keys do about it.

use crate::viewer::controls::Exit;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use sweepbox_engine::matches::{Shown, Step, Trace};

pub struct Cursor<'a> {
    trace: &'a Trace,
    /// Among the steps. One past the last is the end of the move.
    pub index: usize,
    /// The digits typed since `l`.
    pub going_to: Option<String>,
    /// The line that was asked for, and that does not run again.
    pub missed_line: Option<usize>,
    /// The name of the array that the user has chosen to see.
    array: Option<&'a str>,
    /// How far the source is scrolled from the step's line, and the variables from their top.
    pub source_scroll: isize,
    pub scroll: u16,
}

impl<'a> Cursor<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        Self {
            trace,
            index: 0,
            going_to: None,
            missed_line: None,
            array: None,
            source_scroll: 0,
            scroll: 0,
        }
    }

    pub fn is_at_the_end(&self) -> bool {
        self.index == self.trace.steps.len()
    }

    /// At the end, where the move was stopped, or else its last.
    pub fn step(&self) -> &'a Step {
        let steps = &self.trace.steps;
        let at_the_end = self.trace.stopped_at.as_ref().or(steps.last());
        steps
            .get(self.index)
            .or(at_the_end)
            .expect("there is a step")
    }

    /// The one before it in the same call.
    pub fn step_before(&self) -> Option<&'a Step> {
        let depth = self.step().depth;
        let mut earlier = self.trace.steps[..self.index].iter().rev();
        earlier
            .find(|step| step.depth <= depth)
            .filter(|step| step.depth == depth)
    }

    fn arrays(&self) -> Vec<&'a Shown> {
        let values = self
            .step()
            .variables
            .iter()
            .map(|&number| &self.trace.values[number]);
        values.filter(|shown| shown.grid.is_some()).collect()
    }

    /// The one to draw as a grid.
    pub fn array(&self) -> Option<&'a Shown> {
        let arrays = self.arrays();
        let chosen = arrays
            .iter()
            .find(|shown| Some(&*shown.value.name) == self.array);
        chosen.or(arrays.first()).copied()
    }

    pub fn press(&mut self, key: KeyEvent) -> Option<Exit> {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return (key.code == KeyCode::Char('c')).then_some(Exit::Interrupted);
        }
        self.missed_line = None;
        if let Some(digits) = self.going_to.take() {
            self.type_line(digits, key.code);
            return None;
        }
        match key.code {
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Some(Exit::Done),
            KeyCode::Right | KeyCode::Char('s' | 'S' | ' ') => self.go_to(self.index + 1),
            KeyCode::Left | KeyCode::Char('b' | 'B') => self.go_to(self.index.saturating_sub(1)),
            KeyCode::Char('n' | 'N') => {
                let depth = self.step().depth;
                self.go_to(self.next(|step| step.depth <= depth).unwrap_or(usize::MAX));
            }
            KeyCode::Home => self.go_to(0),
            KeyCode::End => self.go_to(usize::MAX),
            KeyCode::Char('l' | 'L') => self.going_to = Some(String::new()),
            KeyCode::Tab => self.choose_next_array(),
            KeyCode::Up => self.source_scroll -= 1,
            KeyCode::Down => self.source_scroll += 1,
            KeyCode::PageDown => {
                self.scroll = (self.scroll + 4).min(self.step().variables.len() as u16)
            }
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(4),
            _ => {}
        }
        None
    }

    fn next(&self, is_wanted: impl Fn(&Step) -> bool) -> Option<usize> {
        (self.index + 1..self.trace.steps.len()).find(|&index| is_wanted(&self.trace.steps[index]))
    }

    fn go_to(&mut self, index: usize) {
        self.index = index.min(self.trace.steps.len());
        self.source_scroll = 0;
    }

    fn type_line(&mut self, mut digits: String, key: KeyCode) {
        match key {
            KeyCode::Enter => {
                return digits
                    .parse()
                    .into_iter()
                    .for_each(|line| self.run_to(line));
            }
            KeyCode::Esc | KeyCode::Char('q') => return,
            KeyCode::Backspace => drop(digits.pop()),
            KeyCode::Char(digit @ '0'..='9') if digits.len() < 6 => digits.push(digit),
            _ => {}
        }
        self.going_to = Some(digits);
    }

    /// In the file that is shown, or else in any.
    fn run_to(&mut self, line: usize) {
        let file = self.step().position.file;
        let here = self.next(|step| step.position.line == line && step.position.file == file);
        match here.or_else(|| self.next(|step| step.position.line == line)) {
            Some(index) => self.go_to(index),
            None => self.missed_line = Some(line),
        }
    }

    fn choose_next_array(&mut self) {
        let arrays = self.arrays();
        let shown = arrays.iter().position(|one| Some(*one) == self.array());
        self.array = shown.map(|index| &*arrays[(index + 1) % arrays.len()].value.name);
    }
}
