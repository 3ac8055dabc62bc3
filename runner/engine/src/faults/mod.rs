//! Every way in which a strategy can fail, as data: while it is built, loaded
//! or played.
//!
//! Output folders and replays store these types, and JSON gives each variant's
//! name as `kind`. So add variants, but never rename one.

mod code;
mod evidence;
mod fault;
mod kind;
mod module;
mod playing;
mod referee;
mod report;
mod source;
mod stack;
mod status;

pub use code::{BlockHistory, CodeMistake, MistakeAt, Overflowing, Reach, Region};
pub use evidence::{Evidence, SourceLine, Value};
pub use fault::{Cause, Clue, Fault, Frame};
pub use kind::kind_of;
pub use module::{ExportAdvice, Feature, ImportAdvice, Impostor, ItemType, ModuleFault, Table};
pub use playing::PlayFault;
pub use referee::{RefereeCall, RefereeFault, RefereeFlaw};
pub use report::{FaultReport, StrategyOutput};
pub use source::{CompileAdvice, EntryAdvice, EntryFlaw, OtherGame, SourceFault, Unsupported};
pub use status::Status;
