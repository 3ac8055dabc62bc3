//! One match's instance: meters each call.

mod replaying;
mod start_up;

use super::checks::{Leak, Probe, Report, Shared};
use super::sandbox::Sandbox;
use super::scorecard::Scorecard;
use super::state::State;
use super::traps;
use crate::faults::{CodeMistake, Frame, MistakeAt};
use crate::hosts::capture::Capture;
use crate::hosts::host::{Answer, Buffer, CellSymbols, Host, Numbers, Script, Stop};
use crate::hosts::limits::FUEL_FOR_CHECKS;
use crate::hosts::marks::Mark;
use start_up::StartUp;
use std::ops::Range;
use wasmtime::{Memory, Store, Trap, TypedFunc};

pub struct Instance<'a> {
    sandbox: &'a Sandbox,
    store: Store<State>,
    started: Option<Started>,
    /// For a profile: the match stops after this much fuel. The strategy is not told.
    pub stop_after: u64,
    /// Given for code that has checks.
    pub probe: Option<Probe>,
    shared: Option<Shared>,
    pub script: Option<Script>,
    /// What the strategy itself has answered, under a script.
    pub own_answers: Vec<i32>,
    /// Whether the script's last move is to be written down. The module is then a traced one.
    pub records_last_move: bool,
}

struct Started {
    memory: Memory,
    entry: TypedEntry,
    buffer: Range<usize>,
}

enum TypedEntry {
    Short(TypedFunc<i32, i32>),
    Long(TypedFunc<(i32, i32, i32, i32), i32>),
    Referee {
        start: TypedFunc<i32, ()>,
        rule_on: TypedFunc<(i32, i32), ()>,
    },
}

impl<'a> Instance<'a> {
    /// None of the module runs until `start`.
    pub fn new(sandbox: &'a Sandbox) -> Self {
        let mut store = Store::new(
            sandbox.module.module().engine(),
            State::new(sandbox.limits.memory),
        );
        store.limiter(|state| &mut state.limiter);
        Self {
            sandbox,
            store,
            started: None,
            stop_after: u64::MAX,
            probe: None,
            shared: None,
            script: None,
            own_answers: Vec::new(),
            records_last_move: false,
        }
    }

    /// Marks outside so many rows and columns mark nothing.
    pub fn set_board_size(&mut self, size: [u32; 2]) {
        self.store.data_mut().marks.size = size;
    }

    pub fn dropped_marks(&self) -> u64 {
        self.store.data().marks.dropped
    }

    /// By the calls that have finished.
    pub fn fuel_burnt(&self) -> u64 {
        self.store.data().fuel_burnt
    }

    pub fn output(&self) -> &Capture {
        &self.store.data().output
    }

    pub fn memory_bytes(&self) -> u64 {
        self.store.data().limiter.memory_bytes
    }

    pub fn was_refused_memory(&self) -> bool {
        self.store.data().limiter.ever_refused
    }

    /// What the checks have seen so far.
    pub fn report(&self) -> Option<Report> {
        self.shared?.report(&self.store)
    }

    pub fn leak(&self) -> Option<Leak> {
        self.shared?.leak(&self.store)
    }

    pub fn read_of_input(&self) -> Option<MistakeAt> {
        let stack = self.store.data().read_input_at.as_ref()?;
        Some(CodeMistake::ReadsInput.at(Frame::own_place(stack).map(Into::into)))
    }

    /// Runs `call` on one move's allowance. Returns its result and the fuel that it burnt.
    #[inline(always)]
    fn metered<T>(
        &mut self,
        call: impl FnOnce(&mut Self) -> wasmtime::Result<T>,
    ) -> Result<(T, u64), Stop> {
        let limits = &self.sandbox.limits;
        let state = self.store.data_mut();
        let promised = limits.fuel_per_move.min(limits.fuel - state.fuel_burnt);
        let allowance = promised.min(self.stop_after - state.fuel_burnt);
        state.allowance = allowance;
        state.withheld = promised - allowance;
        if self.probe.is_some() {
            state.for_checks = promised - promised / FUEL_FOR_CHECKS;
        }
        state.limiter.refused = false;
        state.limiter.grown = 0;
        self.store.set_fuel(allowance + 1).expect("fuel is on");
        let result = call(self);
        // The engine checks fuel on entering a function or a loop, so a call can overdraw and still return.
        match (result, self.store.get_fuel().expect("fuel is on")) {
            (Ok(value), left @ 1..) => {
                let burnt = allowance + 1 - left;
                self.store.data_mut().fuel_burnt += burnt;
                Ok((value, burnt))
            }
            (result, left) => {
                let error = result.err().unwrap_or_else(|| Trap::OutOfFuel.into());
                Err(traps::classify(error, left, self.store.data(), limits))
            }
        }
    }

    #[inline(always)]
    fn call_entry(&mut self, [a, b, c]: Numbers) -> Result<Answer, Stop> {
        let (value, fuel) = self.metered(|this| {
            let Started { entry, buffer, .. } =
                this.started.as_ref().expect("the instance was started");
            match entry {
                TypedEntry::Short(entry) => entry.call(&mut this.store, buffer.start as i32),
                TypedEntry::Long(entry) => {
                    entry.call(&mut this.store, (buffer.start as i32, a, b, c))
                }
                TypedEntry::Referee { .. } => unreachable!("a referee is not asked for moves"),
            }
        })?;
        Ok(Answer { value, fuel })
    }
}

/// For a module that is a referee.
impl Instance<'_> {
    #[inline]
    pub fn scorecard(&mut self) -> &mut Scorecard {
        &mut self.store.data_mut().scorecard
    }

    /// Has it rule on `answer` or, with none, set its board up. Returns the fuel burnt.
    #[inline(always)]
    pub fn rule_on(&mut self, answer: Option<i32>) -> Result<u64, Stop> {
        let called = self.metered(|this| {
            let Some(Started {
                entry: TypedEntry::Referee { start, rule_on },
                buffer,
                ..
            }) = &this.started
            else {
                unreachable!("the referee was started");
            };
            let board = buffer.start as i32;
            match answer {
                None => start.call(&mut this.store, board),
                Some(answer) => rule_on.call(&mut this.store, (board, answer)),
            }
        });
        called.map(|((), fuel)| fuel)
    }

    /// All of its memory, and where in that its buffer begins.
    #[inline]
    pub fn memory(&self) -> (&[u8], usize) {
        let Started { memory, buffer, .. } =
            self.started.as_ref().expect("the instance was started");
        (memory.data(&self.store), buffer.start)
    }
}

impl Host for Instance<'_> {
    const POINTER_BYTES: usize = 4;

    fn start(&mut self, buffer_length: usize, symbols: Option<CellSymbols>) -> Result<u64, Stop> {
        let (started, fuel) = self.metered(|this| this.start_up(buffer_length, symbols))?;
        match started {
            StartUp::Ready(started) => self.started = Some(started),
            StartUp::NoRoom(fault) => return Err(fault.into()),
        }
        Ok(fuel)
    }

    #[inline(always)]
    fn buffer(&mut self) -> Buffer<'_> {
        let Started { memory, buffer, .. } =
            self.started.as_ref().expect("the instance was started");
        // A memory never shrinks, so the buffer still lies inside it.
        Buffer {
            address: buffer.start as u64,
            bytes: &mut memory.data_mut(&mut self.store)[buffer.clone()],
        }
    }

    #[inline(always)]
    fn call(&mut self, numbers: Numbers) -> Result<Answer, Stop> {
        match self.script {
            None => self.call_entry(numbers),
            Some(_) => self.call_under_script(numbers),
        }
    }

    #[inline]
    fn has_played_enough(&self) -> bool {
        self.script
            .as_ref()
            .is_some_and(|script| self.own_answers.len() >= script.moves)
    }

    #[inline]
    fn drain_marks(&mut self, take: impl FnOnce(Vec<Mark>)) {
        self.store.data_mut().marks.drain(take);
    }

    #[inline]
    fn drain_output(&mut self, take: impl FnOnce(&[u8])) {
        self.store.data_mut().output.drain(take);
    }
}
