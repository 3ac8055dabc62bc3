//! Reads a list of students: typed lines, a table with headings, or a course system's worksheet.

mod headings;
mod index;
mod matching;
mod names;
mod newcomer;
mod reader;

pub use index::Index;
pub use matching::{Match, match_rows};
pub use newcomer::{Newcomer, checked_email, checked_id, checked_name, checked_title};
pub use reader::{Listed, Roster, is_padding, of_worksheet, parse};
