//! A running course: its people, their submissions, and the work of judging and
//! grading them. It knows nothing of HTTP, which is in `server`.

mod assignment;
mod bench;
mod crew;
mod database;
pub mod drafts;
pub mod export;
mod folder;
pub mod grading;
mod judging;
pub mod leaderboard;
pub mod marks;
pub mod people;
pub mod practice;
mod queue;
mod room;
pub mod roster;
mod runs;
pub mod schedule;
pub mod sessions;
pub mod settings;
pub mod submissions;
mod verdict;

pub use assignment::Assignment;
pub use crew::{OnFailure, start_work};
pub use folder::CourseFolder;
pub use queue::Place;
pub use room::{Classroom, GradingState};
pub use runs::RunRequest;
pub use verdict::Details;
