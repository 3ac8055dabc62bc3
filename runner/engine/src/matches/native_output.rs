//! Collects what native code prints. This is done outside its process, so that last words survive a crash.

use super::record::{Printed, Record};
use crate::hosts::Capture;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;
use sweepbox_basics::threads::lock;

/// What the worker writes into the stream after each call.
pub const END_OF_CALL: &[u8] = b"\xff\0end of call\0\xfe";

/// How long to wait for a pipe that a runaway child of the strategy may be holding open.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct NativeOutput {
    calls: mpsc::Receiver<Vec<u8>>,
    capture: Arc<Mutex<Capture>>,
    /// The first move whose output is not yet in the record.
    next_move: usize,
}

impl NativeOutput {
    pub fn collect(pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, calls) = mpsc::channel();
        let capture = Arc::new(Mutex::new(Capture::default()));
        let shared = Arc::clone(&capture);
        thread::Builder::new().spawn(move || split_into_calls(pipe, &shared, &sender))?;
        Ok(Self {
            calls,
            capture,
            next_move: 0,
        })
    }

    /// Adds the output of the calls that `record` has finished.
    pub fn attach(&mut self, record: &mut Record) {
        self.attach_before(record.current_move(), record);
    }

    /// Once the process has ended and the record has its ending.
    pub fn finish(mut self, record: &mut Record) {
        // The call that faulted never finished, but it may have printed.
        let end = record.current_move() + usize::from(record.fault().is_some());
        self.attach_before(end, record);
        let capture = lock(&self.capture);
        if let Some(ending) = &mut record.ending {
            ending.dropped_output = capture.dropped();
            if let Some(fault) = &mut ending.fault {
                fault.last_output = capture.tail();
            }
        }
    }

    fn attach_before(&mut self, end: usize, record: &mut Record) {
        for at_move in self.next_move..end {
            let bytes = self.calls.recv_timeout(PATIENCE).unwrap_or_default();
            record
                .output
                .extend((!bytes.is_empty()).then_some(Printed { at_move, bytes }));
        }
        self.next_move = end;
    }
}

/// Reads `pipe` to its end, and sends what each call printed.
fn split_into_calls(mut pipe: impl Read, capture: &Mutex<Capture>, calls: &mpsc::Sender<Vec<u8>>) {
    let end_call = |last_bytes: &[u8]| {
        let mut capture = lock(capture);
        let mut printed = Vec::new();
        capture.write(last_bytes);
        capture.drain(|bytes| printed = bytes.to_vec());
        let _ = calls.send(printed);
    };
    let mut unread = Vec::new();
    let mut block = vec![0; 1 << 16];
    while let Ok(length @ 1..) = pipe.read(&mut block) {
        unread.extend_from_slice(&block[..length]);
        let mut rest = &unread[..];
        while let Some(end) = rest
            .windows(END_OF_CALL.len())
            .position(|bytes| bytes == END_OF_CALL)
        {
            end_call(&rest[..end]);
            rest = &rest[end + END_OF_CALL.len()..];
        }
        // The last bytes may be the beginning of a marker.
        let (printed, held) = rest.split_at(rest.len().saturating_sub(END_OF_CALL.len()));
        lock(capture).write(printed);
        unread = held.to_vec();
    }
    end_call(&unread);
}
