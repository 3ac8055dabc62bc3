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
        OnlyForStaff => "refused-only-staff",
        OnlyForStudents => "refused-only-students",
        CrossSite => "refused-cross-site",
        NotFound => "refused-not-found",
        WrongMethod => "refused-wrong-method",
        Malformed => "refused-malformed",
        TooLarge { limit: Bytes } => "refused-too-large",
        TooSlow => "refused-too-slow",
        TooOften { seconds: u64 } => "refused-too-often",
        TooManyDownloads { minutes: u64 } => "refused-too-many-downloads",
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
        GameForStudents { file: String } => "refused-game-for-students",
        /// `why` is already in the reader's words.
        RubricDoesNotFit { why: String } => "refused-rubric-does-not-fit",
        NoGameChosen => "refused-no-game-chosen",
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
        NotTicked => "refused-not-ticked",
        /// `detail` is in the JSON reader's words.
        BadJson { detail: String } => "refused-bad-json",
        BadAssignmentId { id: String, most: usize } => "refused-bad-assignment-id",
        TooManyAssignments { most: usize } => "refused-too-many-assignments",
        TitleTaken => "refused-title-taken",
        LongTitle { most: usize } => "refused-long-title",
        OpensAfterDeadline => "refused-opens-last",
        BadTeamLine => "refused-bad-team-line",
        BadTeamName { name: String } => "refused-bad-team-name",
        TeamTooLarge { name: String, most: usize } => "refused-team-too-large",
        UnknownMember { name: String, id: String } => "refused-unknown-member",
        InTwoTeams { name: String, id: String } => "refused-in-two-teams",
        UnclearStudent { name: String } => "refused-unclear-student",
        UnknownStudent { id: String } => "refused-unknown-student",
        TwoRowsOfOne { id: String } => "refused-two-rows-of-one",
        TwoAccountsOfOne { id: String } => "refused-two-accounts-of-one",
        EmailTaken { id: String } => "refused-email-taken",
        TeamsChangeWork { names: String } => "refused-teams-change-work",
        MarkedMeanwhile { marks: f64 } => "refused-marked-meanwhile",
        NothingToCorrect => "refused-nothing-to-correct",
        BadRole => "refused-bad-role",
        OwnAccess => "refused-own-access",
        BadCriterionMarks { cell: String, worth: f64 } => "refused-bad-criterion-marks",
        BadComment { most: usize } => "refused-bad-comment",
        TooManyComments { most: usize } => "refused-too-many-comments",
        CommentOfAnother => "refused-comment-of-another",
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
