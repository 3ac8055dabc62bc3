//! Where in the match the viewer is, and what the keys do about it.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use std::time::Duration;
use sweepbox_engine::games::Played;

pub struct Options<'a> {
    pub moves_per_second: f64,
    /// Whether to leave at the end of the match, unless it failed or the user has taken control.
    pub leave_at_end: bool,
    /// The compiler's, of the first match's strategy.
    pub warnings: &'a [String],
}

/// Why the last key did nothing.
#[derive(Clone, Copy)]
pub enum Notice {
    NoWastedMove,
    NoFault,
    NothingTyped,
}

#[derive(PartialEq, Eq)]
pub enum Exit {
    Done,
    Interrupted,
}

pub struct Controls {
    /// In moves; the fraction is time not yet worth a move.
    position: f64,
    pub moves_per_second: f64,
    pub paused: bool,
    /// The digits typed since `g`.
    pub going_to: Option<String>,
    pub notice: Option<Notice>,
    /// Lines of output scrolled past.
    pub scroll: u16,
    leave_at_end: bool,
}

/// The moves played so far by the strategy that has played most.
pub fn known_moves(matches: &[Played]) -> usize {
    matches.iter().map(Played::moves).max().unwrap_or(0)
}

pub fn all_over(matches: &[Played]) -> bool {
    matches.iter().all(|played| played.record.ending.is_some())
}

impl Controls {
    pub fn new(
        &Options {
            moves_per_second,
            leave_at_end,
            ..
        }: &Options<'_>,
    ) -> Self {
        Self {
            position: 0.0,
            moves_per_second,
            paused: false,
            going_to: None,
            notice: None,
            scroll: 0,
            leave_at_end,
        }
    }

    pub fn at_move(&self) -> usize {
        self.position as usize
    }

    /// Returns whether it is time to leave.
    pub fn advance(&mut self, elapsed: Duration, matches: &[Played]) -> bool {
        let last = known_moves(matches);
        if !self.paused && self.going_to.is_none() {
            self.position =
                (self.position + elapsed.as_secs_f64() * self.moves_per_second).min(last as f64);
        }
        let has_fault = matches.iter().any(|played| played.record.fault().is_some());
        self.leave_at_end && !has_fault && all_over(matches) && self.at_move() == last
    }

    pub fn press(&mut self, key: KeyEvent, matches: &[Played]) -> Option<Exit> {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return (key.code == KeyCode::Char('c')).then_some(Exit::Interrupted);
        }
        self.notice = None;
        if let Some(digits) = self.going_to.take() {
            self.type_move(digits, key.code, matches);
            return None;
        }
        let here = self.at_move();
        match key.code {
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Some(Exit::Done),
            KeyCode::Char(' ') if self.paused => self.paused = false,
            KeyCode::Char(' ') => self.stop_at(here, matches),
            KeyCode::Right => self.stop_at(here + 1, matches),
            KeyCode::Left => self.stop_at(here.saturating_sub(1), matches),
            KeyCode::Home => self.stop_at(0, matches),
            KeyCode::End => self.stop_at(usize::MAX, matches),
            KeyCode::Char('+' | '=') | KeyCode::Up => {
                self.moves_per_second = (self.moves_per_second * 2.0).min(1e6)
            }
            KeyCode::Char('-') | KeyCode::Down => {
                self.moves_per_second = (self.moves_per_second / 2.0).max(0.1)
            }
            KeyCode::PageDown => self.scroll = self.scroll.saturating_add(2),
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(2),
            KeyCode::Char('g' | 'G') => {
                self.going_to = Some(String::new());
                self.leave_at_end = false;
            }
            KeyCode::Char('w' | 'W') if matches[0].of_the_robot().is_some() => {
                // The position that the move saw, which is the one before it.
                let next_wasted = |played: &Played| {
                    let view = played.of_the_robot()?;
                    let wasted = view.game_after(here + 1).wasted_moves;
                    view.positions()
                        .find(|game| game.wasted_moves > wasted)
                        .map(|game| game.moves() - 1)
                };
                self.jump(
                    matches.iter().filter_map(next_wasted).min(),
                    Notice::NoWastedMove,
                    matches,
                );
            }
            KeyCode::Char('f' | 'F') => {
                let faults = || {
                    matches
                        .iter()
                        .filter(|played| played.record.fault().is_some())
                        .map(Played::moves)
                };
                self.jump(
                    faults().filter(|&at| at > here).min().or(faults().min()),
                    Notice::NoFault,
                    matches,
                );
            }
            _ => {}
        }
        None
    }

    fn type_move(&mut self, mut digits: String, key: KeyCode, matches: &[Played]) {
        match key {
            KeyCode::Enter => return self.jump(digits.parse().ok(), Notice::NothingTyped, matches),
            KeyCode::Esc | KeyCode::Char('q') => return,
            KeyCode::Backspace => drop(digits.pop()),
            KeyCode::Char(digit @ '0'..='9') if digits.len() < 6 => digits.push(digit),
            _ => {}
        }
        self.going_to = Some(digits);
    }

    fn jump(&mut self, target: Option<usize>, otherwise: Notice, matches: &[Played]) {
        match target {
            Some(target) => self.stop_at(target, matches),
            None => self.notice = Some(otherwise),
        }
    }

    fn stop_at(&mut self, target: usize, matches: &[Played]) {
        self.position = target.min(known_moves(matches)) as f64;
        self.paused = true;
        self.leave_at_end = false;
        self.scroll = 0;
    }
}
