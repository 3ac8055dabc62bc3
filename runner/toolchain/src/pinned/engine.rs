//! The engine that runs the compiler. It has no fuel: its worker has a time limit.

use std::hash::{DefaultHasher, Hash, Hasher};
use sweepbox_basics::{Error, Result};
use sweepbox_engine::hosts::wasm::FEATURES;
use wasmtime::{Config, Engine, WasmFeatures};

/// The most memory that one command may take. An ordinary build takes a quarter of it.
pub const MEMORY_BYTES: usize = 1 << 30;
pub const STACK_BYTES: usize = 8 << 20;
const TARGET: &str = env!("SWEEPBOX_TARGET");

pub fn create() -> Result<Engine> {
    let mut config = Config::new();
    // Naming the target keeps to what every processor of this kind has. So the
    // unlike machines of a cluster can share one prepared compiler.
    config.target(TARGET).map_err(Error::internal)?;
    config
        .wasm_features(WasmFeatures::all(), false)
        .wasm_features(FEATURES, true)
        .max_wasm_stack(STACK_BYTES)
        .async_stack_size(STACK_BYTES)
        .wasm_backtrace_max_frames(None)
        .generate_address_map(false)
        // Each access is checked, since the 4 GiB of addresses that would make
        // that free are not to be had under `ulimit -v`.
        .memory_reservation(MEMORY_BYTES as u64)
        .memory_reservation_for_growth(0)
        .memory_may_move(false);
    // SAFETY: bounds are still checked. This drops only a guard against timing
    // attacks, and the compiler has no clock.
    unsafe { config.cranelift_flag_set("enable_heap_access_spectre_mitigation", "false") };
    Engine::new(&config).map_err(Error::internal)
}

/// Of the file of machine code. It differs between engines that cannot load each other's.
pub fn code_name() -> Result<String> {
    let mut hasher = DefaultHasher::new();
    create()?.precompile_compatibility_hash().hash(&mut hasher);
    Ok(format!("clang-{TARGET}-{:016x}.code", hasher.finish()))
}

/// Whether the file `name` is machine code for another processor or system.
pub fn is_for_another_target(name: &str) -> bool {
    let parts = name
        .strip_prefix("clang-")
        .and_then(|rest| rest.rsplit_once('-'));
    parts.is_some_and(|(target, _)| target != TARGET)
}
