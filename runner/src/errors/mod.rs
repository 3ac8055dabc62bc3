//! Why a command cannot do its job, as data. `reports::wording` has the words.
//!
//! A strategy that fails is no error: see `faults`.

mod course;
mod error;
mod files;
mod games;
mod machine;
mod place;
mod replay;
mod server;
mod tools;
mod usage;
mod values;
mod warning;

pub use course::{
    AdjustmentsMistake, ClassMistake, FolderMistake, MergeMistake, RubricKey, RubricMistake,
    ShardDifference, WorksheetMistake,
};
pub use error::{BadInput, Error, Mistake, Result};
pub use files::{FileKind, FileMistake, NotText, ReadFailure};
pub use games::{Axis, BoardMistake, FillMistake, FillToken, LeapMistake};
pub use machine::{Failure, SystemError, WorkerFailure};
pub use place::Excerpt;
pub use replay::{ReplayDamage, ReplayMistake};
pub use server::{Refusal, ServerMistake};
pub use tools::{ClangLack, ToolMistake};
pub use usage::UsageMistake;
pub use values::ValueMistake;
pub use warning::ReadWarning;
