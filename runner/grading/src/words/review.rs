//! Why a submission has nothing to play.

use crate::copies::Likeness;
use crate::review::{FileList, Hold, NonModule, Problem, Reason};
use sweepbox_basics::words::{Explain, Explanation, Phrase, Words};
use sweepbox_basics::{escape, explain, say};

impl Explain for Problem {
    fn explain(&self, words: &Words) -> Explanation {
        let Explanation { message, hint } = self.reason.explain(words);
        let message = match &self.other_work {
            Some(file) => say!(words, "review-other-work", message, file),
            None if self.may_build_elsewhere => say!(words, "review-may-build-elsewhere", message),
            None => message,
        };
        Explanation::new(message, hint)
    }
}

impl Explain for Reason {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::NothingHandedIn => explain!(words, "review-nothing"),
            Self::FilesMissing => explain!(words, "review-files-missing"),
            Self::TooManyFiles { most } => explain!(words, "review-too-many-files", most),
            Self::UnpacksTooLarge { limit } => explain!(
                words,
                "review-unpacks-too-large",
                limit = words.bytes(*limit)
            ),
            Self::NestedTooDeep { most } => explain!(words, "review-nested-too-deep", most),
            Self::ArchiveTooLarge { file, limit } => {
                explain!(
                    words,
                    "review-archive-too-large",
                    file,
                    limit = words.bytes(*limit)
                )
            }
            Self::UnreadableFile { file, cause } => explain!(
                words,
                "review-unreadable",
                file,
                cause = cause.phrase(words)
            ),
            Self::ChosenFileUnusable { file } => explain!(words, "review-chosen-unusable", file),
            Self::SeveralModules { files } => {
                explain!(
                    words,
                    "review-several-modules",
                    count = files.total,
                    files = files.phrase(words)
                )
            }
            Self::SeveralStrategies { files } => {
                explain!(
                    words,
                    "review-several-strategies",
                    count = files.total,
                    files = files.phrase(words)
                )
            }
            Self::NoModule { found, files } => {
                let Explanation {
                    message: found,
                    hint,
                } = found.explain(words);
                Explanation::new(
                    say!(
                        words,
                        "review-no-module",
                        found,
                        files = files.phrase(words)
                    ),
                    hint,
                )
            }
            Self::SourceRequired { files } => {
                explain!(words, "review-source-required", files = files.phrase(words))
            }
            Self::OtherGame { wanted, .. } => {
                let found = self.other_game().unwrap_or_default().phrase(words);
                explain!(words, "review-other-game", found, wanted = wanted.phrase(words); entry = wanted.abi().entry)
            }
            Self::UnreadableSource { mistake } => mistake
                .explain(words)
                .with_hint(say!(words, "review-plain-source")),
            Self::DoubtfulBuild { doubt } => {
                explain!(words, "review-doubtful-build", doubt = doubt.phrase(words))
            }
            Self::CannotBuildHere { error } => {
                let Explanation { message, hint } = error.explain(words);
                explain!(words, "review-cannot-build", message, remedy = hint)
            }
            Self::Fault(fault) => fault.explain(words),
        }
    }
}

impl Phrase for Hold {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Draft => say!(words, "doubt-draft"),
            Self::NotSubmitted => say!(words, "doubt-not-submitted"),
            Self::NoTeam { members } if members.is_empty() => say!(words, "doubt-no-team"),
            Self::NoTeam { members } => {
                let members = escape::line(&escape::shorten(&members.join(", "), 1000));
                say!(words, "doubt-no-team-named", members)
            }
            Self::UnclearOwner { other_id } => say!(words, "doubt-unclear-owner", other_id),
            Self::MarkedAsAbsent => say!(words, "doubt-marked-as-absent"),
            Self::DaysLateUnknown => say!(words, "doubt-days-late-unknown"),
            Self::LatenessUnknown => say!(words, "doubt-lateness-unknown"),
            Self::BuiltInUnplayed { name } => say!(words, "doubt-built-in-unplayed", name),
            Self::BuiltInFails { name } => say!(words, "doubt-built-in-fails", name),
            Self::UnreadStatus { status } => {
                say!(words, "doubt-unread-status", status = escape::line(status))
            }
            Self::Shipped { of } => say!(words, "doubt-shipped", of),
            Self::SourceDiffers {
                of_module,
                of_source,
                game,
            } => say!(
                words,
                "doubt-source-differs",
                of_module = game.scoring().shown(*of_module, words),
                of_source = game.scoring().shown(*of_source, words)
            ),
            Self::DebugModule => say!(words, "doubt-debug-module"),
            Self::DoubtfulBuild { doubt } => {
                say!(words, "review-doubtful-build", doubt = doubt.phrase(words))
            }
            Self::AdjustmentOutdated { columns } => {
                say!(
                    words,
                    "doubt-adjustment-outdated",
                    columns = columns.join(", ")
                )
            }
            Self::BadAdjustment { line, error } => {
                let Explanation { message, hint } = error.explain(words);
                say!(words, "doubt-bad-adjustment", line, message, remedy = hint)
            }
            Self::TypedInGradebook { cell } => {
                say!(words, "doubt-typed-in-gradebook", cell = escape::name(cell))
            }
            Self::OverrideOutdated { mark } => say!(words, "doubt-override-outdated", mark),
        }
    }
}

impl Explain for NonModule {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::Link => explain!(words, "only-link"),
            Self::Source => explain!(words, "only-source"),
            Self::Python => explain!(words, "only-python"),
            Self::NativeCode => explain!(words, "only-native-code"),
            Self::OtherArchive => explain!(words, "only-other-archive"),
            Self::Pdf => explain!(words, "only-pdf"),
            Self::Unknown => explain!(words, "only-unknown"),
        }
    }
}

impl Phrase for FileList {
    fn phrase(&self, words: &Words) -> String {
        words.list(&self.names, self.total)
    }
}

impl Phrase for Likeness {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Shipped { of } => say!(words, "copies-shipped", of),
            Self::Starter => say!(words, "copies-starter"),
            Self::IdenticalFiles => say!(words, "copies-identical-files"),
            Self::IdenticalCode => say!(words, "copies-identical-code"),
            Self::SameMoves => say!(words, "copies-same-moves"),
        }
    }
}
