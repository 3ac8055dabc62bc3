//! Puts marks into the file that Moodle or Canvas takes back. Only the cells of
//! the marks and comments change: every other byte stays, encoding
//! and quotes included.

mod filler;
mod matching;
mod reader;
mod roster;
mod uploads;
mod writer;

pub use filler::{Filled, Mark, UploadWarning, Who};
pub use matching::{Absentee, Listing};
pub use reader::Worksheet;
pub use roster::people_in;
pub use uploads::Uploads;
