//! Submissions, batches of matches, statistics and marks. Nothing here prints.

mod adjustments;
mod assess;
mod batch;
mod diagnose;
mod fill_set;
mod folder;
pub mod leap;
mod marks;
pub mod par;
mod rubric;
mod rubric_keys;
pub mod shard;
mod sheet;
pub mod statistics;
mod store;
pub mod submissions;
mod tally;
pub mod vet;
pub mod worksheet;

pub use adjustments::Adjustments;
pub use assess::{Assessed, Assessment, Lookalikes, assess, lookalikes};
pub use batch::Batch;
pub use diagnose::Finding;
pub use fill_set::FillSet;
pub use folder::{FORMAT, Folder, Manifest, read_json};
pub use marks::{Marks, Standing};
pub use rubric::Rubric;
pub use store::Store;
pub use tally::{Incident, Tally};
