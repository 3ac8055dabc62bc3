//! The viewer's loop: read a key, move on, paint.

use super::controls::{Controls, Exit, Options};
use super::draw::Painter;
use super::screen::Screen;
use anyhow::Context;
use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Result, Words, operation};
use sweepbox_engine::games::Played;

const FRAME: Duration = Duration::from_millis(20);

/// Shows `matches`, which another thread may still be playing, until the user
/// quits, the matches end, or `abandoned` says that nobody is playing them.
pub fn show(
    screen: Screen,
    matches: &Mutex<Vec<Played>>,
    options: &Options<'_>,
    words: &Words,
    abandoned: impl Fn() -> bool,
) -> Result<Exit> {
    Ok(paint_all(screen, matches, options, words, abandoned)
        .with_context(|| operation!("machine-terminal"))?)
}

fn paint_all(
    mut screen: Screen,
    matches: &Mutex<Vec<Played>>,
    options: &Options<'_>,
    words: &Words,
    abandoned: impl Fn() -> bool,
) -> io::Result<Exit> {
    let mut controls = Controls::new(options);
    let mut last_frame = Instant::now();
    loop {
        let key = screen.next_key(FRAME)?;
        if screen.is_interrupted() {
            return Ok(Exit::Interrupted);
        }
        let matches = lock(matches);
        if let Some(exit) = key.and_then(|key| controls.press(key, &matches)) {
            return Ok(exit);
        }
        let finished = controls.advance(last_frame.elapsed(), &matches);
        last_frame = Instant::now();
        let painter = Painter {
            matches: &matches,
            controls: &controls,
            warnings: options.warnings,
            words,
        };
        screen.draw(|frame| painter.paint(frame))?;
        drop(matches);
        if finished || abandoned() {
            return Ok(Exit::Done);
        }
    }
}
