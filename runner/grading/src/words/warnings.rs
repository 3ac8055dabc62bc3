//! What a command goes on after, but the user should know of.

use crate::Warning;
use crate::worksheet::{NotSent, UploadWarning, Who};
use sweepbox_basics::words::{Phrase, Words};
use sweepbox_basics::{escape, say};

impl Phrase for Warning {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::InputReplaced { file } => say!(words, "warning-input-replaced", file = *file),
            Self::NoNames { file } => say!(words, "warning-no-names", file = *file),
            Self::CompilerNotConfined => say!(words, "warning-not-confined"),
            Self::CompilerChanged => say!(words, "warning-compiler-changed"),
            Self::NotTheRubricsCompiler => say!(words, "warning-not-rubrics-compiler"),
            Self::ConditionsChanged => say!(words, "warning-conditions-changed"),
            Self::FillsChanged => say!(words, "warning-fills-changed"),
            Self::NotTheShardsInput { file } => {
                say!(words, "warning-not-shards-input", file = *file)
            }
            Self::CommentsArePrivate => say!(words, "warning-comments-are-private"),
            Self::EarlierResultsUnreadable => say!(words, "warning-earlier-results"),
        }
    }
}

impl Phrase for UploadWarning {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::NotSent { who, why } => not_sent(who.phrase(words), why, words),
            Self::HeldWithOldGrade { who, before } => {
                say!(
                    words,
                    "upload-held",
                    who = who.phrase(words),
                    before = escape::name(before)
                )
            }
            Self::GradeReplaced { who, before, grade } => {
                say!(
                    words,
                    "upload-replaced",
                    who = who.phrase(words),
                    before = escape::name(before),
                    grade
                )
            }
            Self::Excused { who } => say!(words, "upload-excused", who = who.phrase(words)),
            Self::CommentKept { who } => {
                say!(words, "upload-comment-kept", who = who.phrase(words))
            }
            Self::UsedBefore => say!(words, "upload-used-before"),
            Self::FormatNotTaken => say!(words, "upload-format-not-taken"),
            Self::NoMaximumToRescaleTo { cap } => say!(words, "upload-no-maximum", cap),
            Self::UnusualSeparatorOrEncoding => say!(words, "upload-unusual-format"),
        }
    }
}

fn not_sent(who: String, why: &NotSent, words: &Words) -> String {
    match why {
        NotSent::OtherName { submitted } => {
            say!(
                words,
                "upload-other-name",
                who,
                submitted = escape::name(submitted)
            )
        }
        NotSent::Typed { before, grade } => {
            say!(
                words,
                "upload-changed-by-hand",
                who,
                before = escape::name(before),
                grade
            )
        }
        NotSent::Locked { grade } => say!(words, "upload-locked", who, grade),
        NotSent::NotAssigned { grade } => say!(words, "upload-not-assigned", who, grade),
        NotSent::AboveMaximum { grade, maximum } => {
            say!(words, "upload-above-maximum", who, grade, maximum)
        }
        NotSent::UnreadTime { cell } => {
            say!(words, "upload-unread-time", who, cell = escape::name(cell))
        }
    }
}

impl Phrase for Who {
    fn phrase(&self, _words: &Words) -> String {
        escape::name(&format!("{} ({})", self.name, self.id))
    }
}
