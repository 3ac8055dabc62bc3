//! Takes the terminal over, and gives it back whatever happens: a return, an error, a panic or a signal.

use ratatui::crossterm::event::{self, Event, KeyEvent, KeyEventKind};
use ratatui::style::Color;
use ratatui::{DefaultTerminal, Frame};
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

static OPEN: AtomicBool = AtomicBool::new(false);
static SIGNALLED: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    terminal: DefaultTerminal,
    has_colour: bool,
}

impl Screen {
    /// `None` where there is no terminal that can be painted on.
    pub fn open() -> Option<Self> {
        if !io::stdout().is_terminal()
            || std::env::var_os("TERM").is_some_and(|term| term == "dumb")
        {
            return None;
        }
        OPEN.store(true, SeqCst);
        // The handler cannot be taken back, so once the screen is closed it does what the signal would.
        let _ = ctrlc::set_handler(|| {
            SIGNALLED.store(true, SeqCst);
            if OPEN.load(SeqCst) {
                // The viewer needs one frame to leave, unless its terminal is gone: reading keys then
                // never returns.
                std::thread::sleep(Duration::from_secs(1));
            }
            std::process::exit(130);
        });
        let terminal = ratatui::try_init().inspect_err(|_| OPEN.store(false, SeqCst));
        Some(Self {
            terminal: terminal.ok()?,
            has_colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        })
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(|frame| {
            paint(frame);
            if !self.has_colour {
                for cell in &mut frame.buffer_mut().content {
                    cell.fg = Color::Reset;
                }
            }
        })?;
        Ok(())
    }

    /// `None` if none is pressed within `patience`.
    pub(super) fn next_key(&self, patience: Duration) -> io::Result<Option<KeyEvent>> {
        Ok(
            match event::poll(patience)?.then(event::read).transpose()? {
                Some(Event::Key(key)) if key.kind != KeyEventKind::Release => Some(key),
                _ => None,
            },
        )
    }

    pub(super) fn is_interrupted(&self) -> bool {
        SIGNALLED.load(SeqCst)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.terminal.show_cursor();
        let _ = ratatui::try_restore();
        OPEN.store(false, SeqCst);
    }
}
