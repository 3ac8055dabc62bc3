//! Why source does not become a module, and what a compiler's errors mean.

use crate::faults::{CompileAdvice, EntryAdvice, EntryFlaw, SourceFault, Unsupported};
use crate::reports::language::{Explain, Explanation, Phrase, Words, explain, say};
use crate::toolchains::common_errors::CommonError;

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
                    EntryAdvice::PlaysLeap => say!(words, "entry-plays-leap"),
                    EntryAdvice::PlaysRobot => say!(words, "entry-plays-robot"),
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

impl Phrase for CommonError {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::MissingSemicolon => say!(words, "compiler-missing-semicolon"),
            Self::UnclosedBrace => say!(words, "compiler-unclosed-brace"),
            Self::ExtraBrace => say!(words, "compiler-extra-brace"),
            Self::UnclosedBracket => say!(words, "compiler-unclosed-bracket"),
            Self::UnclosedQuote => say!(words, "compiler-unclosed-quote"),
            Self::TypographicCharacter => say!(words, "compiler-typographic-character"),
            Self::ExpectedExpression => say!(words, "compiler-expected-expression"),
            Self::UndeclaredName => say!(words, "compiler-undeclared-name"),
            Self::UndeclaredFunction => say!(words, "compiler-undeclared-function"),
            Self::UnknownType => say!(words, "compiler-unknown-type"),
            Self::MissingHeader => say!(words, "compiler-missing-header"),
            Self::ConflictingTypes => say!(words, "compiler-conflicting-types"),
            Self::Redefinition => say!(words, "compiler-redefinition"),
            Self::ArgumentCount => say!(words, "compiler-argument-count"),
            Self::NotAssignable => say!(words, "compiler-not-assignable"),
            Self::NotAnArray => say!(words, "compiler-not-an-array"),
            Self::NoSuchMember => say!(words, "compiler-no-such-member"),
            Self::WrongType => say!(words, "compiler-wrong-type"),
            Self::StringForCharacter => say!(words, "compiler-string-for-character"),
            Self::WideCharacter => say!(words, "compiler-wide-character"),
            Self::AssignmentInCondition => say!(words, "compiler-assignment-in-condition"),
            Self::MissingReturn => say!(words, "compiler-missing-return"),
            Self::Uninitialized => say!(words, "compiler-uninitialized"),
            Self::NestedFunction => say!(words, "compiler-nested-function"),
            Self::MisplacedJump => say!(words, "compiler-misplaced-jump"),
            Self::LongTooNarrow => say!(words, "compiler-long-too-narrow"),
            Self::ChainedComparison => say!(words, "compiler-chained-comparison"),
            Self::BadFormat => say!(words, "compiler-bad-format"),
            Self::StringForPrintf => say!(words, "compiler-string-for-printf"),
            Self::LibraryName => say!(words, "compiler-library-name"),
            Self::WrongFunctionType => say!(words, "compiler-wrong-function-type"),
        }
    }
}
