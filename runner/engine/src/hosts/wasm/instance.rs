//! One match's instance: starts it, places the buffer, and meters each call.

use super::checks::{self, Probe, Report, Shared};
use super::sandbox::{LOW_ADDRESS, Sandbox};
use super::scorecard::Scorecard;
use super::state::State;
use super::traps;
use crate::faults::{CodeMistake, Fault, Frame, MistakeAt, ModuleFault, PlayFault};
use crate::hosts::capture::Capture;
use crate::hosts::host::{Answer, Buffer, Host, Numbers, Parameters, REFEREE_START, Stop};
use crate::hosts::limits::FUEL_FOR_CHECKS;
use std::ops::Range;
use wasmtime::{Memory, Store, Trap, TypedFunc};

const PAGE: usize = 1 << 16;

pub struct Instance<'a> {
    sandbox: &'a Sandbox,
    store: Store<State>,
    started: Option<Started>,
    /// For a profile: the match stops after this much fuel. The strategy is not told.
    pub stop_after: u64,
    /// Given for code that has checks.
    pub probe: Option<Probe>,
    shared: Option<Shared>,
}

struct Started {
    memory: Memory,
    entry: TypedEntry,
    buffer: Range<usize>,
}

/// How a start-up that did not trap ends.
enum StartUp {
    Ready(Started),
    /// The module has no place for the buffer.
    NoRoom(Fault),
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
        }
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

    pub fn read_of_input(&self) -> Option<MistakeAt> {
        let stack = self.store.data().read_input_at.as_ref()?;
        Some(MistakeAt {
            mistake: CodeMistake::ReadsInput,
            place: Frame::own_place(stack).map(Into::into),
        })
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

    fn start_up(&mut self, length: usize) -> wasmtime::Result<StartUp> {
        let Sandbox {
            module,
            abi,
            low_memory_is_free,
            ..
        } = self.sandbox;
        let store = &mut self.store;
        let instance = module.instantiate(&mut *store)?;
        let memory = instance
            .get_memory(&mut *store, "memory")
            .expect("the exports were checked");
        if let Some(probe) = self.probe {
            self.shared = Shared::set_up(probe, instance, memory, store)?;
        }
        if let Some(initialize) = instance.get_func(&mut *store, "_initialize") {
            initialize.typed::<(), ()>(&*store)?.call(&mut *store, ())?;
        }
        if self.probe.is_some_and(|probe| probe.runs_main) {
            checks::run_main(instance, store)?;
        }
        let is_usual_length = abi.fixed_length.is_none_or(|most| length <= most);
        let for_any_length = abi
            .any_buffer
            .and_then(|name| instance.get_func(&mut *store, name));
        let function = match abi.any_buffer {
            Some(name) if for_any_length.is_some() || !is_usual_length => name,
            _ => abi.buffer,
        };
        let address = match instance.get_func(&mut *store, function) {
            Some(ask) if abi.fixed_length.is_some() && for_any_length.is_none() => {
                ask.typed::<(), u32>(&*store)?.call(&mut *store, ())? as usize
            }
            Some(ask) => ask
                .typed::<u32, u32>(&*store)?
                .call(&mut *store, length as u32)? as usize,
            None if *low_memory_is_free && is_usual_length => LOW_ADDRESS,
            None => {
                let size = memory.data_size(&*store);
                let limit = store.data().limiter.limit;
                let most = memory
                    .ty(&*store)
                    .maximum()
                    .map_or(limit, |pages| limit.min(pages * PAGE as u64));
                if (size + PAGE) as u64 > most {
                    let function = function.into();
                    let fault = ModuleFault::NoPlaceForBuffer {
                        function,
                        address: LOW_ADDRESS,
                        length,
                    };
                    return Ok(StartUp::NoRoom(fault.into()));
                }
                memory.grow(&mut *store, 1)?;
                size
            }
        };
        // A failed `malloc` returns NULL.
        if address == 0 && store.data().limiter.refused {
            return Err(Trap::MemoryOutOfBounds.into());
        }
        if address + length > memory.data_size(&*store) {
            let fault = PlayFault::BufferOutsideMemory {
                function: function.into(),
                address,
                length,
            };
            return Ok(StartUp::NoRoom(fault.into()));
        }
        let entry = match abi.parameters {
            Parameters::Buffer => TypedEntry::Short(instance.get_typed_func(store, abi.entry)?),
            Parameters::BufferAndNumbers => {
                TypedEntry::Long(instance.get_typed_func(store, abi.entry)?)
            }
            Parameters::BufferAndMove => TypedEntry::Referee {
                start: instance.get_typed_func(&mut *store, REFEREE_START)?,
                rule_on: instance.get_typed_func(store, abi.entry)?,
            },
        };
        Ok(StartUp::Ready(Started {
            memory,
            entry,
            buffer: address..address + length,
        }))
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

    fn start(&mut self, buffer_length: usize) -> Result<u64, Stop> {
        let (started, fuel) = self.metered(|this| this.start_up(buffer_length))?;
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
    fn call(&mut self, [a, b, c]: Numbers) -> Result<Answer, Stop> {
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

    #[inline]
    fn drain_output(&mut self, take: impl FnOnce(&[u8])) {
        self.store.data_mut().output.drain(take);
    }
}
