//! Warnings, notes, progress and short results, in the user's language.

use crate::progress::ProgressDisplay;
use crate::stdout;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Message, Phrase, Result, Words, escape, message, say, table};
use sweepbox_engine::games::{FillNote, GameKind};
use sweepbox_grading::Event;
use sweepbox_reports::commands;
use sweepbox_toolchain::pinned::SetupEvent;
use sweepbox_trials::Progress;

pub struct Console {
    words: Mutex<&'static Words>,
    progress: ProgressDisplay,
}

impl Console {
    pub fn new(words: &'static Words) -> Self {
        Self {
            words: Mutex::new(words),
            progress: ProgressDisplay::default(),
        }
    }

    pub fn words(&self) -> &'static Words {
        *lock(&self.words)
    }

    /// From now on, errors included.
    pub fn speak_of(&self, game: GameKind) {
        let words = game.words(self.words());
        *lock(&self.words) = words;
    }

    /// Unlike `eprintln!`, this does not panic when nobody is listening.
    pub fn note(&self, message: impl Display) {
        let _ = writeln!(io::stderr(), "{message}");
    }

    pub fn warn(&self, warning: impl Phrase) {
        let message = escape::line(&warning.phrase(self.words()));
        self.tell(message!("label-warning", message));
    }

    pub fn tell(&self, message: Message) {
        self.note(message.phrase(self.words()));
    }

    /// A line on standard output.
    pub fn print(&self, result: Message) -> Result<()> {
        stdout::print(result.phrase(self.words()) + "\n")
    }

    /// Whether a person at the terminal answers yes. With no terminal, nobody is asked.
    pub fn confirms(&self, question: String) -> bool {
        if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
            return false;
        }
        let _ = write!(io::stderr(), "{} ", escape::line(&question));
        let mut answer = String::new();
        io::stdin().read_line(&mut answer).is_ok() && table::yes_or_no(&answer) == Some(true)
    }

    pub fn show_progress(&self, progress: Progress) {
        self.progress.show(progress, self.words());
    }

    /// Shows `message` beside a spinner, until the step ends.
    pub fn begin_step(&self, message: String) {
        self.progress.spin(message);
    }

    pub fn end_step(&self) {
        self.progress.clear();
    }

    /// Each step also gets a line, so that a log shows what took the time.
    pub fn show_setup(&self, event: SetupEvent) {
        let words = self.words();
        self.end_step();
        let step = match event {
            SetupEvent::StepEnded => return,
            SetupEvent::Damaged { file } => return self.warn(message!("setup-damaged", file)),
            SetupEvent::CannotKeep { folder } => {
                return self.warn(message!("setup-cannot-keep", folder));
            }
            SetupEvent::Fetching => say!(words, "setup-fetching"),
            SetupEvent::Waiting => say!(words, "setup-waiting"),
            SetupEvent::Unpacking => say!(words, "setup-unpacking"),
            SetupEvent::Translating => say!(words, "setup-translating"),
            SetupEvent::PreparingHeaders { part, of } => say!(words, "setup-headers", part, of),
        };
        self.note(step);
        self.begin_step(String::new());
    }

    pub fn show_fill_note(&self, note: FillNote) {
        match note {
            FillNote::Read(warning) => self.warn(warning),
            FillNote::SeedDrawn(seed) => self.tell(message!("seed-drawn", seed)),
            FillNote::GuessableSeed(seed) => self.warn(message!("warning-guessable-seed", seed)),
        }
    }

    pub fn show_event(&self, event: Event) {
        match event {
            Event::Game(game) => self.speak_of(game),
            Event::Progress(progress) => self.show_progress(progress),
            Event::Fills(note) => self.show_fill_note(note),
            Event::Setup(event) => self.show_setup(event),
            Event::Warning(warning) => self.warn(warning),
            Event::Kept(kept) => {
                self.tell(message!("grade-kept", flags = commands::kept_flags(&kept)))
            }
            Event::Compiled(count) => self.tell(message!("grade-compiled", count)),
            Event::Played(count) => self.tell(message!("grade-played", count)),
        }
    }
}
