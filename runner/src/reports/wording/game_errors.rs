//! Mistakes in the games' files.

use crate::basics::escape;
use crate::errors::{Axis, BoardMistake, FillMistake, FillToken, LeapMistake};
use crate::games::robot::SIZE;
use crate::reports::language::{Explain, Explanation, Phrase, Words, explain, say};

impl Explain for FillMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::NoDrop { file } => explain!(words, "fill-no-drop", file),
            Self::TooFewPairs { found } => explain!(words, "fill-too-few-pairs", found),
            Self::TooManyPairs => explain!(words, "fill-too-many-pairs"),
            Self::OffTheBoard { axis, number } => {
                explain!(
                    words,
                    "fill-off-the-board",
                    axis = axis.phrase(words),
                    number
                )
            }
            Self::OnePastTheEdge { axis } => {
                let error = explain!(
                    words,
                    "fill-off-the-board",
                    axis = axis.phrase(words),
                    number = SIZE
                );
                error.with_hint(say!(words, "fill-counts-from-one"))
            }
            Self::Unexpected { expected, found } => unexpected(*expected, *found, words),
            Self::NotStrict { expected } => explain!(words, "fill-not-strict"; expected),
            Self::WrongLineCount { file, lines } => explain!(words, "fill-line-count", file, lines),
            Self::WrongFileCount {
                folder,
                files,
                most,
            } => explain!(words, "fill-file-count", folder, files, most),
        }
    }
}

fn unexpected(expected: FillToken, found: Option<char>, words: &Words) -> Explanation {
    let expected = match expected {
        FillToken::Comma => say!(words, "fill-expected-comma"),
        FillToken::Coordinate(axis) => {
            say!(words, "fill-expected-coordinate", axis = axis.phrase(words))
        }
    };
    let Some(found) = found else {
        return explain!(words, "fill-line-ends", expected);
    };
    let error = explain!(
        words,
        "fill-unexpected",
        expected,
        found = found.to_string()
    );
    match found {
        '"' | '(' | '[' => error.with_hint(say!(words, "fill-no-brackets")),
        ',' => error.with_hint(say!(words, "fill-no-commas")),
        _ if found.is_alphabetic() => error.with_hint(say!(words, "fill-mark-comments")),
        _ => error,
    }
}

impl Explain for BoardMistake {
    fn explain(&self, words: &Words) -> Explanation {
        let message = match self {
            Self::NotACell { found } => say!(words, "board-not-a-cell", found = found.to_string()),
            Self::WrongCellCount { cells } => say!(words, "board-cell-count", cells),
            Self::WrongRowCount { file, rows } => say!(words, "board-row-count", file, rows),
            Self::NoRobot { file } => say!(words, "board-no-robot", file),
            Self::SecondRobot => say!(words, "board-second-robot"),
        };
        Explanation::new(message, say!(words, "board-form"))
    }
}

impl Phrase for Axis {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Row => say!(words, "axis-row"),
            Self::Column => say!(words, "axis-column"),
        }
    }
}

impl Explain for LeapMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::TooManyToGrade { file, most } => {
                explain!(words, "leap-too-many-to-grade", file, most)
            }
            Self::NoGames { file } => explain!(words, "leap-no-games", file),
            Self::ExpectedGameCount => explain!(words, "leap-expected-count"),
            Self::ExpectedSizeAndLeap => explain!(words, "leap-expected-size"),
            Self::TooFewGames { announced, found } => {
                explain!(words, "leap-too-few-games", announced, found)
            }
            Self::TooManyGames { announced, on_line } => {
                explain!(words, "leap-too-many-games", announced, on_line)
            }
            Self::BadSize { most } => explain!(words, "leap-bad-size", most),
            Self::NoCells => explain!(words, "leap-no-cells"),
            Self::StartIsBlocked => explain!(words, "leap-start-blocked"),
            Self::BadCell { index, found } => {
                explain!(words, "leap-bad-cell", index, found = found.to_string())
            }
            Self::WrongCellCount {
                found,
                announced,
                on_line,
            } => {
                explain!(words, "leap-cell-count", found, announced, on_line)
            }
            Self::NotAnAnswer { word } => {
                explain!(words, "leap-not-an-answer", word = escape::name(word))
            }
            Self::WrongAnswerCount {
                file,
                answers,
                games,
            } => {
                explain!(words, "leap-answer-count", file, answers, games)
            }
        }
    }
}
