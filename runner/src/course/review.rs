//! Why a submission has nothing to play, and whether a person must look at it.
//!
//! To add a reason, add a variant here and its words in `reports/wording/review.rs`.
//! Output folders store these, and JSON gives each variant's name as `kind`, so
//! none is ever renamed.

use crate::basics::escape;
use crate::errors::{BadInput, Error, ReadFailure};
use crate::faults::{Fault, Status};
use crate::matches::GameKind;
use crate::toolchains::LogLine;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    #[serde(rename = "fault")]
    pub reason: Box<Reason>,
    /// Whether there may be work here that the program cannot see.
    pub needs_review: bool,
    /// A file that may hold that work, though the reason is about another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other_work: Option<String>,
    /// Whether the source did not build here, but may with the student's own compiler.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_build_elsewhere: bool,
    /// What the compiler said.
    pub log: Vec<LogLine>,
}

impl Problem {
    /// The mark waits for a person.
    pub fn for_review(reason: Reason) -> Self {
        Self {
            reason: Box::new(reason),
            needs_review: true,
            other_work: None,
            may_build_elsewhere: false,
            log: Vec::new(),
        }
    }

    /// The mark is that of a score of 0.
    pub fn of_the_student(reason: Reason) -> Self {
        Self {
            needs_review: false,
            ..Self::for_review(reason)
        }
    }

    pub fn status(&self) -> Status {
        match &*self.reason {
            Reason::Fault(fault) => fault.status,
            _ => Status::Rejected,
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reason {
    NothingHandedIn,
    /// The download lists the submission, but lacks its files.
    FilesMissing,
    TooManyFiles {
        most: usize,
    },
    UnpacksTooLarge {
        limit: u64,
    },
    NestedTooDeep {
        most: usize,
    },
    ArchiveTooLarge {
        file: String,
        limit: u64,
    },
    UnreadableFile {
        file: String,
        cause: ReadFailure,
    },
    /// The instructor chose a file that is neither a module nor source.
    ChosenFileUnusable {
        file: String,
    },
    SeveralModules {
        files: FileList,
    },
    SeveralStrategies {
        files: FileList,
    },
    NoModule {
        found: NonModule,
        files: FileList,
    },
    /// The rubric grades only source, and these are not C or C++.
    SourceRequired {
        files: FileList,
    },
    OtherGame {
        wanted: GameKind,
    },
    UnreadableSource {
        mistake: BadInput,
    },
    DoubtfulBuild {
        doubt: LogLine,
    },
    /// The instructor's machine is to blame.
    CannotBuildHere {
        error: Error,
    },
    /// The source does not build.
    #[serde(untagged)]
    Fault(Fault),
}

/// Why a submission that may play well still waits for a person.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Doubt {
    Draft,
    /// The download has files, and the worksheet says that none were handed in.
    NotSubmitted,
    /// All who have no team share it. A worksheet names them.
    NoTeam {
        members: Vec<String>,
    },
    /// Its file's name can also be read as that of `other_id`.
    UnclearOwner {
        other_id: String,
    },
    /// The work has changed since the instructor gave it `mark`.
    OverrideOutdated {
        mark: f64,
    },
    /// Its row of the adjustments was written when nothing had been handed in.
    MarkedAsAbsent,
    /// This and the next matter only under a late penalty.
    DaysLateUnknown,
    /// No status that can be read says whether it is late.
    LatenessUnknown,
    /// The rubric gives a bonus for beating it, and the machine could not play it.
    BuiltInUnplayed {
        name: String,
    },
}

/// What a submission has in place of a module.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NonModule {
    Link,
    Source,
    Python,
    NativeCode,
    OtherArchive,
    Pdf,
    Unknown,
}

/// The first few of some files.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FileList {
    pub names: Vec<String>,
    pub total: usize,
}

impl<'a> FromIterator<&'a String> for FileList {
    fn from_iter<I: IntoIterator<Item = &'a String>>(paths: I) -> Self {
        const LISTED: usize = 6;
        let mut paths = paths.into_iter().fuse();
        let names: Vec<String> = paths
            .by_ref()
            .take(LISTED)
            .map(|path| escape::name(path))
            .collect();
        Self {
            total: names.len() + paths.count(),
            names,
        }
    }
}
