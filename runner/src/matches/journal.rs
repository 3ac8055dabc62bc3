//! The worker's outgoing side. Moves pile up in memory and leave in batches, so that none waits on a pipe,
//! yet those before a call that never returns still get out.

use super::protocol::{self, Reply};
use super::record::{Ending, Record};
use super::referee::Event;
use crate::basics::os;
use std::borrow::Cow;
use std::fs::File;
use std::sync::{Mutex, MutexGuard};

pub struct Journal(Mutex<Unsent>);

struct Unsent {
    pipe: File,
    piece: Record,
    changed: bool,
}

impl Journal {
    pub fn new(pipe: File) -> Self {
        let piece =
            Record { answers: Vec::with_capacity(1024), fuel: Vec::with_capacity(1024), ..Record::default() };
        Self(Mutex::new(Unsent { pipe, piece, changed: false }))
    }

    #[inline]
    fn lock(&self) -> MutexGuard<'_, Unsent> {
        self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    #[inline]
    pub fn note(&self, event: Event<'_>) {
        let mut unsent = self.lock();
        unsent.piece.note(event);
        unsent.changed = true;
    }

    pub fn flush(&self) {
        let mut unsent = self.lock();
        if unsent.changed {
            unsent.send_piece();
        }
    }

    pub fn end_match(&self, ending: Ending) {
        let mut unsent = self.lock();
        unsent.piece.ending = Some(ending);
        unsent.send_piece();
        (unsent.piece.startup_fuel, unsent.piece.ending) = (None, None);
    }

    pub fn reply(&self, reply: &Reply<'_>) {
        send(&mut self.lock().pipe, reply);
    }
}

impl Unsent {
    fn send_piece(&mut self) {
        send(&mut self.pipe, &Reply::Played(Cow::Borrowed(&self.piece)));
        self.piece.answers.clear();
        self.piece.fuel.clear();
        self.piece.output.clear();
        self.changed = false;
    }
}

fn send(pipe: &mut File, reply: &Reply<'_>) {
    if protocol::send(pipe, reply).is_err() {
        os::exit_now(0);
    }
}
