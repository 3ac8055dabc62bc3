//! Why the course server cannot start, or refuses a request.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMistake {
    InUse {
        folder: String,
    },
    NoCourse {
        folder: String,
    },
    BackupExists {
        folder: String,
    },
    /// `detail` is in the system's words.
    CannotListen {
        address: String,
        detail: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    NotSignedIn,
    DeadLink,
    SignedInAsAnother,
    OnlyForInstructor,
    OnlyForStudents,
    CrossSite,
    NotFound,
    WrongMethod,
    Malformed,
    TooLarge {
        limit: u64,
    },
    TooSlow,
    TooOften {
        seconds: u64,
    },
    Busy,
    /// What a student is told of a failure of the machine.
    NotKept,

    Closed,
    NoFiles,
    TooManyFiles {
        most: usize,
    },
    RepeatedFile {
        name: String,
    },
    OverQuota {
        limit: u64,
    },
    AlreadyRunning,
    RunTooLong {
        seconds: u64,
    },
    NoCompiler,

    BadId {
        id: String,
        most: usize,
    },
    BadName {
        most: usize,
    },
    IdTaken {
        id: String,
    },
    RepeatedId {
        id: String,
    },
    NoStudents,
    RosterFull {
        most: usize,
    },
    HasSubmissions,

    UnknownZone {
        zone: String,
    },
    BadTime {
        text: String,
    },
    /// The clocks change then, so it comes twice or never.
    UnclearTime {
        text: String,
    },
    ClosesBeforeDeadline,
    ChangedElsewhere,
    BadDailyLimit {
        most: u32,
    },

    NothingToGrade,
    AlreadyGrading,
    NotGraded,
    NotConfirmed,
}
