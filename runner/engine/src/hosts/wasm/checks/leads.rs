//! Reads the `struct leads` of `assets/c/checks/checks.h`, in which any number may be anything.

use super::report::{Event, words_at};

/// The words at its start, which only the host writes.
const SETTINGS: usize = 3;
const MOST_WRAPS: usize = 3;

/// What is worth following up, by playing again.
#[derive(Default)]
pub struct Leads {
    /// The last read that the probe zeroes, if there were so many.
    pub last_zeroed: Option<Read>,
    pub moves_begun: u32,
    pub(super) live_blocks: u32,
    /// The last time that the limit on memory made `malloc` fail.
    pub refusal: Option<Event>,
    refusal_move: u32,
    /// Where the read that the probe follows got its value from, and that address.
    pub suspect: Option<(Event, u32)>,
    pub wraps: Vec<Wrap>,
}

/// The first read of unset memory at an address, in a move as the checks count them.
#[derive(Clone, Copy, Default)]
pub struct Read {
    pub(super) address: u32,
    pub(super) in_move: u32,
}

/// An `int` that overflowed, and seems to be no hash.
pub struct Wrap {
    pub event: Event,
    pub left: i32,
    pub sign: char,
    pub right: i32,
}

impl Leads {
    pub(super) fn read(memory: &[u8], address: usize) -> Option<Self> {
        let mut words = words_at(memory, address).skip(SETTINGS);
        let mut next = || words.next();
        let read = Read {
            address: next()?,
            in_move: next()?,
        };
        let mut leads = Self {
            last_zeroed: (read.address != 0).then_some(read),
            moves_begun: next()?,
            live_blocks: next()?,
            refusal: Event::new(next()?),
            refusal_move: next()?,
            suspect: Event::new(next()?).zip(next()),
            wraps: Vec::new(),
        };
        for _ in 0..MOST_WRAPS {
            let [event, left, sign, right] = [next()?, next()?, next()?, next()?];
            let sign = char::from_u32(sign).filter(|sign| "+-*".contains(*sign));
            leads
                .wraps
                .extend(Event::new(event).zip(sign).map(|(event, sign)| Wrap {
                    event,
                    left: left as i32,
                    sign,
                    right: right as i32,
                }));
        }
        Some(leads)
    }

    /// That refusal, if it was in the move that the match ended with.
    pub fn refusal_in_last_move(&self) -> Option<Event> {
        self.refusal
            .filter(|_| self.refusal_move == self.moves_begun)
    }
}
