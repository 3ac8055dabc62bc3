//! Finds who handed in what, in a folder or an archive, and the module that counts for each.

mod builder;
mod class;
mod coach;
mod contents;
mod examination;
mod files;
mod prints;
mod student;
mod submission;
mod tokens;
mod wrappers;

pub use builder::Builder;
pub use class::{Class, name_order};
pub use coach::Coaching;
pub use examination::Examination;
pub use files::Allowance;
pub use prints::SourceFile;
pub use student::Student;
pub use submission::{Absence, Lateness, Submission};
