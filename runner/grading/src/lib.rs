//! From a class's submissions to its marks. Nothing here prints anything:
//! `sweepbox_reports::class` publishes what `grade` and `merge` return.

mod absent;
mod adjustments;
mod arithmetic;
mod assess;
pub mod baselines;
mod copies;
mod deadline;
mod decisions;
pub mod dry_run;
mod earlier;
mod edits;
pub mod erasure;
mod events;
mod grade;
mod history;
mod holds;
mod inputs;
mod judge;
mod kept;
mod lateness;
mod marked_class;
mod marking;
mod marks;
mod merge;
mod mistakes;
mod nameless;
mod output;
mod ranks;
pub mod review;
mod rubric;
mod settings;
mod shard;
mod share;
mod submissions;
mod systems;
mod teams;
mod tree;
pub mod worker;
pub mod worksheet;

pub use adjustments::{
    Adjustments, AdjustmentsMistake, Cells, DECISION_COLUMNS, Identity, InForce, People, WrittenFor,
};
pub use arithmetic::CriterionMark;
pub use assess::{Assessed, Setback, SourceMismatch, Unplayed};
pub use copies::{CopyGroup, Likeness};
pub use earlier::MarkChange;
pub use events::{Event, KeptFlags};
pub use grade::{Graded, grade};
pub use judge::{JudgeSettings, judge};
pub use marked_class::MarkedClass;
pub use marks::Standing;
pub use merge::merge;
pub use output::{FORMAT, Manifest, OutputFolder, Storage};
pub use rubric::{
    Beating, Criterion, GameSource, MAX_RUBRIC_BYTES, Rubric, SourceRule, game_key_of, naming_game,
};
pub use settings::{
    BuildSettings, Building, GradeSettings, MarkSettings, Naming, WorksheetSettings,
};
pub use share::Share;
pub use submissions::{
    Builder, Class, Coaching, FetchFiles, Findings, LineComment, Member, SourceFile, Upload, tokens,
};
pub use systems::{ROSTER, server as export};
pub use teams::once_a_team;
