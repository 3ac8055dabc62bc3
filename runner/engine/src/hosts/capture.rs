//! What a strategy prints, within a cap.

use super::limits::OUTPUT_BYTES;
use sweepbox_basics::escape;

const TAIL_BYTES: usize = 2048;
const TAIL_LINES: usize = 10;

#[derive(Default)]
pub struct Capture {
    pending: Vec<u8>,
    kept: usize,
    dropped: u64,
    /// The end of everything printed, cap or no cap: last words are what explains a fault.
    tail: Vec<u8>,
}

impl Capture {
    pub fn write(&mut self, bytes: &[u8]) {
        let (kept, dropped) = bytes.split_at(bytes.len().min(OUTPUT_BYTES - self.kept));
        self.pending.extend_from_slice(kept);
        self.kept += kept.len();
        self.dropped += dropped.len() as u64;

        if self.tail.len() > 2 * TAIL_BYTES {
            self.tail.drain(..self.tail.len() - TAIL_BYTES);
        }
        self.tail.extend_from_slice(last(bytes));
    }

    /// Hands over what was kept since the last time, if anything.
    #[inline]
    pub fn drain(&mut self, take: impl FnOnce(&[u8])) {
        if !self.pending.is_empty() {
            take(&self.pending);
            self.pending.clear();
        }
    }

    /// What is yet to be handed over.
    pub fn pending(&self) -> &[u8] {
        &self.pending
    }

    /// The number of bytes past the cap.
    pub fn dropped(&self) -> u64 {
        self.dropped
    }

    /// The last few lines, safe to show.
    pub fn tail(&self) -> Vec<String> {
        let mut lines = escape::output_lines(last(&self.tail));
        lines.split_off(lines.len().saturating_sub(TAIL_LINES))
    }
}

fn last(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.len().saturating_sub(TAIL_BYTES)..]
}
