//! Plays matches: the loop that joins a game to a host, the worker process that it runs in, and the
//! supervisor that can kill that process.

mod allocator;
mod conditions;
mod game;
mod journal;
mod leap;
mod native_output;
mod played;
mod process;
pub mod profile;
mod protocol;
mod record;
pub mod referee;
mod replay;
pub mod robot;
mod strategy;
mod supervisor;
pub mod worker;

pub use allocator::MeteredAllocator;
pub use conditions::Conditions;
pub use game::{GameKind, Job};
pub use played::Played;
pub use record::{FuelUse, Record};
pub use replay::Replay;
pub use strategy::{Code, Strategy};
pub use supervisor::Supervisor;
