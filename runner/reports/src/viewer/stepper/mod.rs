//! One move in the terminal, line by line.

mod cursor;
mod draw;
mod grid;

use super::controls::Exit;
use super::screen::Screen;
use crate::stepping::StepsView;
use anyhow::Context;
use cursor::Cursor;
use draw::Painter;
use std::io;
use std::time::Duration;
use sweepbox_basics::{Result, Words, operation};

/// Until the user quits. The move has at least one step.
pub fn show(screen: Screen, view: &StepsView<'_>, words: &Words) -> Result<Exit> {
    Ok(paint_all(screen, view, words).with_context(|| operation!("machine-terminal"))?)
}

fn paint_all(mut screen: Screen, view: &StepsView<'_>, words: &Words) -> io::Result<Exit> {
    /// Nothing moves by itself, so this is only how soon a signal is noticed.
    const PATIENCE: Duration = Duration::from_millis(100);
    let mut cursor = Cursor::new(view.trace);
    loop {
        let painter = Painter {
            view,
            cursor: &cursor,
            words,
        };
        screen.draw(|frame| painter.paint(frame))?;
        let key = screen.next_key(PATIENCE)?;
        if screen.is_interrupted() {
            return Ok(Exit::Interrupted);
        }
        if let Some(exit) = key.and_then(|key| cursor.press(key)) {
            return Ok(exit);
        }
    }
}
