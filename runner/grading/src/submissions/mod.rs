//! Finds who handed in what, in a folder or an archive, and the module that counts for each.

mod builder;
mod class;
mod coach;
mod contents;
mod files;
mod fingerprints;
mod reader;
mod reading;
mod scout;
mod student;
mod submission;
pub mod tokens;
pub mod wrappers;

pub use builder::Builder;
pub use class::{Class, Member, name_order};
pub use coach::Coaching;
pub use files::Allowance;
pub use fingerprints::SourceFile;
pub use reader::SubmissionReader;
pub use reading::{Findings, Reading};
pub use student::{FetchFiles, Student, Upload};
pub use submission::{Absence, Lateness, LineComment, Submission};
