//! The process in which a student's archives, their source and the compiler's messages are read.
//! Limits on what comes out of those do not bound the work that goes in. A process can be ended.

mod protocol;
mod serve;
mod session;

pub use protocol::COMMAND;
pub(crate) use protocol::{Job, Limits, Read};
pub use serve::serve;
pub(crate) use session::Session;
pub use session::Worked;
