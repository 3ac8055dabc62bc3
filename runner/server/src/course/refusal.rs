//! Why a request is refused.

use super::SubmissionId;
use sweepbox_basics::{Bytes, Error, mistakes};

mistakes! {
    pub enum Refusal {
        NotSignedIn => "refused-not-signed-in",
        DeadLink => "refused-dead-link",
        /// Someone else has signed in since the page was loaded.
        PageOfAnother => "refused-page-of-another",
        OnlyForInstructor => "refused-only-instructor",
        OnlyForStudents => "refused-only-students",
        CrossSite => "refused-cross-site",
        NotFound => "refused-not-found",
        WrongMethod => "refused-wrong-method",
        Malformed => "refused-malformed",
        TooLarge { limit: Bytes } => "refused-too-large",
        TooSlow => "refused-too-slow",
        TooOften { seconds: u64 } => "refused-too-often",
        Busy => "refused-busy",
        /// What a student is told of a failure of the machine.
        NotKept => "refused-not-kept",
        Closed => "refused-closed",
        NoFiles => "refused-no-files",
        TooManyFiles { most: usize } => "refused-too-many-files",
        RepeatedFile { name: String } => "refused-repeated-file",
        OverQuota { limit: Bytes } => "refused-over-quota",
        AlreadyRunning => "refused-already-running",
        RunTooLong { seconds: u64 } => "refused-run-too-long",
        NoCompiler => "refused-no-compiler",
        BadId { id: String, most: usize } => "refused-bad-id",
        BadName { most: usize } => "refused-bad-name",
        BadEmail { email: String } => "refused-bad-email",
        UnknownHeadings => "refused-unknown-headings",
        AboveHeadings => "refused-above-headings",
        OtherColumns => "refused-other-columns",
        NameBeforeId => "refused-name-before-id",
        IdTaken { id: String } => "refused-id-taken",
        RepeatedId { id: String } => "refused-repeated-id",
        NoStudents => "refused-no-students",
        RosterFull { most: usize } => "refused-roster-full",
        HasSubmissions => "refused-has-submissions",
        UnknownZone { zone: String } => "refused-unknown-zone",
        BadTime { text: String } => "refused-bad-time",
        /// The clocks change then, so it comes twice or never.
        UnclearTime { text: String } => "refused-unclear-time",
        ClosesBeforeDeadline => "refused-closes-first",
        ChangedElsewhere => "refused-changed-elsewhere",
        WorkChanged => "refused-work-changed",
        SetAside => "refused-set-aside",
        Damaged { id: SubmissionId } => "refused-damaged",
        UnknownColumn { column: String, known: String } => "refused-unknown-column",
        NoFilesKept => "refused-no-files-kept",
        BadDailyLimit { most: u32 } => "refused-daily-limit",
        NothingToGrade => "refused-nothing-to-grade",
        AlreadyGrading => "refused-already-grading",
        NotGraded => "refused-not-graded",
        NotConfirmed => "refused-not-confirmed",
    }
}

impl Refusal {
    pub fn too_large(limit: u64) -> Self {
        let limit = Bytes(limit);
        Self::TooLarge { limit }
    }
}

/// So that it can end a transaction.
impl From<Refusal> for anyhow::Error {
    fn from(refusal: Refusal) -> Self {
        Error::from(refusal).into()
    }
}
