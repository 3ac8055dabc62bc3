//! The terminal viewer: one match, or two in step, while they are played or afterwards.

mod controls;
mod draw;
mod screen;

pub use controls::Exit;
pub use screen::Screen;

use crate::matches::Played;
use controls::Controls;
use ratatui::crossterm::event::{self, Event, KeyEventKind};
use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(20);

pub struct Options {
    pub moves_per_second: f64,
    /// Whether to leave at the end of the match, unless the user has taken control.
    pub leave_at_end: bool,
}

/// Shows `matches`, which another thread may still be playing, until the user or the end of them says stop.
pub fn show(
    mut screen: Screen,
    matches: &Mutex<Vec<Played>>,
    options: &Options,
    abandoned: impl Fn() -> bool,
) -> io::Result<Exit> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut controls = Controls::new(options);
    let mut last_frame = Instant::now();
    loop {
        let event = event::poll(FRAME)?.then(event::read).transpose()?;
        if screen.is_interrupted() {
            return Ok(Exit::Interrupted);
        }
        let matches = matches.lock().expect("no holder panics");
        if let Some(Event::Key(key)) = event
            && key.kind != KeyEventKind::Release
            && let Some(exit) = controls.press(key, &matches)
        {
            return Ok(exit);
        }
        let finished = controls.advance(
            std::mem::replace(&mut last_frame, Instant::now()).elapsed(),
            &matches,
        );
        screen
            .terminal
            .draw(|frame| draw::everything(frame, &matches, &controls, colour))?;
        drop(matches);
        if finished || abandoned() {
            return Ok(Exit::Done);
        }
    }
}
