//! Values that a flag, or the rubric's key of the same name, does not take.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Each variant names what was expected.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ValueMistake {
    Fuel,
    Memory,
    Seconds,
    Symbols,
    Speed,
    Share,
    Address,
    Url,
    Language,
    WholeNumber { least: u64, most: u64 },
    Game,
    Scale,
    PercentScale,
    Bonuses,
    Cap,
    Marks,
    Beats { built_in: Vec<String> },
    Compiler,
    SourceRule,
    Macro,
    YesOrNo,
    Deadline,
}

/// Argument and JSON parsers ask for this. What a user reads is worded from
/// the variant instead.
impl fmt::Display for ValueMistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for ValueMistake {}
