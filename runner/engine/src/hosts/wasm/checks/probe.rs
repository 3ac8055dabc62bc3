//! Sets the checks up for one match.

use super::leads::{Leads, Read};
use super::leaks::Leak;
use super::report::Report;
use crate::hosts::wasm::declarations;
use crate::hosts::wasm::state::State;
use wasmtime::{Instance, Memory, Result, Store, Val};

/// Gives the address of the checks' settings, which their report follows.
const EXPORT: &str = "sweepbox_checks";
const SETTINGS_BYTES: usize = 16;
const EXPORT_OF_LEADS: &str = "sweepbox_leads";

/// As an int or a float it is huge, as a bool it is true, and as a pointer it is wild.
const HUGE: u8 = 0x5B;
/// The usual one, and others to try. They are true as a bool, and neither letters nor a cell's number.
pub const UNSET_BYTES: [u8; 5] = [HUGE, 0xE7, 0xED, 0xF3, 0xF9];

pub fn has_checks(module: &[u8]) -> bool {
    declarations::exports(module, EXPORT)
}

/// How one match is to be watched.
#[derive(Clone, Copy)]
pub struct Probe {
    /// The match traps at the event of this number. They count from 1.
    pub stop_at: u32,
    pub unset: Unset,
    /// These reads of unset memory get 0 instead.
    pub zeroed: Reads,
    /// If none is, this one may be followed back to where its value came from.
    pub followed: Option<Read>,
    /// The bytes past which `malloc` fails.
    pub heap_limit: u32,
    /// Whether the strategy's own `main` runs before the first move.
    pub runs_main: bool,
}

/// What memory holds until the strategy sets it.
#[derive(Clone, Copy)]
pub enum Unset {
    /// This byte, and reads of it are noted.
    Noted(u8),
    /// It varies from element to element.
    /// This and the next burn the same fuel, unless the strategy depends on the value.
    Huge,
    Zero,
    /// Reads of this byte are noted, and are all of values that the strategy has set.
    ZeroButSeeking(u8),
}

/// The first so many, of single bytes or of wider values.
#[derive(Clone, Copy, Default)]
pub struct Reads {
    pub count: u32,
    pub are_of_bytes: bool,
}

impl Probe {
    /// For a strategy that the rules allow so many bytes of `memory`.
    pub fn within(memory: u64) -> Self {
        Self {
            stop_at: 0,
            unset: Unset::Noted(HUGE),
            zeroed: Reads::default(),
            followed: None,
            heap_limit: memory.try_into().unwrap_or(u32::MAX),
            runs_main: false,
        }
    }

    pub fn unset_byte(self) -> u8 {
        match self.unset {
            Unset::Noted(byte) => byte,
            Unset::Huge => HUGE,
            Unset::Zero | Unset::ZeroButSeeking(_) => 0,
        }
    }

    fn settings(self) -> [u8; SETTINGS_BYTES] {
        const NOTHING_IN_PARTICULAR: u64 = 0xC3A5_F1E7_D9B3_8597;
        let sought = match self.unset {
            Unset::Noted(byte) | Unset::ZeroButSeeking(byte) => [byte; 8],
            Unset::Huge | Unset::Zero => NOTHING_IN_PARTICULAR.to_le_bytes(),
        };
        let mut settings = [0; SETTINGS_BYTES];
        settings[..8].copy_from_slice(&sought);
        settings[8..12].copy_from_slice(&self.stop_at.to_le_bytes());
        settings[12] = self.unset_byte();
        // As `assets/c/checks/unset.c` numbers its patterns.
        settings[13] = match self.unset {
            Unset::Noted(_) | Unset::ZeroButSeeking(_) => 0,
            Unset::Zero => 1,
            Unset::Huge => 2,
        };
        settings
    }

    fn settings_of_leads(self) -> [[u8; 4]; 5] {
        let Reads {
            count,
            are_of_bytes,
        } = self.zeroed;
        let Read { address, in_move } = self.followed.unwrap_or_default();
        [
            self.heap_limit,
            count,
            are_of_bytes.into(),
            address,
            in_move,
        ]
        .map(u32::to_le_bytes)
    }
}

/// The parts of a module's memory that its checks share with the host.
#[derive(Clone, Copy)]
pub struct Shared {
    memory: Memory,
    address: usize,
    leads: Option<usize>,
}

impl Shared {
    /// `None` if the module has no such checks, as one from Rust or Zig has not.
    pub fn set_up(
        probe: Probe,
        instance: Instance,
        memory: Memory,
        store: &mut Store<State>,
    ) -> Result<Option<Self>> {
        let mut write = |export, settings: &[u8]| -> Result<Option<usize>> {
            let Ok(locate) = instance.get_typed_func::<(), u32>(&mut *store, export) else {
                return Ok(None);
            };
            let address = locate.call(&mut *store, ())? as usize;
            Ok(memory
                .write(&mut *store, address, settings)
                .ok()
                .map(|()| address))
        };
        let address = write(EXPORT, &probe.settings())?;
        let leads = write(EXPORT_OF_LEADS, probe.settings_of_leads().as_flattened())?;
        Ok(address.map(|address| Self {
            memory,
            address,
            leads,
        }))
    }

    pub fn report(self, store: &Store<State>) -> Option<Report> {
        let memory = self.memory.data(store);
        let leads = self.leads.and_then(|address| Leads::read(memory, address));
        Report::read(
            memory,
            self.address + SETTINGS_BYTES,
            leads.unwrap_or_default(),
        )
    }

    pub fn leak(self, store: &Store<State>) -> Option<Leak> {
        Leak::find(self.memory.data(store), &self.report(store)?.leads)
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
