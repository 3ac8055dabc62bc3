//! Why a class cannot be graded as it was given.

use crate::tree::ReadFailure;
use std::convert::identity;
use sweepbox_basics::{Message, message, mistakes};
use sweepbox_engine::games::GameKind;

mistakes! {
    pub enum ClassMistake {
        Empty { path: String } => "class-empty",
        NotAFolderOrZip { path: String, cause: ReadFailure } => "class-unreadable",
        SeveralDownloads { path: String, names: Vec<String> } => "class-several-downloads",
        /// `count` submissions play the game that was `found`.
        OtherGame { count: usize, of: usize, found: GameKind, wanted: GameKind } => other_game,
        /// Of those whom the folder's last run graded.
        MostAreGone { gone: usize, of: usize } => "class-most-are-gone",
        /// Of those who have handed in, by the worksheet.
        MostAreMissing { missing: usize, of: usize } => "class-most-are-missing",
        /// They had a rank's bonus in the last run, and have handed in by the worksheet.
        BonusHolderIsMissing { name: String } => "class-bonus-holder-missing",
        /// This and the next two: the rubric has a late penalty, and nothing says who is late.
        LatenessNeedsWorksheet => "class-lateness-needs-worksheet",
        LatenessNeedsDeadline => "class-lateness-needs-deadline",
        DeadlineNeedsZone { deadline: String } => "class-deadline-needs-zone",
        NoScale => "class-no-scale",
        /// The rubric names it, and the game is the students' copy.
        BaselineNotPacked { name: String } => "class-baseline-not-packed",
        /// The scale names it, and it ends the match of this `number` early.
        BaselineFails { name: &'static str, number: usize, status: String } => "class-baseline-fails",
        ScaleDoesNotRise { means: Vec<String> } => "class-scale-does-not-rise",
        ShardWithoutFills => "usage-shard-without-fills",
        NoPar { why: Message } => identity,
    }
}

fn other_game(count: usize, of: usize, found: GameKind, wanted: GameKind) -> Message {
    let needs_no_line = found == GameKind::default();
    message!(
        "class-other-game",
        count,
        of,
        found,
        wanted,
        name = found.name()
    )
    .with_hint(needs_no_line.then(|| message!("class-delete-game", name = wanted.name())))
}
