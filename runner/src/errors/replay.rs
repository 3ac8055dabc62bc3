//! Mistakes in a replay file.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReplayMistake {
    NotAReplay {
        file: String,
    },
    Damaged {
        file: String,
        damage: ReplayDamage,
    },
    /// `drop` is the first that differs, counting from 1.
    DifferentStarts {
        first: String,
        second: String,
    },
    DifferentFills {
        first: String,
        second: String,
        drop: usize,
    },
}

/// How an edit or a cut shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReplayDamage {
    /// `detail` is in the JSON reader's words.
    Json {
        detail: String,
    },
    Limits,
    Fill {
        line: usize,
    },
    Directions,
    Ending {
        moves: usize,
    },
    Fuel,
    Output,
    Score {
        stated: u32,
        earned: u32,
    },
    Totals,
    Checksum,
}
