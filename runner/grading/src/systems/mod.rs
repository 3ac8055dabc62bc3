//! A file for each course system: how it names the files of its download, and
//! the columns of the worksheet that it takes back.
//!
//! To add a system, write its file here and give it a variant in `layout.rs`.

mod blackboard;
mod canvas;
mod claim;
mod columns;
pub mod gradescope;
mod layout;
mod moodle;
pub mod server;

pub use claim::{Claim, Claims};
pub use columns::{Columns, Handed, WorksheetFormat, WorksheetStatus};
pub use layout::Layout;
pub use moodle::{is_no_team, read_status as read_moodles_status};
pub use server::ROSTER;
