//! What the leap game's checks try, and what only they can find.

use super::rules::Puzzle;
use crate::games::game::{OwnFinding, OwnSituation};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Explain, Explanation, Phrase, Words, explain, say};

/// Output folders store these, so none is ever renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Finding {
    /// It answers NO to games that can be won.
    MissedGames { count: usize, smallest: LeapGame },
}

impl OwnFinding for Finding {
    fn quotes_a_match(&self) -> bool {
        true
    }
}

impl Explain for Finding {
    fn explain(&self, words: &Words) -> Explanation {
        let Self::MissedGames { count, smallest } = self;
        explain!(
            words,
            "finding-missed-games",
            count,
            smallest = smallest.phrase(words)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Situation {
    LeapGame(LeapGame),
}

impl OwnSituation for Situation {
    fn how_to_watch(&self, command: String, words: &Words) -> Option<String> {
        Some(say!(words, "check-watch-game", command))
    }
}

impl Phrase for Situation {
    fn phrase(&self, words: &Words) -> String {
        let Self::LeapGame(game) = self;
        say!(words, "situation-leap-game", game = game.phrase(words))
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
