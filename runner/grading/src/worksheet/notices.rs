//! What to know of a worksheet before uploading it.

#[derive(Clone)]
pub struct Who {
    pub id: String,
    pub name: String,
}

/// Each `before` is what the worksheet's cell held, and each `grade` is ours.
pub enum UploadWarning {
    /// The row is left as it was.
    NotSent {
        who: Who,
        why: NotSent,
    },
    HeldWithOldGrade {
        who: Who,
        before: String,
    },
    GradeReplaced {
        who: Who,
        before: String,
        grade: f64,
    },
    Excused {
        who: Who,
    },
    /// Someone has typed it, so ours is not written.
    CommentKept {
        who: Who,
    },
    UsedBefore,
    /// The system asks for no separator or encoding, and would misread these.
    FormatNotTaken,
    NoMaximumToRescaleTo {
        cap: f64,
    },
    UnusualSeparatorOrEncoding,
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
