//! The worker's outgoing side. Moves pile up in memory and leave in batches, so that none waits on a pipe,
//! yet those before a call that never returns still get out.

use super::move_ring::MoveRing;
use super::protocol::{self, Reply};
use super::record::{Ending, Record};
use super::referee::Event;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use sweepbox_basics::os;

/// Waking another process costs a tenth of a quick match, so it is done only this often, or when idle.
pub const FLUSH_EVERY: Duration = Duration::from_millis(15);

pub struct Journal {
    /// The latest moves. They come after all that is in `unsent`.
    moves: MoveRing,
    unsent: Mutex<Unsent>,
}

struct Unsent {
    pipe: BufWriter<File>,
    /// What has happened in this match since the last piece was sent.
    piece: Record,
    changed: bool,
}

impl Journal {
    pub fn new(pipe: File) -> Self {
        let piece = Record {
            answers: Vec::with_capacity(1024),
            fuel: Vec::with_capacity(1024),
            ..Record::default()
        };
        let unsent = Unsent {
            pipe: BufWriter::with_capacity(1 << 18, pipe),
            piece,
            changed: false,
        };
        Self {
            moves: MoveRing::new(),
            unsent: Mutex::new(unsent),
        }
    }

    /// With every move so far.
    fn lock(&self) -> MutexGuard<'_, Unsent> {
        let mut unsent = self.unsent.lock().unwrap_or_else(PoisonError::into_inner);
        let Record { answers, fuel, .. } = &mut unsent.piece;
        unsent.changed |= self.moves.take_into(answers, fuel);
        unsent
    }

    /// Only the thread that plays calls it.
    #[inline(always)]
    pub fn note(&self, event: Event<'_>) {
        match event {
            Event::Moved { answer, fuel } if self.moves.try_add(answer, fuel) => {}
            _ => self.note_under_lock(event),
        }
    }

    fn note_under_lock(&self, event: Event<'_>) {
        let mut unsent = self.lock();
        unsent.piece.note(event);
        unsent.changed = true;
    }

    pub fn flush(&self) {
        let mut unsent = self.lock();
        if unsent.changed {
            unsent.send_piece();
        }
        exit_if_unsent(unsent.pipe.flush());
    }

    pub fn end_match(&self, ending: Ending) {
        let mut unsent = self.lock();
        unsent.piece.ending = Some(ending);
        unsent.send_piece();
        unsent.piece.startup_fuel = None;
        unsent.piece.ending = None;
    }

    pub fn reply(&self, reply: &Reply<'_>) {
        exit_if_unsent(protocol::send(&mut self.lock().pipe, reply));
        self.flush();
    }
}

impl Unsent {
    fn send_piece(&mut self) {
        exit_if_unsent(protocol::send(
            &mut self.pipe,
            &Reply::Played(Cow::Borrowed(&self.piece)),
        ));
        self.piece.answers.clear();
        self.piece.fuel.clear();
        self.piece.output.clear();
        self.piece.marks.clear();
        self.piece.rulings.clear();
        self.changed = false;
    }
}

/// With the supervisor gone, there is nobody to play for.
fn exit_if_unsent(sent: io::Result<()>) {
    if sent.is_err() {
        os::exit_with_family();
    }
}
