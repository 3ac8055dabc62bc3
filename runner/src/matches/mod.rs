//! Plays matches: the loop that joins a game to a host, the worker process that
//! it runs in, and the supervisor that can kill that process.

mod allocator;
mod conditions;
mod games;
mod investigation;
mod journal;
mod loading;
mod native_output;
mod played;
mod process;
pub mod protocol;
mod record;
pub mod referee;
mod replay;
mod strategy;
mod supervisor;
mod total_time;
pub mod worker;

pub use allocator::MeteredAllocator;
pub use conditions::{Conditions, Overrides};
pub use games::{GameKind, Job, robot};
pub use played::Played;
pub use process::{Process, Silence, Workers};
pub use record::{FuelUse, Outcome, Record, as_json};
pub use replay::{Output, Replay};
pub use strategy::{Code, Strategy};
pub use supervisor::Supervisor;
