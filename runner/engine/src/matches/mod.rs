//! Plays matches: the loop that joins a game to a host, the worker process that
//! it runs in, and the supervisor that can kill that process.

mod allocator;
mod conditions;
mod investigation;
mod job;
mod journal;
mod loading;
mod move_ring;
mod native_output;
mod process;
pub mod protocol;
mod record;
pub mod referee;

pub(crate) mod referees_time;
mod rulings;
mod strategy;
mod supervisor;
mod total_time;
mod trace;
pub mod worker;

pub use allocator::{MeteredAllocator, OVER_BUDGET, set_budget};
pub use conditions::{Conditions, Overrides};
pub(crate) use job::Inquiry;
pub use job::Job;
pub use process::{Process, Silence, Workers};
pub use record::{Ending, FuelUse, Outcome, Printed, Record, as_json, directions};
pub use rulings::{Change, MAX_SCORE, Rulings, Total};
pub use strategy::{Code, Strategy};
pub use supervisor::Supervisor;
pub use trace::{Grid, MOST_STEPS, Position, Shown, Step, Trace};
