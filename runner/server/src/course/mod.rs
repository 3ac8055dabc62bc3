//! A running course: its people, their submissions, and the work of judging and grading them.
//! It knows nothing of HTTP, which reaches its database only through the methods of `Course`.

mod assignment;
mod background;
mod database;
mod export;
mod folder;
mod grading;
mod judge_context;
mod judging;
pub mod practice;
mod queue;
mod refusal;
pub mod roster;
mod runs;
pub mod schedule;
mod state;
mod students;
mod verdict;
mod work;

pub use background::start_work;
pub use database::drafts::{Draft, Replacing};
pub use database::marks::{Grading, Mark};
pub use database::people::{Newcomer, Person, PersonNumber, link};
pub use database::sessions::SESSION_LIFETIME;
pub use database::settings::Settings;
pub use database::submissions::{MOST_BYTES, MOST_FILES, Submission, SubmissionId};
pub use folder::CourseFolder;
pub use grading::{Caution, GradeRequest};
pub use queue::QueuePosition;
pub use refusal::Refusal;
pub use runs::RunRequest;
pub use state::{Course, GradingState};
pub use students::NewLink;
pub use verdict::Details;
