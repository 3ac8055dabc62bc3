//! Moves on their way from the thread that plays to whoever sends them. Adding one takes no lock,
//! which would cost a twentieth of a quick move.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicI32, AtomicU64, AtomicUsize};

const SLOTS: usize = 256;

/// One thread adds to it, and one at a time takes from it.
pub struct MoveRing {
    answers: [AtomicI32; SLOTS],
    fuel: [AtomicU64; SLOTS],
    /// Both count from the first move ever.
    added: AtomicUsize,
    taken: AtomicUsize,
}

impl MoveRing {
    pub fn new() -> Self {
        Self {
            answers: [const { AtomicI32::new(0) }; SLOTS],
            fuel: [const { AtomicU64::new(0) }; SLOTS],
            added: AtomicUsize::new(0),
            taken: AtomicUsize::new(0),
        }
    }

    /// Returns whether there was room.
    #[inline(always)]
    pub fn try_add(&self, answer: i32, fuel: u64) -> bool {
        let added = self.added.load(Relaxed);
        if added - self.taken.load(Acquire) == SLOTS {
            return false;
        }
        self.answers[added % SLOTS].store(answer, Relaxed);
        self.fuel[added % SLOTS].store(fuel, Relaxed);
        self.added.store(added + 1, Release);
        true
    }

    /// Appends all that it holds. Returns whether it held any.
    pub fn take_into(&self, answers: &mut Vec<i32>, fuel: &mut Vec<u64>) -> bool {
        let held = self.taken.load(Relaxed)..self.added.load(Acquire);
        answers.extend(
            held.clone()
                .map(|at| self.answers[at % SLOTS].load(Relaxed)),
        );
        fuel.extend(held.clone().map(|at| self.fuel[at % SLOTS].load(Relaxed)));
        self.taken.store(held.end, Release);
        !held.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::thread;

    #[test]
    fn every_move_comes_out_once_and_in_order_while_another_thread_adds() {
        const MOVES: i32 = 20 * SLOTS as i32;
        let ring = MoveRing::new();
        let mut answers = Vec::new();
        let mut fuel = Vec::new();
        thread::scope(|scope| {
            scope.spawn(|| {
                for number in 0..MOVES {
                    while !ring.try_add(-number, number as u64) {
                        thread::yield_now();
                    }
                }
            });
            while answers.len() < MOVES as usize {
                ring.take_into(&mut answers, &mut fuel);
                thread::yield_now();
            }
        });
        assert!(answers.into_iter().eq((0..MOVES).map(|number| -number)));
        assert!(fuel.into_iter().eq(0..MOVES as u64));
    }
}
