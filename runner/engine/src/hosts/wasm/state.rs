//! What the host keeps beside an instance.

use super::debugger::Tracker;
use super::limiter::Limiter;
use super::scorecard::Scorecard;
use crate::faults::Frame;
use crate::hosts::capture::Capture;
use crate::hosts::marks::Marker;
use rand_chacha::ChaCha8Rng;
use wasmtime::Memory;

pub struct State {
    pub limiter: Limiter,
    pub output: Capture,
    /// By the calls that have finished.
    pub fuel_burnt: u64,
    /// What the running call may burn. The engine is given one unit more: its gauge stops at 0, so 0 left
    /// would not tell a call that burnt its allowance from one that burnt ten times that.
    pub allowance: u64,
    /// What `fuel_left` reports on top of that, in a match that is to be cut short.
    pub withheld: u64,
    /// What `fuel_left` leaves out, since it is only there to pay for checks.
    pub for_checks: u64,
    /// The call stack at the first read of standard input.
    pub read_input_at: Option<Vec<Frame>>,
    pub marks: Marker,
    /// Given to a traced module.
    pub tracker: Option<Box<Tracker>>,
    /// Only a referee can reach it.
    pub scorecard: Scorecard,
    /// Both are set on first use.
    pub memory: Option<Memory>,
    pub random: Option<Box<ChaCha8Rng>>,
}

impl State {
    pub fn new(memory_limit: u64) -> Self {
        Self {
            limiter: Limiter::new(memory_limit),
            output: Capture::default(),
            fuel_burnt: 0,
            allowance: 0,
            withheld: 0,
            for_checks: 0,
            read_input_at: None,
            marks: Marker::default(),
            tracker: None,
            scorecard: Scorecard::default(),
            memory: None,
            random: None,
        }
    }
}
