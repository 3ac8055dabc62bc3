//! Engine settings under which a module does the same on every machine.

use super::limiter::MemoryRefused;
use crate::hosts::failure::WorkerFailure;
use crate::hosts::host::Stop;
use crate::hosts::limits::{CALL_STACK_BYTES, Limits, TABLE_ENTRIES, TABLES};
use serde::{Deserialize, Serialize};
use std::num::NonZeroUsize;
use wasmtime::{
    Config, Engine, Memory, MemoryType, PoolingAllocationConfig, Store, WasmBacktraceDetails,
    WasmFeatures,
};

/// Recorded with results, since what a unit of fuel means depends on it. Raise the revision when a change
/// to the settings, the host calls or their prices can change a result.
pub const ENGINE: &str = "wasmtime 48.0.11, host revision 1";

/// What today's C, C++, Rust, Zig and AssemblyScript compilers emit, and nothing that varies by machine.
pub const FEATURES: WasmFeatures = WasmFeatures::WASM2
    .difference(WasmFeatures::GC_TYPES)
    .union(WasmFeatures::EXTENDED_CONST)
    .union(WasmFeatures::TAIL_CALL);

/// Whether a module's debug information gives its call stacks their lines.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum DebugInfo {
    Read,
    Ignore,
}

/// For an error of the engine's that the module did not cause.
pub fn failure(error: wasmtime::Error) -> Stop {
    let detail = format!("{error:#}");
    Stop::Failure(if error.is::<MemoryRefused>() {
        WorkerFailure::MemoryRefused
    } else if detail.contains("mmap failed") {
        WorkerFailure::NoAddressSpace
    } else {
        WorkerFailure::Engine { detail }
    })
}

/// With more than one of `threads`, modules must be compiled inside a pool of that many.
pub fn create(limits: &Limits, debug_info: DebugInfo, threads: usize) -> wasmtime::Result<Engine> {
    let mut config = Config::new();
    config
        .wasm_features(WasmFeatures::all(), false)
        .wasm_features(FEATURES, true)
        .consume_fuel(true)
        .parallel_compilation(threads > 1)
        .cranelift_nan_canonicalization(true)
        // Otherwise data segments cost no fuel on Linux, and a unit a byte elsewhere.
        .memory_init_cow(false)
        .max_wasm_stack(CALL_STACK_BYTES)
        .async_stack_size(CALL_STACK_BYTES)
        .wasm_backtrace_max_frames(NonZeroUsize::new(64))
        .wasm_backtrace_details(match debug_info {
            DebugInfo::Read => WasmBacktraceDetails::Enable,
            DebugInfo::Ignore => WasmBacktraceDetails::Disable,
        });
    // Only Linux can empty a memory without mapping it again.
    if cfg!(target_os = "linux")
        && let Ok(engine) = Engine::new(config.clone().allocation_strategy(one_slot()))
    {
        return Ok(engine);
    }
    let engine = Engine::new(&config)?;
    if Memory::new(&mut Store::new(&engine, ()), MemoryType::new(0, None)).is_ok() {
        return Ok(engine);
    }
    // The 4 GiB of addresses that make bounds checks free are not to be had, as under `ulimit -v`.
    // Checking each access is slower, and gives the same results and the same fuel.
    Engine::new(
        config
            .memory_reservation(limits.memory)
            .memory_reservation_for_growth(0)
            .memory_may_move(false),
    )
}

/// Room for one instance at a time, which is wiped between matches instead of being mapped anew. It bounds
/// nothing that the sandbox's own limits do not.
fn one_slot() -> PoolingAllocationConfig {
    let mut pool = PoolingAllocationConfig::new();
    pool.total_core_instances(1)
        .max_core_instance_size(1 << 30)
        .total_memories(1)
        .linear_memory_keep_resident(128 << 10)
        .total_tables(TABLES as u32)
        .max_tables_per_module(TABLES as u32)
        .table_elements(TABLE_ENTRIES as usize)
        .table_keep_resident(4 << 10);
    pool
}
