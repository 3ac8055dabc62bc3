//! Mistakes in the games' files.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FillMistake {
    NoDrop {
        file: String,
    },
    TooFewPairs {
        found: usize,
    },
    TooManyPairs,
    /// `number` is as it was typed, since it may be of any length.
    OffTheBoard {
        axis: Axis,
        number: String,
    },
    /// Row or column 15, which suggests a file that counts from 1.
    OnePastTheEdge {
        axis: Axis,
    },
    /// `found` is `None` at the end of the line.
    Unexpected {
        expected: FillToken,
        found: Option<char>,
    },
    /// This and the next two are only of the strict form.
    NotStrict {
        expected: String,
    },
    WrongLineCount {
        file: String,
        lines: usize,
    },
    WrongFileCount {
        folder: String,
        files: usize,
        most: u64,
    },
}

/// In a position that was typed as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BoardMistake {
    NotACell { found: char },
    WrongCellCount { cells: usize },
    WrongRowCount { file: String, rows: usize },
    NoRobot { file: String },
    SecondRobot,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Axis {
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FillToken {
    Coordinate(Axis),
    Comma,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LeapMistake {
    TooManyToGrade {
        file: String,
        most: u64,
    },
    NoGames {
        file: String,
    },
    ExpectedGameCount,
    ExpectedSizeAndLeap,
    TooFewGames {
        announced: u64,
        found: u64,
    },
    TooManyGames {
        announced: u64,
        on_line: usize,
    },
    BadSize {
        most: u64,
    },
    NoCells,
    StartIsBlocked,
    BadCell {
        index: usize,
        found: char,
    },
    WrongCellCount {
        found: usize,
        announced: usize,
        on_line: usize,
    },
    /// This and the next are of a file of answers.
    NotAnAnswer {
        word: String,
    },
    WrongAnswerCount {
        file: String,
        answers: usize,
        games: usize,
    },
}
