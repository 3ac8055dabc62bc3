//! Starts an instance, and places its buffer.

use super::{Instance, Started, TypedEntry};
use crate::faults::{Fault, ModuleFault, PlayFault};
use crate::hosts::host::{CellSymbols, Parameters, REFEREE_START, SYMBOLS};
use crate::hosts::wasm::checks::{self, Shared};
use crate::hosts::wasm::sandbox::{LOW_ADDRESS, Sandbox};
use wasmtime::Trap;

const PAGE: usize = 1 << 16;

/// How a start-up that did not trap ends.
pub(super) enum StartUp {
    Ready(Started),
    /// The module has no place for the buffer.
    NoRoom(Fault),
}

impl Instance<'_> {
    pub(super) fn start_up(
        &mut self,
        length: usize,
        symbols: Option<CellSymbols>,
    ) -> wasmtime::Result<StartUp> {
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
            store.data_mut().memory = Some(memory);
            self.shared = Shared::set_up(probe, instance, memory, store)?;
        }
        if let Some(initialize) = instance.get_func(&mut *store, "_initialize") {
            initialize.typed::<(), ()>(&*store)?.call(&mut *store, ())?;
        }
        if self.probe.is_some_and(|probe| probe.runs_main) {
            checks::run_main(instance, store)?;
        }
        if let Some([robot, garbage, empty]) = symbols.map(|symbols| symbols.map(i32::from))
            && let Ok(tell) = instance.get_typed_func::<_, ()>(&mut *store, SYMBOLS)
        {
            tell.call(&mut *store, (robot, garbage, empty))?;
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
