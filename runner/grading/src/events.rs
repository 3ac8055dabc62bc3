//! What grading tells its caller while it works.

use sweepbox_basics::worded;
use sweepbox_engine::games::FillNote;
use sweepbox_engine::games::GameKind;
use sweepbox_engine::matches::Conditions;
use sweepbox_toolchain::pinned::SetupEvent;
use sweepbox_trials::Progress;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The one that the class is graded in.
    Game(GameKind),
    Progress(Progress),
    Fills(FillNote),
    Setup(SetupEvent),
    Warning(Warning),
    /// The command leaves out flags that the folder's last run had. They still hold.
    Kept(KeptFlags),
    /// How many submissions this run compiled. The others' builds were stored.
    Compiled(usize),
    /// How many matches this run played.
    Played(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptFlags {
    pub conditions: Conditions,
    /// What the rubric and this run's flags alone would give.
    pub otherwise: Conditions,
    pub builds: bool,
}

worded! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum Warning: Phrase(words) {
        /// Gradescope's `file` of names is missing or damaged.
        NoNames { file: &'static str } => "warning-no-names",
        CompilerNotConfined => "warning-not-confined",
        CompilerChanged => "warning-compiler-changed",
        /// The rubric pins the compiler, and a flag asks for the system's.
        NotTheRubricsCompiler => "warning-not-rubrics-compiler",
        ConditionsChanged => "warning-conditions-changed",
        FillsChanged => "warning-fills-changed",
        /// A merged folder has its own `file`, unlike the one that the shards used.
        NotTheShardsInput { file: &'static str } => "warning-not-shards-input",
        EarlierResultsUnreadable => "warning-earlier-results",
        CommentsArePrivate => "warning-comments-are-private",
        /// The folder's own `file` gave way to one that the command names.
        InputReplaced { file: &'static str } => "warning-input-replaced",
    }
}

/// It is called from any thread.
pub type OnEvent<'a> = &'a (dyn Fn(Event) + Sync);
