//! Arguments that are each well formed, but cannot be what the user meant.

use sweepbox_basics::{Message, escape, message, mistakes};

mistakes! {
    pub enum UsageMistake {
        UnknownStrategy { name: String, closest: Option<String>, built_in: Vec<String> } => unknown,
        UnknownGame { name: String, closest: Option<String> } => unknown_game,
        UnknownBoard { name: String, known: Vec<String> } => "usage-unknown-board",
        /// The game is the students' copy.
        BaselineNotPacked { name: String } => "usage-baseline-not-packed",
        StarterNotPacked => "usage-starter-not-packed",
        NoBoard => "usage-no-board",
        PackWouldOverwrite { file: String } => "usage-pack-overwrites",
        SeveralSources => "usage-several-sources",
        SourceAsOutput { file: String } => "usage-source-as-output",
        SourceAsFill { file: String } => "usage-source-as-fill",
        SourceAsGames { file: String } => "usage-source-as-games",
        ReplayWouldOverwrite { file: String } => "usage-replay-overwrites",
        PageWouldOverwrite { file: String } => "usage-page-overwrites",
        NothingToWatch => "usage-nothing-to-watch",
        TwoFromStandardInput => "usage-two-from-stdin",
        NoDefaultGames => "usage-no-default-games",
        FillsWithoutFolder => "usage-fills-without-folder",
    }
}

fn unknown(name: String, closest: Option<String>, built_in: Vec<String>) -> Message {
    let name = escape::shorten(&name, 300);
    message!("usage-unknown-strategy", name, built_in).suggesting(closest)
}

fn unknown_game(name: String, closest: Option<String>) -> Message {
    message!("usage-unknown-game", name = escape::shorten(&name, 300)).suggesting(closest)
}
