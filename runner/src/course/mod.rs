//! From a class's submissions to its marks. Nothing here prints or words
//! anything: `reports::class` publishes what `grade` and `merge` return.

mod absent;
mod adjustments;
mod arithmetic;
mod assess;
mod copies;
mod doubts;
pub mod dry_run;
mod events;
mod grade;
mod history;
mod inputs;
mod judge;
mod landmarks;
mod marked_class;
mod marks;
mod merge;
mod output;
pub mod review;
mod rubric;
mod settings;
mod shard;
mod share;
mod submissions;
mod systems;
mod tree;
pub mod worksheet;

pub use adjustments::{Adjustments, Identity, Strangers};
pub use assess::{Setback, SourceMismatch};
pub use copies::{CopyGroup, Likeness};
pub use events::{Event, Warning};
pub use grade::{Graded, grade};
pub use judge::{JudgeSettings, Upload, judge};
pub use marked_class::{MarkChange, MarkedClass};
pub use marks::Standing;
pub use merge::merge;
pub use output::{FORMAT, Kept, Manifest, OutputFolder, Storage};
pub use rubric::{Beating, Rubric, ScalePoint, SourceRule};
pub use settings::{BuildSettings, GradeSettings, MarkSettings, Naming, WorksheetSettings};
pub use share::Share;
pub use submissions::{Coaching, SourceFile};
