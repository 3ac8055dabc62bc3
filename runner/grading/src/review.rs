//! Why a submission has nothing to play, and whether a person must look at it.
//!
//! To add a reason, add a case here, with its words.
//! Output folders store these, and JSON gives each variant's name as `kind`, so
//! none is ever renamed.

use crate::adjustments::Override;
use crate::tree::ReadFailure;
use serde::{Deserialize, Serialize};
use sweepbox_basics::{
    BadInput, Explain, Explanation, Phrase, StoredError, Words, escape, explain, message, say,
    worded,
};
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
                | Reason::RefereeFailed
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

worded! {
    #[derive(Clone, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Reason: Explain(words) {
        NothingHandedIn => "review-nothing",
        /// The download lists the submission, but lacks its files.
        FilesMissing => "review-files-missing",
        TooManyFiles { most: usize } => "review-too-many-files",
        UnpacksTooLarge { limit: u64 } => {
            explain!(words, "review-unpacks-too-large", limit = words.bytes(*limit))
        },
        SlowToRead { seconds: u64 } => "review-slow-to-read",
        LargeToRead { limit: u64 } => {
            explain!(words, "review-large-to-read", limit = words.bytes(*limit))
        },
        NestedTooDeep { most: usize } => "review-nested-too-deep",
        ArchiveTooLarge { file: String, limit: u64 } => {
            explain!(words, "review-archive-too-large", file, limit = words.bytes(*limit))
        },
        UnreadableFile { file: String, cause: ReadFailure } => "review-unreadable",
        /// The instructor chose a file that is neither a module nor source.
        ChosenFileUnusable { file: String } => "review-chosen-unusable",
        SeveralModules { files: FileList } => {
            let count = files.total;
            explain!(words, "review-several-modules", count, files = files.phrase(words))
        },
        SeveralStrategies { files: FileList } => {
            let count = files.total;
            explain!(words, "review-several-strategies", count, files = files.phrase(words))
        },
        NoModule { found: NonModule, files: FileList } => {
            let Explanation { message: found, hint } = found.explain(words);
            let files = files.phrase(words);
            Explanation::new(say!(words, "review-no-module", found, files), hint)
        },
        /// The rubric grades only source, and these are not C or C++.
        SourceRequired { files: FileList } => "review-source-required",
        /// Output folder 1 may lack `found`, from when there was one other game.
        OtherGame { wanted: GameKind, #[serde(default)] found: Option<GameKind> } => {
            let found = found.or(wanted.others().next()).unwrap_or_default();
            let entry = wanted.abi().entry;
            message!("review-other-game", found, wanted = *wanted, entry).explain(words)
        },
        UnreadableSource { mistake: StoredError } => {
            mistake.explain(words).with_hint(say!(words, "review-plain-source"))
        },
        DoubtfulBuild { doubt: LogLine } => "review-doubtful-build",
        /// That of a custom game, in one of the matches. What it did may give the match away.
        RefereeFailed => "reason-referee-failed",
        /// The instructor's machine is to blame.
        CannotBuildHere { error: StoredError } => {
            let Explanation { message, hint } = error.explain(words);
            explain!(words, "review-cannot-build", message, remedy = hint)
        },
        /// The source does not build.
        #[serde(untagged)]
        Fault(fault: Fault) => { fault.explain(words) },
    }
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

worded! {
    /// Why a submission that may play well still waits for a person.
    #[derive(Clone, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Hold: Phrase(words) {
        Draft => "doubt-draft",
        /// The download has files, and the worksheet says that none were handed in.
        NotSubmitted => "doubt-not-submitted",
        /// All who have no team share it. A worksheet names them.
        NoTeam { members: Vec<String> } => { no_team(members, words) },
        /// Its file's name can also be read as that of `other_id`.
        UnclearOwner { other_id: String } => "doubt-unclear-owner",
        /// The work has changed since the instructor gave it `mark`.
        OverrideOutdated { mark: f64 } => "doubt-override-outdated",
        /// Its row of the adjustments was written when nothing had been handed in.
        MarkedAsAbsent => "doubt-marked-as-absent",
        /// This and the next matter only under a late penalty.
        DaysLateUnknown => "doubt-days-late-unknown",
        /// No status that can be read says whether it is late.
        LatenessUnknown => "doubt-lateness-unknown",
        /// The rubric gives a bonus for beating it, and the machine could not play it.
        BuiltInUnplayed { name: String } => "doubt-built-in-unplayed",
        /// It beats that built-in, which does not finish its matches under the rubric's limits.
        BuiltInFails { name: String } => "doubt-built-in-fails",
        /// The worksheet's words do not tell whether it was handed in.
        UnreadStatus { status: String } => {
            say!(words, "doubt-unread-status", status = escape::line(status))
        },
        /// It is a copy of a strategy that ships with sweepbox.
        Shipped { of: String } => "doubt-shipped",
        /// The module scores otherwise than the source beside it.
        SourceDiffers { of_module: f64, of_source: f64, game: GameKind } => {
            let shown = |mean: &f64| game.scoring().shown(*mean, words);
            let [of_module, of_source] = [of_module, of_source].map(shown);
            say!(words, "doubt-source-differs", of_module, of_source)
        },
        DebugModule => "doubt-debug-module",
        DoubtfulBuild { doubt: LogLine } => "review-doubtful-build",
        /// These columns of its row of the adjustments were filled in for other work.
        AdjustmentOutdated { columns: Vec<String> } => "doubt-adjustment-outdated",
        /// Its row of the adjustments cannot apply.
        BadAdjustment { line: usize, error: StoredError } => {
            let Explanation { message, hint } = error.explain(words);
            say!(words, "doubt-bad-adjustment", line, message, remedy = hint)
        },
        /// Someone typed this `cell` in place of its mark.
        TypedInGradebook { cell: String } => {
            say!(words, "doubt-typed-in-gradebook", cell = escape::name(cell))
        },
        /// Nobody has yet marked the rubric's criteria of these names.
        CriteriaOpen { names: Vec<String> } => "doubt-criteria-open",
    }
}

impl Hold {
    pub fn of_adjustment(error: &BadInput) -> Self {
        Self::BadAdjustment {
            line: error.line().unwrap_or(0),
            error: StoredError::of(error.clone().without_place()),
        }
    }

    /// Open criteria put nothing in doubt: they hold back the mark alone. Otherwise
    /// classmates' bonuses would depend on how far the marking has got.
    pub fn is_a_doubt(&self) -> bool {
        !matches!(self, Self::CriteriaOpen { .. })
    }

    /// Whether there is an ordinary mark to give, if the instructor accepts the work.
    pub fn can_be_accepted(&self) -> bool {
        !matches!(
            self,
            Self::BuiltInUnplayed { .. }
                | Self::BadAdjustment { .. }
                | Self::TypedInGradebook { .. }
                | Self::CriteriaOpen { .. }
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

impl Review {
    pub fn doubts(&self) -> impl Iterator<Item = &Hold> {
        self.holds.iter().filter(|hold| hold.is_a_doubt())
    }

    pub fn has_open_criteria(&self) -> bool {
        !self.holds.iter().all(Hold::is_a_doubt)
    }
}

worded! {
    /// What a submission has in place of a module.
    #[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum NonModule: Explain(words) {
        Link => "only-link",
        Source => "only-source",
        /// Rust or Zig, which only its author builds.
        Unbuilt => "only-unbuilt",
        Python => "only-python",
        NativeCode => "only-native-code",
        OtherArchive => "only-other-archive",
        Pdf => "only-pdf",
        Unknown => "only-unknown",
    }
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

impl Phrase for FileList {
    fn phrase(&self, words: &Words) -> String {
        words.list(&self.names, self.total)
    }
}

fn no_team(members: &[String], words: &Words) -> String {
    if members.is_empty() {
        return say!(words, "doubt-no-team");
    }
    let members = escape::line(&escape::shorten(&members.join(", "), 1000));
    say!(words, "doubt-no-team-named", members)
}
