//! What can be wrong in a fill's file.

use super::board::SIZE;
use serde::Serialize;
use sweepbox_basics::{Message, message, mistakes, worded};

mistakes! {
    pub enum FillMistake {
        NoDrop { file: String } => "fill-no-drop",
        TooFewPairs { found: usize } => "fill-too-few-pairs",
        TooManyPairs => "fill-too-many-pairs",
        /// `number` is as it was typed, since it may be of any length.
        OffTheBoard { axis: Axis, number: String } => "fill-off-the-board",
        /// Row or column 15, which suggests a file that counts from 1.
        OnePastTheEdge { axis: Axis } => one_past_the_edge,
        /// `found` is `None` at the end of the line.
        Unexpected { expected: Message, found: Option<char> } => unexpected,
        /// This and the next are only of the strict form.
        NotStrict { expected: String } => "fill-not-strict",
        WrongLineCount { file: String, lines: usize } => "fill-line-count",
        /// The other fills of its set are whole.
        CutShort { file: String } => "class-fill-cut-short",
    }
}

worded! {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize)]
    pub enum Axis: Phrase(words) {
        Row => "axis-row",
        Column => "axis-column",
    }
}

fn one_past_the_edge(axis: Axis) -> Message {
    message!("fill-off-the-board", axis, number = SIZE).with_hint(message!("fill-counts-from-one"))
}

fn unexpected(expected: Message, found: Option<char>) -> Message {
    let Some(found) = found else {
        return message!("fill-line-ends", expected);
    };
    message!("fill-unexpected", expected, found).with_hint(match found {
        '"' | '(' | '[' => Some(message!("fill-no-brackets")),
        ',' => Some(message!("fill-no-commas")),
        _ => found
            .is_alphabetic()
            .then(|| message!("fill-mark-comments")),
    })
}
