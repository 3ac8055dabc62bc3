//! One move of a build with checks, line by line.

use crate::faults::Value;
use serde::{Deserialize, Serialize};

/// A longer move is cut here.
pub const MOST_STEPS: usize = 20_000;

/// Steps refer to its lists by index, since few things change from one to the next. All its text is safe to show.
#[derive(Default, Serialize, Deserialize)]
pub struct Trace {
    pub files: Vec<String>,
    pub functions: Vec<String>,
    pub callers: Vec<Position>,
    pub values: Vec<Shown>,
    pub steps: Vec<Step>,
    /// Whether the move went on after the last of them.
    pub was_cut: bool,
    /// As things stood when a fault or the fuel stopped the move, if one did.
    pub stopped_at: Option<Step>,
    /// After the last step.
    pub printed_last: String,
    /// What this build returned in each move so far, whatever the match went on with.
    pub answers: Vec<i32>,
}

/// Where one call is.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub function: usize,
    pub file: usize,
    pub line: usize,
    /// Among the callers.
    pub caller: Option<usize>,
}

/// Things as they stand before a line runs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Step {
    pub position: Position,
    /// How many of the student's calls are in progress.
    pub depth: usize,
    /// Among the values: the variables in scope, and the elements and fields that the line reaches.
    pub variables: Vec<usize>,
    pub parts: Vec<usize>,
    /// Since the step before.
    pub printed: String,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shown {
    pub value: Value,
    pub grid: Option<Grid>,
}

/// The elements of an array. One that was never set is a `?`.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid {
    pub rows: Vec<Vec<String>>,
    /// Whether it has one dimension, and was only cut into rows.
    pub is_a_list: bool,
}

impl Shown {
    /// About what it takes in memory.
    pub fn bytes(&self) -> usize {
        let cells = self.grid.iter().flat_map(|grid| grid.rows.iter().flatten());
        let texts = cells.chain(&self.value.value).chain([&self.value.name]);
        texts.map(|text| size_of::<String>() + text.len()).sum()
    }
}

impl Trace {
    /// That of `step`, and then each that called it.
    pub fn calls_at(&self, step: &Step) -> impl Iterator<Item = Position> {
        std::iter::successors(Some(step.position), |call| {
            self.callers.get(call.caller?).copied()
        })
    }

    /// `file:line`.
    pub fn place(&self, position: Position) -> String {
        format!("{}:{}", self.files[position.file], position.line)
    }
}
