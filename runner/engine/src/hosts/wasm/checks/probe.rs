//! Sets the checks up for one match.

use super::report::Report;
use crate::hosts::wasm::declarations;
use crate::hosts::wasm::state::State;
use wasmtime::{Instance, Memory, Result, Store, Val};

/// Gives the address of the checks' settings, which their report follows.
const EXPORT: &str = "sweepbox_checks";
const SETTINGS_BYTES: usize = 16;

pub fn has_checks(module: &[u8]) -> bool {
    declarations::exports(module, EXPORT)
}

/// How one match is to be watched.
#[derive(Clone, Copy, Default)]
pub struct Probe {
    /// The match traps at the event of this number. They count from 1.
    pub stop_at: u32,
    pub unset: Unset,
    /// Whether the strategy's own `main` runs before the first move.
    pub runs_main: bool,
}

/// What memory holds until the strategy sets it.
#[derive(Clone, Copy, Default)]
pub enum Unset {
    /// A huge value, and the first read of it is an event.
    #[default]
    Noted,
    /// This and the next burn the same fuel, unless the strategy depends on the value.
    Huge,
    Zero,
}

impl Probe {
    fn settings(self) -> [u8; SETTINGS_BYTES] {
        /// As an int or a float it is huge, as a bool it is true, and as a pointer it is wild.
        const HUGE: u8 = 0x5B;
        const NOTHING_IN_PARTICULAR: u64 = 0xC3A5_F1E7_D9B3_8597;
        let sought = match self.unset {
            Unset::Noted => [HUGE; 8],
            Unset::Huge | Unset::Zero => NOTHING_IN_PARTICULAR.to_le_bytes(),
        };
        let mut settings = [0; SETTINGS_BYTES];
        settings[..8].copy_from_slice(&sought);
        settings[8..12].copy_from_slice(&self.stop_at.to_le_bytes());
        settings[12] = match self.unset {
            Unset::Noted | Unset::Huge => HUGE,
            Unset::Zero => 0,
        };
        settings
    }
}

/// The part of a module's memory that its checks share with the host.
#[derive(Clone, Copy)]
pub struct Shared {
    memory: Memory,
    address: usize,
}

impl Shared {
    /// `None` if the module has no such checks, as one from Rust or Zig has not.
    pub fn set_up(
        probe: Probe,
        instance: Instance,
        memory: Memory,
        store: &mut Store<State>,
    ) -> Result<Option<Self>> {
        let Ok(locate) = instance.get_typed_func::<(), u32>(&mut *store, EXPORT) else {
            return Ok(None);
        };
        let address = locate.call(&mut *store, ())? as usize;
        let written = memory.write(store, address, &probe.settings());
        Ok(written.ok().map(|()| Self { memory, address }))
    }

    pub fn report(self, store: &Store<State>) -> Option<Report> {
        Report::read(self.memory.data(store), self.address + SETTINGS_BYTES)
    }
}

/// Runs the `main` that a build with checks exports under a changed name. It may
/// exit, trap or wait for input for ever: what it has set up by then stays.
pub fn run_main(instance: Instance, store: &mut Store<State>) -> Result<()> {
    const FUEL_FOR_MAIN: u64 = 1_000_000_000;
    let main = instance
        .exports(&mut *store)
        .find(|export| export.name().contains("main_"))
        .and_then(wasmtime::Export::into_func);
    let Some(main) = main else {
        return Ok(());
    };
    let signature = main.ty(&*store);
    let arguments = vec![Val::I32(0); signature.params().len()];
    let mut results = vec![Val::I32(0); signature.results().len()];
    let fuel = store.get_fuel()?;
    store.set_fuel(fuel.min(FUEL_FOR_MAIN))?;
    let _ = main.call(&mut *store, &arguments, &mut results);
    store.set_fuel(fuel)
}
