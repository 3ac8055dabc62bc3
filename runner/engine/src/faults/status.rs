//! How a match ended, in the one word that JSON and CSV give in any language.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Completed,
    OutOfFuel,
    /// The sandbox stopped it for doing something impossible.
    Trap,
    Exited,
    MemoryLimit,
    Timeout,
    /// It was never played.
    Rejected,
    /// Only native code can.
    Crashed,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
