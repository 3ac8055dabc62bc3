//! The wasm sandbox and the native loader. A host calls an export on a buffer,
//! within limits, and knows nothing of any game.

mod capture;
mod failure;
mod host;
pub mod limits;
mod marks;
pub mod native;
pub mod wasm;

pub use capture::Capture;
pub use failure::{WorkerFailure, in_brackets};
pub use host::{Abi, Answer, Buffer, CellSymbols, Host, Numbers, Parameters, Script, Stop};
pub use limits::Limits;
pub use marks::Mark;
