//! The course server. `course` is a running course, and `http` is how people reach it.

mod course;
mod http;

pub use course::CourseFolder;
pub use http::{PublicUrl, ServeSettings, Server, route_names};
