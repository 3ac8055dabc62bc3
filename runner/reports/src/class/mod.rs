//! A graded class, in each of the forms that `grade` writes.

mod arithmetic;
mod attention;
mod charts;
mod commented;
mod copies;
mod feedback;
mod gradebook;
mod handout;
mod html;
mod lessons;
mod publish;
mod remarks;
mod report_page;
mod results;
mod sources;
mod student;
pub mod summary;
mod upload;

pub use feedback::html as feedback_page;
pub use handout::{Handout, Sharing};
pub use publish::{GRADEBOOK, HANDOUT, LEADERBOARD, PublishSettings, REPORT, UPLOAD, publish};
pub use remarks::reason;
pub use upload::{FEEDBACK_ZIP, comment};
