//! A custom game's part of a replay. It has every board and every score, so opening it runs
//! nothing. It also has the referee and the words that it drew, so that it can be played again.

use super::matches::{Chance, Match};
use super::pack::Pack;
use super::referee::MOST_CHANGES;
use super::shelf;
use super::view::View;
use crate::games::Stage;
use crate::games::replay::{Damage, GamePart, ensure};
use crate::matches::{Change, MAX_SCORE, Record, Rulings, Total};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{message, sha256_hex};

/// Of the random words that a replay keeps.
const MOST_WORDS: u64 = 500_000;
/// In hexadecimal: three for the cell, and two for its character.
const DIGITS_OF_A_CHANGE: usize = 5;

#[derive(Serialize, Deserialize)]
pub struct Part {
    /// Its name, for other programs.
    game: String,
    /// In base64, with only the description and the referee.
    packed_game: String,
    number: u64,
    key: String,
    words_drawn: u64,
    /// In base64, four bytes each. Empty if they are too many.
    words: String,
    answers: Vec<i32>,
    /// These two have an entry for each position.
    scores: Vec<u32>,
    changes: Vec<String>,
    /// From this position on, the changes were too many to keep.
    cut_at: Option<u32>,
}

impl Part {
    pub fn of(own: &Match, record: &Record) -> Self {
        let pack = Pack {
            description: own.game.description().clone(),
            referee: own.game.pack.referee.clone(),
            ..Pack::default()
        };
        let rulings = &record.rulings;
        let kept = if rulings.words_drawn <= MOST_WORDS {
            rulings.words_drawn
        } else {
            0
        };
        let words = own
            .chance
            .words()
            .take(kept as usize)
            .flat_map(u32::to_le_bytes);
        let view = View {
            game: own.game,
            record,
        };
        let positions = || 0..=record.answers.len();
        let digits = |change: &Change| format!("{:03x}{:02x}", change.cell, change.symbol);
        Self {
            game: pack.description.slug(),
            packed_game: BASE64_STANDARD.encode(pack.without_debug_info().to_bytes()),
            number: own.number,
            key: own.key.clone(),
            words_drawn: rulings.words_drawn,
            words: BASE64_STANDARD.encode(Vec::from_iter(words)),
            answers: record.answers.clone(),
            scores: positions().map(|moves| view.score_after(moves)).collect(),
            changes: positions()
                .map(|moves| rulings.changes_at(moves).iter().map(digits).collect())
                .collect(),
            cut_at: rulings.cut_at,
        }
    }

    fn own_match(&self) -> Option<Match> {
        let pack = BASE64_STANDARD.decode(&self.packed_game).ok()?;
        let words = BASE64_STANDARD.decode(&self.words).ok()?;
        let words = words.as_chunks().0.iter().copied().map(u32::from_le_bytes);
        Some(Match {
            game: shelf::open(&pack, "").ok()?.custom()?,
            number: self.number,
            key: self.key.clone(),
            chance: Chance::Drawn(words.collect()),
        })
    }

    fn changes_on(&self, cells: usize) -> Option<Vec<Change>> {
        let mut changes = Vec::new();
        for (position, text) in (0..).zip(&self.changes) {
            for digits in text.as_bytes().chunks(DIGITS_OF_A_CHANGE) {
                let number = u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?;
                let cell = (number >> 8) as u16;
                if usize::from(cell) >= cells || changes.len() == MOST_CHANGES {
                    return None;
                }
                changes.push(Change {
                    position,
                    cell,
                    symbol: number as u8,
                });
            }
        }
        Some(changes)
    }
}

impl GamePart for Part {
    const VERSION: u64 = 2;
    const MAY_END_EARLY: bool = true;

    fn read(&self) -> Result<(Stage, Record), Damage> {
        let own = self.own_match().ok_or(message!("damage-game"))?;
        let positions = self.answers.len() + 1;
        let fits = self.scores.len() == positions && self.changes.len() == positions;
        let is_possible = self.scores.iter().all(|&score| score <= MAX_SCORE);
        ensure(fits && is_possible, message!("damage-boards"))?;
        let totals = (0..).zip(&self.scores).map(|(position, &score)| Total {
            position,
            points: score.into(),
        });
        let rulings = Rulings {
            totals: totals.collect(),
            changes: self
                .changes_on(own.game.size().cells())
                .ok_or(message!("damage-boards"))?,
            cut_at: self.cut_at,
            words_drawn: self.words_drawn,
            ..Rulings::default()
        };
        let record = Record {
            answers: self.answers.clone(),
            rulings,
            ..Record::default()
        };
        Ok((Stage::Custom(own), record))
    }

    fn checksum(&self) -> Result<String, Damage> {
        Ok(sha256_hex(
            serde_json::to_vec(self).expect("it is plain data"),
        ))
    }
}
