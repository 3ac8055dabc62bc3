//! What can be wrong with a custom game. None of it is a student's doing.

use crate::faults::{Fault, RefereeFault};
use sweepbox_basics::{
    Expected, Explain, Explanation, Message, Mistake, Words, explain, message, worded,
};

worded! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum GameMistake: Explain(words) {
        /// `detail` is in the TOML reader's words.
        Syntax { detail: String } => "custom-syntax",
        UnknownKey { key: String, closest: Option<String>, known: Vec<String> } => unknown_key,
        MissingKey { key: &'static str } => "custom-missing-key",
        KeyTwice { key: &'static str } => "custom-key-twice",
        BadValue { expected: Expected } => bad_value,
        NotACharacter { key: String } => "custom-not-a-character",
        ShapeAndEmoji => "custom-shape-and-emoji",

        NotAPack { file: String } => "custom-not-a-pack",
        /// `part` says where in it.
        DamagedPack { file: String, part: Message } => "custom-damaged-pack",

        /// The sandbox does not take the module of `file`.
        RefereeRefused { file: String, fault: Fault } => {
            let why = fault.explain(words.about_a_referee()).message;
            explain!(words, "custom-referee-refused", file, why)
        },
        RefereeFailed { number: u64, fault: RefereeFault } => { referee_failed(*number, fault, words) },

        /// `flag` makes sense only for the robot.
        OnlyForTheRobot { flag: &'static str } => "custom-only-for-the-robot",
    }
}

impl Mistake for GameMistake {}

fn unknown_key(key: String, closest: Option<String>, known: Vec<String>) -> Message {
    message!("custom-unknown-key", key, known).suggesting(closest)
}

fn bad_value(expected: Expected) -> Message {
    expected.with_hint(message!("custom-mend-value"))
}

/// Students are shown the message alone, so all that could give a match away is in the hint.
fn referee_failed(number: u64, fault: &RefereeFault, words: &Words) -> Explanation {
    let what = fault.explain(words).message;
    explain!(words, "custom-referee-failed"; number, what)
}
