//! Gives each typed error, fault, finding and review reason its message. Each
//! file mirrors the one that declares the types.

mod code_mistakes;
mod course_errors;
mod errors;
mod faults;
mod file_errors;
mod findings;
mod game_errors;
mod machine_errors;
mod module_faults;
mod review;
mod server_errors;
mod source_faults;
mod usage_errors;
mod warnings;

pub use errors::{error_report, mistake_report};
