//! Takes the terminal over, and gives it back whatever happens: a return, an error, a panic or a signal.

use ratatui::DefaultTerminal;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

static OPEN: AtomicBool = AtomicBool::new(false);
static SIGNALLED: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    pub(super) terminal: DefaultTerminal,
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
                std::thread::sleep(std::time::Duration::from_secs(1));
            }
            std::process::exit(130);
        });
        let terminal = ratatui::try_init().inspect_err(|_| OPEN.store(false, SeqCst));
        Some(Self {
            terminal: terminal.ok()?,
        })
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
