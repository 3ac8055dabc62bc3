//! The engine that runs the compiler. It has no fuel: its worker has a time limit.

use std::hash::{DefaultHasher, Hash, Hasher};
use sweepbox_basics::{Error, Result};
use sweepbox_engine::hosts::wasm::FEATURES;
use wasmtime::{Config, Engine, WasmFeatures};

/// The most memory that one command may take. An ordinary build takes a quarter of it.
pub const MEMORY_BYTES: usize = 1 << 30;
pub const STACK_BYTES: usize = 8 << 20;

pub fn create() -> Result<Engine> {
    let mut config = Config::new();
    // Naming the target keeps to what every processor of this kind has. So the
    // unlike machines of a cluster can share one prepared compiler.
    config
        .target(env!("SWEEPBOX_TARGET"))
        .map_err(Error::internal)?;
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

/// Differs between engines that cannot load each other's code.
pub fn fingerprint() -> Result<String> {
    let mut hasher = DefaultHasher::new();
    create()?.precompile_compatibility_hash().hash(&mut hasher);
    Ok(format!("{:016x}", hasher.finish()))
}
