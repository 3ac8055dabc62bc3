//! From a stranger's bytes to a module that is fit to play.

use super::engine::{self, DebugInfo, failure};
use super::state::State;
use super::{declarations, impostors, interface, large_tables};
use crate::hosts::host::{Abi, Stop};
use crate::hosts::limits::Limits;
use rayon_core::ThreadPoolBuilder;
use serde::{Deserialize, Serialize};
use std::panic::{self, AssertUnwindSafe};
use wasmtime::{Engine, InstancePre, Module};

/// Where the buffer goes if the module names no place. wasm-ld leaves the first
/// KiB unused, or as the far end of the stack. A grown page is no safer:
/// wasi-libc's `malloc` claims all memory above the heap's base.
pub const LOW_ADDRESS: usize = 512;

/// A module that is compiled and linked.
pub struct Sandbox {
    pub(super) module: InstancePre<State>,
    pub(super) abi: &'static Abi,
    pub(super) limits: Limits,
    /// Whether the buffer fits at [`LOW_ADDRESS`].
    pub(super) low_memory_is_free: bool,
    debug_info: DebugInfo,
}

/// A [`Sandbox`]'s machine code, so that another worker need not compile it again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Compiled {
    #[serde(with = "serde_bytes")]
    code: Vec<u8>,
    low_memory_is_free: bool,
    /// Only an engine with the same setting can load the code.
    debug_info: DebugInfo,
}

impl Sandbox {
    /// Compiles `bytes` for the first of `abis` whose entry it exports. The
    /// process around this must bound the time and the memory that it takes.
    pub fn compile(
        bytes: &[u8],
        abis: &[&'static Abi],
        limits: Limits,
        debug_info: DebugInfo,
        threads: usize,
    ) -> Result<Self, Stop> {
        let declared = impostors::expect_module(bytes)
            .and_then(|()| declarations::check(bytes, &limits))
            .map_err(|fault| large_tables::named_in(fault, bytes))?;
        let engine = engine::create(&limits, debug_info, threads).map_err(failure)?;
        let compile = AssertUnwindSafe(|| translate(&engine, bytes, threads));
        let module = match panic::catch_unwind(compile) {
            Ok(Ok(module)) => module,
            Ok(Err(error))
                if error.is::<std::io::Error>() || error.is::<wasmtime::OutOfMemory>() =>
            {
                return Err(failure(error));
            }
            Ok(Err(error)) => {
                let detail = error.root_cause().to_string();
                return Err(declarations::why_refused(bytes, Some(&detail)).into());
            }
            Err(_panic) => return Err(declarations::why_refused(bytes, None).into()),
        };
        let abi = interface::check_exports(&module, abis)?;
        let low_memory_is_free = abi
            .fixed_length
            .is_some_and(|length| declared.is_free(LOW_ADDRESS, length));
        Ok(Self {
            module: interface::link(&module, abi)?,
            abi,
            limits,
            low_memory_is_free,
            debug_info,
        })
    }

    pub fn save(&self) -> Result<Compiled, Stop> {
        let code = self.module.module().serialize().map_err(failure)?;
        Ok(Compiled {
            code,
            low_memory_is_free: self.low_memory_is_free,
            debug_info: self.debug_info,
        })
    }

    pub fn restore(compiled: &Compiled, abi: &'static Abi, limits: Limits) -> Result<Self, Stop> {
        let engine = engine::create(&limits, compiled.debug_info, 1).map_err(failure)?;
        // SAFETY: only `save` makes a `Compiled`, before its process has run any
        // of the module. It travels between this program's processes over their
        // own pipes, or through the cache, which is checked and is the user's alone.
        let module = unsafe { Module::deserialize(&engine, &compiled.code) }.map_err(failure)?;
        Ok(Self {
            module: interface::link(&module, abi)?,
            abi,
            limits,
            low_memory_is_free: compiled.low_memory_is_free,
            debug_info: compiled.debug_info,
        })
    }

    /// The same, for the `bytes` that we have made of its module. `None` if they cannot be played.
    pub fn rewritten(&self, bytes: &[u8]) -> Option<Self> {
        let module = Module::from_binary(self.module.module().engine(), bytes).ok()?;
        Some(Self {
            module: interface::link_with_hooks(&module, self.abi).ok()?,
            ..*self
        })
    }

    /// Not once it has exhausted a worker.
    pub fn reads_debug_info(&self) -> bool {
        self.debug_info == DebugInfo::Read
    }

    pub fn abi(&self) -> &'static Abi {
        self.abi
    }
}

/// `from_binary` takes WebAssembly alone, never machine code.
fn translate(engine: &Engine, bytes: &[u8], threads: usize) -> wasmtime::Result<Module> {
    if threads == 1 {
        return Module::from_binary(engine, bytes);
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
    pool.install(|| Module::from_binary(engine, bytes))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameKind;

    #[test]
    fn machine_code_is_restored_with_or_without_debug_information() {
        let text = r#"(module (memory (export "memory") 1)
            (func (export "fdm") (param i32) (result i32) (i32.const 1)))"#;
        let module = wat::parse_str(text).unwrap();
        let abi = GameKind::default().abi();
        for debug_info in [DebugInfo::Read, DebugInfo::Ignore] {
            let restored = Sandbox::compile(&module, &[abi], Limits::default(), debug_info, 1)
                .and_then(|sandbox| sandbox.save())
                .and_then(|compiled| Sandbox::restore(&compiled, abi, Limits::default()));
            assert!(restored.is_ok());
        }
    }
}
