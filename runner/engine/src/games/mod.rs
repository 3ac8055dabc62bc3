//! The games. Each has a folder with all that is its own: its rules, ABI, files, checks,
//! starters, built-ins and what is shown of a match. The rest of sweepbox sees only `Game`.
//!
//! To add one, give it a folder, and its two lines in this file. Its words go in the catalogues.
//! An instructor's own game needs neither: `custom` makes a `Game` of its files.

pub mod custom;
pub mod leap;
pub mod robot;

// The first is the default.
registry::register! {
    Robot in robot,
    Leap in leap,
}

mod choice;
mod facts;
mod game;
mod match_files;
mod match_set;
mod played;
mod practice;
mod registry;
mod replay;
pub mod scale;
mod scoring;
mod showing;
mod source_language;
mod timeline;

pub use choice::{
    DEFAULT_COUNT, FillChoice, FillNote, MAX_FILLS, OF_CHECK, PUBLIC_SEED, match_of_seed,
    run_command, seed_or_fresh,
};
pub use facts::{Facts, Header, Layer, Wrapping};
pub use game::{Game, GameKind, OwnFinding, OwnSituation};
pub use match_files::{MatchFiles, MatchFilesMistake};
pub use match_set::{Incident, MAX_TIMEOUTS, MatchSet, Picture, Summary, hash_of_moves};
pub use played::{Frame, Played, Stage, View};
pub use replay::{Output, Replay, ReplayMistake};
pub use scale::{BaselineMean, ScalePoint};
pub use scoring::Scoring;
pub use showing::{Entrant, Practice, ToSee, Topic, WrongAnswer};
pub use source_language::SourceLanguage;
pub use timeline::{Scene, Timeline, timelines};

#[cfg(test)]
mod tests {
    use super::GameKind;

    /// A worker knows a game by its entry, and the store knows a match by its key.
    #[test]
    fn no_two_games_share_a_name_an_entry_or_a_match() {
        for game in GameKind::ALL {
            let keys = game.public_matches().keys();
            assert_eq!(game.others().count(), GameKind::ALL.len() - 1);
            for other in game.others() {
                assert_ne!(game.abi().entry, other.abi().entry);
                assert!(!keys.contains(&other.public_matches().key(0)));
            }
        }
    }
}
