//! A graded class, in each of the forms that `grade` writes.

mod arithmetic;
mod charts;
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

pub use handout::Sharing;
pub use publish::{PublishSettings, publish};
