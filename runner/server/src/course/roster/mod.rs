//! Reads a list of students: typed lines, a table with headings, or a course system's worksheet.

mod headings;
mod newcomer;
mod reader;

pub use newcomer::Newcomer;
pub use reader::{Roster, parse};
