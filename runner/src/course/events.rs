//! What grading tells its caller while it works.

use crate::toolchains::pinned::SetupEvent;
use crate::trials::Progress;
use crate::trials::fill_set::FillNote;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Progress(Progress),
    Fills(FillNote),
    Setup(SetupEvent),
    Warning(Warning),
    /// How many submissions this run compiled. The others' builds were stored.
    Compiled(usize),
    /// How many matches this run played.
    Played(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// Gradescope's `file` of names is missing or damaged.
    NoNames {
        file: &'static str,
    },
    CompilerNotConfined,
    CompilerChanged,
    /// An earlier run in this folder compiled source, and this one does not.
    NoLongerBuilding,
    /// The rubric pins the compiler, and a flag asks for the system's.
    NotTheRubricsCompiler,
    ConditionsChanged,
    FillsChanged,
    /// A merged folder has its own `file`, unlike the one that the shards used.
    NotTheShardsInput {
        file: &'static str,
    },
    EarlierResultsUnreadable,
    /// The rubric has a late penalty, and no worksheet has said who is late.
    LatenessNeedsWorksheet,
    /// The same, for a system that never says.
    LatenessNotTold,
    /// Under the rubric's limits, which makes its bonus an easy one.
    BuiltInFails {
        name: String,
    },
    /// It waits for a person, and stands where a bonus would otherwise go to a classmate.
    HeldInTheRanks {
        id: String,
        name: String,
        rank: usize,
    },
    CommentsArePrivate,
    /// Of the last run's students, `gone` are not in this download.
    MostAreGone {
        gone: usize,
        of: usize,
        kept_in: String,
    },
    /// The folder's own `file` gave way to one that the command names.
    InputReplaced {
        file: &'static str,
    },
}

/// It is called from any thread.
pub type OnEvent<'a> = &'a (dyn Fn(Event) + Sync);
