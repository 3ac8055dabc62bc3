//! What the leap game's checks try, and what only they can find.

use super::check::name_of_game;
use super::rules::Puzzle;
use crate::games::game::{OwnFinding, OwnSituation};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Phrase, Words, say, worded};

worded! {
    /// Output folders store these, so none is ever renamed.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Finding: Explain(words) {
        /// It answers NO to games that can be won.
        MissedGames { count: usize, smallest: LeapGame } => "finding-missed-games",
    }
}

impl OwnFinding for Finding {
    fn quotes_a_match(&self) -> bool {
        true
    }
}

worded! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Situation: Phrase(words) {
        LeapGame(game: LeapGame) => "situation-leap-game",
    }
}

impl OwnSituation for Situation {
    fn as_argument(&self) -> Option<String> {
        let Self::LeapGame(game) = self;
        name_of_game(game)
    }
}

/// A leap game, short enough to quote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeapGame {
    pub size: usize,
    pub leap: usize,
    /// The first few, as digits.
    pub cells: String,
}

impl From<Puzzle<'_>> for LeapGame {
    fn from(puzzle: Puzzle<'_>) -> Self {
        const QUOTED: usize = 40;
        let digits = puzzle
            .cells
            .iter()
            .take(QUOTED)
            .map(|cell| char::from(b'0' + cell));
        let ellipsis = (puzzle.cells.len() > QUOTED).then_some('…');
        Self {
            size: puzzle.cells.len(),
            leap: puzzle.leap,
            cells: digits.chain(ellipsis).collect(),
        }
    }
}

impl Phrase for LeapGame {
    fn phrase(&self, words: &Words) -> String {
        let Self { size, leap, cells } = self;
        say!(words, "leap-game-quoted", size, leap, cells)
    }
}
