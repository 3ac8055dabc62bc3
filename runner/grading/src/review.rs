//! Why a submission has nothing to play, and whether a person must look at it.
//!
//! To add a reason, add a variant here and its words in `words/review.rs`.
//! Output folders store these, and JSON gives each variant's name as `kind`, so
//! none is ever renamed.

use crate::adjustments::Override;
use crate::tree::ReadFailure;
use serde::{Deserialize, Serialize};
use sweepbox_basics::errors::{BadInput, StoredError};
use sweepbox_basics::escape;
use sweepbox_engine::faults::{Fault, Status};
use sweepbox_engine::games::GameKind;
use sweepbox_toolchain::LogLine;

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
    /// The hash of what a doubtful build made. It is played if the instructor accepts it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doubtful_module: Option<String>,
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
            doubtful_module: None,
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

    /// Whether the mark for a score of 0 can be the ordinary one. It cannot where
    /// a strategy is there to be played, once a file is chosen or the machine is mended.
    pub fn may_score_zero(&self) -> bool {
        !matches!(
            *self.reason,
            Reason::FilesMissing
                | Reason::SeveralModules { .. }
                | Reason::SeveralStrategies { .. }
                | Reason::ChosenFileUnusable { .. }
                | Reason::DoubtfulBuild { .. }
                | Reason::CannotBuildHere { .. }
                | Reason::NoModule {
                    found: NonModule::Source,
                    ..
                }
        )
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
        /// Output folder 1 may lack it, from when there was one other game.
        #[serde(default)]
        found: Option<GameKind>,
    },
    UnreadableSource {
        mistake: StoredError,
    },
    DoubtfulBuild {
        doubt: LogLine,
    },
    /// The instructor's machine is to blame.
    CannotBuildHere {
        error: StoredError,
    },
    /// The source does not build.
    #[serde(untagged)]
    Fault(Fault),
}

impl Reason {
    /// The one that is played in place of the rubric's.
    pub fn other_game(&self) -> Option<GameKind> {
        let Self::OtherGame { wanted, found } = self else {
            return None;
        };
        found.or(wanted.others().next())
    }
}

/// Why a submission that may play well still waits for a person.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Hold {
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
    /// It beats that built-in, which does not finish its matches under the rubric's limits.
    BuiltInFails {
        name: String,
    },
    /// The worksheet's words do not tell whether it was handed in.
    UnreadStatus {
        status: String,
    },
    /// It is a copy of a strategy that ships with sweepbox.
    Shipped {
        of: String,
    },
    /// The module scores otherwise than the source beside it.
    SourceDiffers {
        of_module: f64,
        of_source: f64,
        game: GameKind,
    },
    DebugModule,
    DoubtfulBuild {
        doubt: LogLine,
    },
    /// These columns of its row of the adjustments were filled in for other work.
    AdjustmentOutdated {
        columns: Vec<String>,
    },
    /// Its row of the adjustments cannot apply.
    BadAdjustment {
        line: usize,
        error: StoredError,
    },
    /// Someone typed this `cell` in place of its mark.
    TypedInGradebook {
        cell: String,
    },
}

impl Hold {
    pub fn of_adjustment(error: &BadInput) -> Self {
        Self::BadAdjustment {
            line: error.line().unwrap_or(0),
            error: StoredError::of(error.clone().without_place()),
        }
    }

    /// Whether there is an ordinary mark to give, if the instructor accepts the work.
    pub fn can_be_accepted(&self) -> bool {
        !matches!(
            self,
            Self::BuiltInUnplayed { .. }
                | Self::BadAdjustment { .. }
                | Self::TypedInGradebook { .. }
        )
    }

    /// An override gives such work a mark. It does not make it final, or the student's own.
    pub fn bars_a_rank(&self) -> bool {
        matches!(
            self,
            Self::Draft | Self::NotSubmitted | Self::Shipped { .. }
        )
    }
}

/// What the class's run has found out about one entry, and what the instructor has made of it.
#[derive(Default, PartialEq)]
pub struct Review {
    pub holds: Vec<Hold>,
    /// This and the next hold only for the work that they were given for.
    pub is_accepted: bool,
    pub overridden: Option<Override>,
    /// Whether its row accepts work that has since been replaced, or has raised a new doubt.
    pub has_lapsed_acceptance: bool,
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
