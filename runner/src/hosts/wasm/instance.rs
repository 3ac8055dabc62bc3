//! One match's instance: starts it, places the buffer, and meters each call.

use super::{Sandbox, sniff::BUILD, state::State, traps};
use crate::hosts::{Capture, Fault, Host, Status, Stop};
use std::ops::Range;
use wasmtime::{Memory, Store, Trap, TypedFunc};

/// wasm-ld leaves the first KiB unused, or as the far end of the stack. A grown page is no safer a place:
/// wasi-libc's `malloc` claims all memory above the heap's base.
pub const LOW_ADDRESS: usize = 512;
const PAGE: usize = 1 << 16;

pub struct Instance<'a> {
    sandbox: &'a Sandbox,
    store: Store<State>,
    started: Option<Started>,
    /// The fuel after which the match is cut short, unknown to the strategy, to see where it is then.
    pub stop_after: u64,
}

struct Started {
    memory: Memory,
    entry: TypedEntry,
    buffer: Range<usize>,
}

enum TypedEntry {
    Short(TypedFunc<i32, i32>),
    Long(TypedFunc<(i32, i32, i32, i32), i32>),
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
        (state.allowance, state.withheld) = (allowance, promised - allowance);
        state.limiter.refused = false;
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
                Err(traps::explain(error, left == 0, self.store.data(), limits))
            }
        }
    }

    /// The inner error is a module that has no place for the buffer.
    fn start_up(&mut self, length: usize) -> wasmtime::Result<Result<Started, Fault>> {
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
        if let Some(initialize) = instance.get_func(&mut *store, "_initialize") {
            initialize.typed::<(), ()>(&*store)?.call(&mut *store, ())?;
        }
        let address = match instance.get_func(&mut *store, abi.buffer) {
            Some(ask) if abi.fixed_length.is_some() => {
                ask.typed::<(), u32>(&*store)?.call(&mut *store, ())? as usize
            }
            Some(ask) => ask
                .typed::<u32, u32>(&*store)?
                .call(&mut *store, length as u32)? as usize,
            None if *low_memory_is_free => LOW_ADDRESS,
            None => {
                let (size, limit) = (memory.data_size(&*store), store.data().limiter.limit);
                let most = memory
                    .ty(&*store)
                    .maximum()
                    .map_or(limit, |pages| limit.min(pages * PAGE as u64));
                if (size + PAGE) as u64 > most {
                    let message = format!(
                        "there is no place for the board: address {LOW_ADDRESS} is not free, and the memory cannot grow"
                    );
                    let hint = format!(
                        "export `{}`, returning the address of {length} free bytes; or {BUILD}",
                        abi.buffer
                    );
                    return Ok(Err(Fault::rejected(message, hint)));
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
            let message = format!(
                "`{}` returned address {address}, and {length} bytes do not fit in the memory there",
                abi.buffer
            );
            return Ok(Err(Fault::new(
                Status::Trap,
                message,
                "return the address of a large enough array",
            )));
        }
        let entry = match abi.takes_three_more {
            false => TypedEntry::Short(instance.get_typed_func(store, abi.entry)?),
            true => TypedEntry::Long(instance.get_typed_func(store, abi.entry)?),
        };
        Ok(Ok(Started {
            memory,
            entry,
            buffer: address..address + length,
        }))
    }
}

impl Host for Instance<'_> {
    const POINTER_BYTES: usize = 4;

    fn start(&mut self, buffer_length: usize) -> Result<u64, Stop> {
        let (started, fuel) = self.metered(|this| this.start_up(buffer_length))?;
        self.started = Some(started?);
        Ok(fuel)
    }

    #[inline(always)]
    fn buffer(&mut self) -> (u64, &mut [u8]) {
        let Started { memory, buffer, .. } =
            self.started.as_ref().expect("the instance was started");
        // A memory never shrinks, so the buffer still lies inside it.
        (
            buffer.start as u64,
            &mut memory.data_mut(&mut self.store)[buffer.clone()],
        )
    }

    #[inline(always)]
    fn call(&mut self, [a, b, c]: [i32; 3]) -> Result<(i32, u64), Stop> {
        self.metered(|this| {
            let Started { entry, buffer, .. } =
                this.started.as_ref().expect("the instance was started");
            match entry {
                TypedEntry::Short(entry) => entry.call(&mut this.store, buffer.start as i32),
                TypedEntry::Long(entry) => {
                    entry.call(&mut this.store, (buffer.start as i32, a, b, c))
                }
            }
        })
    }

    #[inline]
    fn drain_output(&mut self, take: impl FnOnce(&[u8])) {
        self.store.data_mut().output.drain(take);
    }
}
