//! A host call's only way to its caller: every address is checked, and work is paid for before it is done.

use crate::hosts::wasm::Scorecard;
use crate::hosts::wasm::stack;
use crate::hosts::wasm::state::State;
use std::fmt;
use wasmtime::{Caller, Result, Trap, WasmBacktrace};

/// The price of any host call, in fuel.
const CALL_FUEL: u64 = 100;

/// How a host call ends the strategy's call.
#[derive(Debug)]
pub enum Interruption {
    Exit(i32),
    BadPointer(&'static str),
}

/// The engine asks this of whatever its errors carry. No user reads it.
impl fmt::Display for Interruption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Interruption {}

pub struct Guest<'a> {
    caller: Caller<'a, State>,
    call: &'static str,
}

impl<'a> Guest<'a> {
    pub fn enter(caller: Caller<'a, State>, call: &'static str) -> Result<Self> {
        let mut guest = Self { caller, call };
        guest.charge(CALL_FUEL)?;
        Ok(guest)
    }

    /// Inside a host call the engine's gauge is exact.
    fn fuel_left(&self) -> u64 {
        self.caller
            .get_fuel()
            .expect("fuel is on")
            .saturating_sub(1)
    }

    pub fn fuel_promised(&self) -> u64 {
        let state = self.caller.data();
        (self.fuel_left() + state.withheld).saturating_sub(state.for_checks)
    }

    /// Only the first is kept, so that a loop of them takes no time.
    pub fn note_read_of_input(&mut self) {
        if self.caller.data().read_input_at.is_none() {
            let frames = stack::frames(&WasmBacktrace::capture(&self.caller));
            self.caller.data_mut().read_input_at = Some(frames);
        }
    }

    pub fn scorecard(&mut self) -> &mut Scorecard {
        &mut self.caller.data_mut().scorecard
    }

    /// Since the match began.
    pub fn fuel_burnt(&self) -> u64 {
        self.caller.data().fuel_burnt + self.caller.data().allowance - self.fuel_left()
    }

    pub fn charge(&mut self, fuel: u64) -> Result<()> {
        let left = self.fuel_left().checked_sub(fuel).ok_or(Trap::OutOfFuel)?;
        self.caller.set_fuel(left + 1)
    }

    /// Bytes of the module's memory, at a unit of fuel each.
    pub fn bytes(&mut self, address: u64, length: u64) -> Result<(&mut [u8], &mut State)> {
        // Looked up here because a start function calls in before there is an instance to ask.
        let memory = self
            .caller
            .data()
            .memory
            .or_else(|| self.caller.get_export("memory")?.into_memory());
        let memory = *self
            .caller
            .data_mut()
            .memory
            .insert(memory.expect("the exports were checked"));
        if address + length > memory.data_size(&self.caller) as u64 {
            return Err(Interruption::BadPointer(self.call).into());
        }
        self.charge(length)?;
        let (bytes, state) = memory.data_and_store_mut(&mut self.caller);
        Ok((&mut bytes[address as usize..][..length as usize], state))
    }

    pub fn read<const N: usize>(&mut self, address: u64) -> Result<[u8; N]> {
        Ok(self
            .bytes(address, N as u64)?
            .0
            .try_into()
            .expect("N bytes were asked for"))
    }

    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<()> {
        self.bytes(address, bytes.len() as u64)?
            .0
            .copy_from_slice(bytes);
        Ok(())
    }
}
