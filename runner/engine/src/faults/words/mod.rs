//! The words for each fault. A file here mirrors the one that declares the types.

mod code;
mod module;
mod playing;
mod report;
mod source;
mod stack;

pub use report::{FaultReport, StrategyOutput};
