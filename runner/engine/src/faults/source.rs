//! Why source does not become a module.

use super::status::Status;
use crate::games::{GameKind, Topic};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Explanation, Phrase, Words, explain, say, worded};

worded! {
    /// The *entry* is the function that the game calls, such as `fdm`. Each
    /// `declaration` is how C declares it.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum SourceFault: Explain(words) {
        DoesNotCompile { advice: Option<CompileAdvice> } => {
            let fault = explain!(words, "source-does-not-compile");
            match advice {
                Some(advice) => fault.with_hint(advice.phrase(words)),
                None => fault,
            }
        },
        /// `file` is `None` if all of a folder's were looked at.
        MissingEntry { file: Option<String>, entry: String, declaration: String, advice: EntryAdvice } => {
            let message = match file {
                Some(file) => say!(words, "source-file-lacks-entry", file, entry),
                None => say!(words, "source-folder-lacks-entry", entry),
            };
            let hint = match advice {
                EntryAdvice::Rename { from } => say!(words, "hint-rename", from, to = entry),
                EntryAdvice::Plays(OtherGame(game)) => game.say(Topic::WhichCommand, words),
                EntryAdvice::OnlyMain => say!(words, "entry-only-main", declaration),
                EntryAdvice::Nothing => say!(words, "entry-write-it", declaration),
            };
            Explanation::new(message, hint)
        },
        BadEntry { file: String, line: usize, entry: String, declaration: String, flaw: EntryFlaw } => {
            let message = match flaw {
                EntryFlaw::ReturnsNothing => say!(words, "entry-returns-nothing", entry),
                EntryFlaw::Hidden { keyword } => say!(words, "entry-hidden", entry, keyword),
                EntryFlaw::NotCompiledIn => say!(words, "entry-not-compiled-in", entry),
                EntryFlaw::WrongBoardType => say!(words, "entry-wrong-board", entry),
                EntryFlaw::WrongCellType => say!(words, "entry-wrong-cells", entry),
            };
            Explanation::new(
                say!(words, "at-line", file, line, message),
                say!(words, "hint-declare-as", declaration),
            )
        },
        ZigLacksEntry { file: String, entry: String } => "source-zig-lacks-entry",
        Undefined { names: Vec<String> } => { undefined(names, words) },
        /// Like `Undefined`, where a name is one of an operating system's.
        UsesTheSystem { names: Vec<String> } => {
            undefined(names, words).with_hint(say!(words, "source-no-system"))
        },
        DefinedTwice { name: String, first: String, second: String } => "source-defined-twice",
        /// gcc has it, and the sandbox cannot.
        Unsupported { feature: Unsupported } => { feature.explain(words) },
        TooMuchSource => "source-too-much",
        CompilerCrashed => "source-compiler-crashed",
        BuildTimeout { seconds: u64 } => "source-build-timeout",
    }
}

impl SourceFault {
    pub fn status(&self) -> Status {
        match self {
            Self::BuildTimeout { .. } => Status::Timeout,
            _ => Status::Rejected,
        }
    }
}

worded! {
    /// What the compiler's first error was about.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum CompileAdvice: Phrase(words) {
        DirectionType => "advice-direction-type",
        EmptyCell => "advice-empty-cell",
        DuplicateSymbol => "advice-duplicate-symbol",
        OutsideFolder => "advice-outside-folder",
        VariableSizedArray => "advice-variable-sized-array",
        GccLibrary => "advice-gcc-library",
    }
}

worded! {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Unsupported: Explain(words) {
        Threads => "source-threads",
        Longjmp => "source-longjmp",
        NestedFunctions => "source-nested-function",
    }
}

/// What the source has in place of the entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EntryAdvice {
    Rename {
        from: String,
    },
    OnlyMain,
    Nothing,
    #[serde(untagged)]
    Plays(OtherGame),
}

/// It is stored as `plays-` and the game's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct OtherGame(pub GameKind);

impl From<OtherGame> for String {
    fn from(OtherGame(game): OtherGame) -> Self {
        format!("plays-{}", game.name())
    }
}

impl TryFrom<String> for OtherGame {
    type Error = String;

    fn try_from(stored: String) -> Result<Self, String> {
        let game = stored.strip_prefix("plays-").and_then(GameKind::named);
        game.map(Self).ok_or(stored)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EntryFlaw {
    ReturnsNothing,
    /// By `static` or `inline`.
    Hidden {
        keyword: String,
    },
    NotCompiledIn,
    WrongBoardType,
    WrongCellType,
}

fn undefined(names: &[String], words: &Words) -> Explanation {
    let quoted: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
    explain!(words, "source-undefined", names = quoted.join(", "))
}
