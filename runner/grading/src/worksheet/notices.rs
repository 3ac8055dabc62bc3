//! What to know of a worksheet before uploading it.

use sweepbox_basics::{Phrase, Words, escape, say, worded};

#[derive(Clone)]
pub struct Who {
    pub id: String,
    pub name: String,
}

worded! {
    /// Each `before` is what the worksheet's cell held, and each `grade` is ours.
    pub enum UploadWarning: Phrase(words) {
        /// The row is left as it was.
        NotSent { who: Who, why: NotSent } => { not_sent(who.phrase(words), why, words) },
        HeldWithOldGrade { who: Who, before: String } => {
            say!(words, "upload-held", who = who.phrase(words), before = escape::name(before))
        },
        GradeReplaced { who: Who, before: String, grade: f64 } => {
            let before = escape::name(before);
            say!(words, "upload-replaced", who = who.phrase(words), before, grade)
        },
        Excused { who: Who } => "upload-excused",
        /// Someone has typed it, so ours is not written.
        CommentKept { who: Who } => "upload-comment-kept",
        UsedBefore => "upload-used-before",
        /// The system asks for no separator or encoding, and would misread these.
        FormatNotTaken => "upload-format-not-taken",
        NoMaximumToRescaleTo { cap: f64 } => "upload-no-maximum",
        UnusualSeparatorOrEncoding => "upload-unusual-format",
    }
}

pub enum NotSent {
    /// The submission with the row's id is under another name.
    OtherName {
        submitted: String,
    },
    /// No run of ours wrote that grade.
    Typed {
        before: String,
        grade: f64,
    },
    Locked {
        grade: f64,
    },
    /// The assignment is not for this student, says the system.
    NotAssigned {
        grade: f64,
    },
    AboveMaximum {
        grade: f64,
        maximum: f64,
    },
    /// The system would skip the row, since it cannot read this time of its grade.
    UnreadTime {
        cell: String,
    },
}

impl UploadWarning {
    /// Whether a mark fails to arrive unless someone acts.
    pub fn needs_a_person(&self) -> bool {
        matches!(
            self,
            Self::NotSent { .. }
                | Self::UsedBefore
                | Self::FormatNotTaken
                | Self::UnusualSeparatorOrEncoding
        )
    }
}

fn not_sent(who: String, why: &NotSent, words: &Words) -> String {
    match why {
        NotSent::OtherName { submitted } => {
            let submitted = escape::name(submitted);
            say!(words, "upload-other-name", who, submitted)
        }
        NotSent::Typed { before, grade } => {
            let before = escape::name(before);
            say!(words, "upload-changed-by-hand", who, before, grade)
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
