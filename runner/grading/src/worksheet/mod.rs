//! Puts marks into the file that Moodle or Canvas takes back. Only the cells of the marks,
//! their times and the comments change: every other byte stays, encoding and quotes included.

mod filler;
mod grades;
mod matching;
mod mistakes;
mod notices;
mod reader;
mod uploads;
mod writer;

pub use crate::systems::is_no_team;
pub use filler::{Filled, Mark};
pub use matching::{Absentee, HandedIn, Listing, may_be_one_person, words_of_name};
pub use mistakes::WorksheetMistake;
pub use notices::{UploadWarning, Who};
pub use reader::Worksheet;
pub use uploads::Uploads;
