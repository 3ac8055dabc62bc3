//! Why an output folder cannot be used, or several cannot be merged.

use sweepbox_basics::{Message, message, mistakes};

mistakes! {
    pub enum FolderMistake {
        HoldsOtherFiles { folder: String } => "folder-holds-other-files",
        InUse { folder: String } => "folder-in-use",
        /// `detail` is in the JSON reader's words.
        DamagedFile { file: String, detail: String } => "folder-damaged-file",
        FillsChanged { folder: String } => "folder-fills-changed",
        ScoresChanged { file: String } => "folder-scores-changed",
        /// The command names another file in its place.
        EditedInput { file: String } => "folder-edited-input",
        /// The rubric's `key` is not what the last run played under, and either may be the newer.
        UnclearLimit { key: String } => unclear_limit,
        /// Its rubric is for the `last` game, and the command names another and no rubric.
        OfAnotherGame { folder: String, last: &'static str, given: &'static str } => "folder-of-another-game",
        OpenToOthers { folder: String } => "folder-open-to-others",
    }
}

mistakes! {
    pub enum MergeMistake {
        /// `unfinished` lists the folders given that hold no finished shard.
        NoShards { unfinished: Vec<String> } => no_shards,
        MissingShards { missing: Vec<String>, unfinished: Vec<String> } => missing_shards,
        /// The merged folder's rubric differs from the shards' in a `key` that decides what is played.
        RubricNotPlayed { key: String } => "merge-rubric-not-played",
        /// The merged folder's `file` is as an earlier run left it, and the shards have another.
        OtherInput { file: String } => "merge-other-input",
        DifferentRuns { first: String, second: String, difference: Message } => "merge-different-runs",
    }
}

fn unclear_limit(key: String) -> Message {
    message!("folder-unclear-limit", flag = key.replace('_', "-"), key)
}

fn no_shards(unfinished: Vec<String>) -> Message {
    naming_unfinished(message!("merge-nothing"), unfinished)
}

fn missing_shards(missing: Vec<String>, unfinished: Vec<String>) -> Message {
    naming_unfinished(message!("merge-missing", missing), unfinished)
}

fn naming_unfinished(message: Message, folders: Vec<String>) -> Message {
    if folders.is_empty() {
        return message;
    }
    let hint = message.hint();
    message!("merge-unfinished", message, folders).with_hint(hint)
}
