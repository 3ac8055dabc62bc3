//! The sandbox: compiles a module once, and gives each match a fresh instance of it.

mod engine;
mod instance;
mod interface;
mod limiter;
mod sniff;
mod state;
mod survey;
mod traps;
mod wasi;

pub use engine::ENGINE;
pub use instance::Instance;

use super::{Abi, Limits, Stop};
use serde::{Deserialize, Serialize};
use state::State;
use std::panic::{self, AssertUnwindSafe};
use wasmtime::{InstancePre, Module};

/// A module that is compiled and linked, and fit to play.
pub struct Sandbox {
    module: InstancePre<State>,
    abi: &'static Abi,
    limits: Limits,
    low_memory_is_free: bool,
}

/// A [`Sandbox`]'s machine code, so that another worker need not compile it again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Compiled {
    #[serde(with = "serde_bytes")]
    code: Vec<u8>,
    low_memory_is_free: bool,
}

impl Sandbox {
    /// Compiles `bytes` for the first of `abis` whose entry it exports. Nothing here bounds the time or the
    /// memory that this takes: that is for the process around it.
    pub fn compile(
        bytes: &[u8],
        abis: &[&'static Abi],
        limits: Limits,
        debug_info: bool,
    ) -> Result<Self, Stop> {
        sniff::expect_module(bytes)?;
        let survey = survey::survey(bytes, &limits)?;
        let engine = engine::create(&limits, debug_info).map_err(failure)?;
        // `from_binary` takes WebAssembly alone, never machine code.
        let module = match panic::catch_unwind(AssertUnwindSafe(|| {
            Module::from_binary(&engine, bytes)
        })) {
            Ok(Ok(module)) => module,
            Ok(Err(error))
                if error.is::<std::io::Error>() || error.is::<wasmtime::OutOfMemory>() =>
            {
                return Err(failure(error));
            }
            Ok(Err(error)) => {
                return Err(survey::explain_refusal(bytes, &error.root_cause().to_string()).into());
            }
            Err(_) => {
                return Err(
                    survey::explain_refusal(bytes, "it is past the compiler's limits").into(),
                );
            }
        };
        let abi = interface::check_exports(&module, abis)?;
        let low_memory_is_free = abi
            .fixed_length
            .is_some_and(|length| survey.is_free(instance::LOW_ADDRESS, length));
        Ok(Self {
            module: interface::link(&module)?,
            abi,
            limits,
            low_memory_is_free,
        })
    }

    pub fn save(&self) -> Result<Compiled, Stop> {
        let code = self.module.module().serialize().map_err(failure)?;
        Ok(Compiled {
            code,
            low_memory_is_free: self.low_memory_is_free,
        })
    }

    pub fn restore(compiled: &Compiled, abi: &'static Abi, limits: Limits) -> Result<Self, Stop> {
        let engine = engine::create(&limits, true).map_err(failure)?;
        // SAFETY: a `Compiled` is only ever made by `save`, before its process has run any of the module,
        // and travels between this program's processes over their own pipes. It is never read from a file.
        let module = unsafe { Module::deserialize(&engine, &compiled.code) }.map_err(failure)?;
        Ok(Self {
            module: interface::link(&module)?,
            abi,
            limits,
            low_memory_is_free: compiled.low_memory_is_free,
        })
    }

    pub fn abi(&self) -> &'static Abi {
        self.abi
    }
}

fn failure(error: wasmtime::Error) -> Stop {
    let cause = format!("{error:#}");
    let hint = if cause.contains("mmap failed") {
        "; lower --memory, or raise `ulimit -v`"
    } else {
        ""
    };
    Stop::Failure(anyhow::anyhow!("{cause}{hint}"))
}
