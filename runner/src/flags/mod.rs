//! The flags that several commands share, and the settings that they stand for.

mod code;
mod fills;
mod jobs;
mod limits;
mod marking;
mod start;
pub mod values;

pub use code::CodeFlags;
pub use fills::FillFlags;
pub use jobs::JobFlags;
pub use limits::LimitFlags;
pub use marking::MarkingFlags;
pub use start::StartFlags;
