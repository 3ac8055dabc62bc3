//! What can be wrong in a rubric.

use sweepbox_basics::{Expected, Message, message, mistakes};

mistakes! {
    pub enum RubricMistake {
        Empty { file: String } => "rubric-empty",
        /// `detail` is in the TOML reader's words.
        Syntax { detail: String } => "rubric-syntax",
        UnknownKey { key: String, meant: Option<Message>, known: Vec<String> } => unknown_key,
        NotATable { key: String } => "rubric-not-a-table",
        BadValue { expected: Expected } => bad_value,
        /// A scale or a bonus of a custom game, whose baselines are the likely cause.
        BadBaselines { expected: Expected } => bad_baselines,
        NoGameFile { file: String } => "rubric-no-game-file",
        /// The command names the game that is `given`.
        OtherGame { given: &'static str } => "rubric-other-game",
        ScaleAboveCap { file: String, cap: f64 } => "rubric-scale-above-cap",
        PassAboveCap { file: String, cap: f64 } => "rubric-pass-above-cap",
        TooManyCriteria { most: usize } => "rubric-too-many-criteria",
        BadCriterionName { longest: usize } => "rubric-bad-criterion-name",
        CriterionIsAColumn { name: String } => "rubric-criterion-is-a-column",
        CriteriaAlike { name: String, other: String } => "rubric-criteria-alike",
        BadWorth { name: String, cap: f64 } => "rubric-bad-worth",
    }
}

fn unknown_key(key: String, meant: Option<Message>, known: Vec<String>) -> Message {
    message!("rubric-unknown-key", key, known).with_hint(meant)
}

fn bad_value(expected: Expected) -> Message {
    expected.with_hint(message!("rubric-line-form"))
}

fn bad_baselines(expected: Expected) -> Message {
    expected.with_hint(message!("rubric-mend-baselines"))
}
