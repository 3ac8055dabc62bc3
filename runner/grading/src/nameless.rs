//! What is left of a student who was erased: a place in the ranks, so that grading an old
//! export again moves no classmate. Exports and shards store these types.

use crate::ranks::Contender;
use serde::{Deserialize, Serialize};
use sweepbox_basics::sha256_hex;
use sweepbox_engine::games::MatchSet;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Erased {
    scores: Vec<u32>,
    is_ranked: bool,
    /// A hash of the first file of the matches in which they scored so.
    matches: String,
}

impl Erased {
    pub fn new(scores: Vec<u32>, is_ranked: bool, first_file_of_matches: &[u8]) -> Self {
        Self {
            scores,
            is_ranked,
            matches: sha256_hex(first_file_of_matches),
        }
    }
}

/// A row of the class that gets no entry.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Nameless {
    pub team: Option<String>,
    pub erased: Erased,
}

impl Nameless {
    /// Its scores say nothing of other matches, and it cannot be played again.
    pub fn is_ranked_in(&self, matches: &dyn MatchSet) -> bool {
        let erased = &self.erased;
        erased.is_ranked
            && erased.scores.len() == matches.count()
            && erased.matches == sha256_hex(matches.file(0))
    }

    pub fn contender(&self) -> Contender<'_> {
        Contender {
            team: self.team.as_deref(),
            scores: &self.erased.scores,
        }
    }
}
