//! What can be wrong in a game's folder.

use sweepbox_basics::{Explain, Explanation, Mistake, Phrase, Words, explain, say, worded};
use sweepbox_engine::checks::Finding;
use sweepbox_engine::faults::{Fault, MistakeAt, RefereeCall};

worded! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum GameFolderMistake: Explain(words) {
        NoDescription { folder: String } => "game-no-description",
        NoReferee { folder: String } => "game-no-referee",
        /// Both would be the same part of the game.
        Twice { first: String, second: String } => "game-part-twice",
        NotABaseline { file: String } => "game-not-a-baseline",
        BadBaselineName { file: String } => "game-bad-baseline-name",
        TooManyBaselines { folder: String, most: usize } => "game-too-many-baselines",
        StarterNotInC { file: String } => "game-starter-not-in-c",
        UnknownLanguage { file: String } => "game-rules-language",
        RefereeDoesNotBuild { file: String, fault: Fault } => {
            does_not_build(file, fault, words.about_a_referee())
        },
        StarterDoesNotBuild { file: String, fault: Fault } => {
            let Explanation { message, hint } = fault.explain(words);
            Explanation::new(say!(words, "game-starter-does-not-build", file, message), hint)
        },
        BaselineDoesNotBuild { file: String, fault: Fault } => { does_not_build(file, fault, words) },
        /// In the match of this `number`, of the public seed.
        BaselineFails { name: String, number: usize, fault: Fault } => {
            let why = fault.explain(words).message;
            explain!(words, "game-baseline-fails", name, why, number; number)
        },
        /// A build with checks found it, in this `call` if the call is known.
        RefereeSlips { found: MistakeAt, call: Option<RefereeCall> } => {
            referee_slips(found, *call, words.about_a_referee())
        },
        ScaleDoesNotRise { means: Vec<String> } => "game-scale-does-not-rise",
    }
}

impl Mistake for GameFolderMistake {}

fn does_not_build(file: &str, fault: &Fault, words: &Words) -> Explanation {
    let Explanation { message, hint } = fault.explain(words);
    Explanation::new(say!(words, "game-does-not-build", file, message), hint)
}

fn referee_slips(found: &MistakeAt, call: Option<RefereeCall>, words: &Words) -> Explanation {
    let Explanation { message, hint } = Finding::from(found.clone()).explain_with_place(words);
    let message = match call {
        Some(call) => say!(
            words,
            "game-referee-slips-in",
            call = call.phrase(words),
            message
        ),
        None => say!(words, "game-referee-slips", message),
    };
    Explanation::new(message, hint)
}
