//! Moodle.

mod names;
mod status;
mod times;
mod worksheet;

pub use names::{claims, feedback_folder};
pub use status::read_status;
pub use worksheet::{WORKSHEET, is_no_team};
