//! Why source does not become a module.

use crate::faults::source::OtherGame;
use crate::faults::{CompileAdvice, EntryAdvice, EntryFlaw, SourceFault, Unsupported};
use crate::games::Topic;
use sweepbox_basics::words::{Explain, Explanation, Phrase, Words};
use sweepbox_basics::{explain, say};

impl Explain for SourceFault {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::DoesNotCompile { advice } => {
                let fault = explain!(words, "source-does-not-compile");
                match advice {
                    Some(advice) => fault.with_hint(advice.phrase(words)),
                    None => fault,
                }
            }
            Self::MissingEntry {
                file,
                entry,
                declaration,
                advice,
            } => {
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
            }
            Self::BadEntry {
                file,
                line,
                entry,
                declaration,
                flaw,
            } => {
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
            }
            Self::ZigLacksEntry { file, entry } => {
                explain!(words, "source-zig-lacks-entry", file, entry; entry)
            }
            Self::Undefined { names } => undefined(names, words),
            Self::UsesTheSystem { names } => {
                undefined(names, words).with_hint(say!(words, "source-no-system"))
            }
            Self::DefinedTwice {
                name,
                first,
                second,
            } => explain!(words, "source-defined-twice", name, first, second),
            Self::Unsupported { feature } => match feature {
                Unsupported::Threads => explain!(words, "source-threads"),
                Unsupported::Longjmp => explain!(words, "source-longjmp"),
                Unsupported::NestedFunctions => explain!(words, "source-nested-function"),
            },
            Self::TooMuchSource => explain!(words, "source-too-much"),
            Self::CompilerCrashed => explain!(words, "source-compiler-crashed"),
            Self::BuildTimeout { seconds } => explain!(words, "source-build-timeout", seconds),
        }
    }
}

fn undefined(names: &[String], words: &Words) -> Explanation {
    let quoted: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
    explain!(words, "source-undefined", names = quoted.join(", "))
}

impl Phrase for CompileAdvice {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::DirectionType => say!(words, "advice-direction-type"),
            Self::EmptyCell => say!(words, "advice-empty-cell"),
            Self::DuplicateSymbol => say!(words, "advice-duplicate-symbol"),
            Self::GccLibrary => say!(words, "advice-gcc-library"),
            Self::OutsideFolder => say!(words, "advice-outside-folder"),
            Self::VariableSizedArray => say!(words, "advice-variable-sized-array"),
        }
    }
}
