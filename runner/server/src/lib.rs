//! The course server. `course` is a running course, `http` is how people reach it, and `lti` is
//! how it speaks to Moodle or Canvas.

mod course;
mod http;
mod lti;

pub use course::CourseFolder;
pub use http::{PublicUrl, ServeSettings, Server, route_names};
