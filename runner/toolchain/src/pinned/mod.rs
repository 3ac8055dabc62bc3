//! The pinned compiler: one release of clang and wasm-ld, built as a WebAssembly
//! module. It runs in a worker, and sees only the files that it is handed.

mod engine;
mod filesystem;
mod install;
mod leftovers;
mod package;
mod protocol;
mod seal;
mod session;
mod wasi;
pub mod worker;

pub use install::{Install, OnSetup, Scrutiny, SetupEvent, during};
pub use package::VERSION;
pub use session::Session;
