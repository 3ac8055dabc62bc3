//! Why a command cannot do its job. A strategy that fails is no error, but a result.
//!
//! Each kind of bad input is declared with `mistakes!`, beside the code that finds it.

mod bad_input;
mod error;
mod machine;
mod place;
mod stored;

pub use bad_input::{BadInput, Mistake};
pub use error::{Error, Result};
pub use machine::{IoContext, SystemError};
pub use stored::StoredError;
