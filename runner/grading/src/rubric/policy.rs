//! What a rubric says, and the marks that follow from it.

use super::criteria::Criterion;
use crate::deadline::Deadline;
use serde::{Deserialize, Serialize};
use sweepbox_basics::Words;
use sweepbox_basics::{Language, units};
use sweepbox_engine::games::{GameKind, ScalePoint, scale};
use sweepbox_engine::matches::Conditions;
use sweepbox_toolchain::CompilerChoice;

#[derive(Clone, Debug, PartialEq)]
pub struct Rubric {
    /// That of the files for students. `None` leaves it to the instructor's own.
    pub language: Option<Language>,
    pub game: GameKind,
    pub conditions: Conditions,
    pub compiler: CompilerChoice,
    pub source: SourceRule,
    /// At least two points, rising. Only a custom game's default may be otherwise.
    pub scale: Vec<ScalePoint>,
    /// For rank 1, rank 2 and so on.
    pub bonuses: Vec<f64>,
    pub beats: Vec<Beating>,
    /// In the file's order.
    pub criteria: Vec<Criterion>,
    pub cap: f64,
    /// `None` for half of the cap. It only shows in the report.
    pub pass: Option<f64>,
    pub decimals: u8,
    /// Marks off for each day begun.
    pub late_per_day: f64,
    /// It counts only where the download has times, and nothing else says who is late.
    pub deadline: Option<Deadline>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SourceRule {
    /// A module counts if there is one.
    Optional,
    /// Only what the source builds counts.
    Required,
}

/// A bonus for beating a built-in strategy beyond luck.
#[derive(Clone, Debug, PartialEq)]
pub struct Beating {
    pub built_in: String,
    pub bonus: f64,
}

impl Default for Rubric {
    fn default() -> Self {
        Self::default_for(GameKind::default())
    }
}

impl Rubric {
    pub fn default_for(game: GameKind) -> Self {
        Self {
            language: None,
            game,
            conditions: Conditions::default(),
            compiler: CompilerChoice::Auto,
            source: SourceRule::Optional,
            scale: game.facts().scale.into(),
            bonuses: game.facts().rank_bonuses.into(),
            beats: Vec::new(),
            criteria: Vec::new(),
            cap: 10.0,
            pass: None,
            decimals: 2,
            late_per_day: 0.0,
            deadline: None,
        }
    }

    /// In its own language if it names one, and otherwise in that of `words`.
    pub fn words_for_students<'a>(&self, words: &'a Words) -> &'a Words {
        let language = self.language.as_ref();
        self.game
            .words(language.map_or(words, |language| words.in_language(language)))
    }

    /// A mean score, in the scale's own unit.
    pub fn on_scale(&self, mean: f64) -> f64 {
        self.game.scoring().on_scale(mean)
    }

    /// Along straight lines between the scale's points, and flat beyond its ends.
    pub fn mark_for(&self, mean: f64) -> f64 {
        let mean = self.on_scale(mean);
        let next = self.scale.partition_point(|point| point.mean <= mean);
        let below = self.scale[next.saturating_sub(1)];
        match self.scale.get(next) {
            Some(above) if next > 0 => {
                below.mark
                    + (above.mark - below.mark) * (mean - below.mean) / (above.mean - below.mean)
            }
            _ => below.mark,
        }
    }

    pub fn has_a_scale(&self) -> bool {
        !self.scale.is_empty() && scale::rises(&self.scale)
    }

    /// With no bonus. `None` if there is no scale to mark by.
    pub fn likely_mark(&self, mean: f64) -> Option<f64> {
        self.has_a_scale()
            .then(|| self.round(self.mark_for(mean).min(self.cap)))
    }

    pub fn bonus_for(&self, rank: usize) -> f64 {
        self.bonuses.get(rank - 1).copied().unwrap_or(0.0)
    }

    pub fn pass_mark(&self) -> f64 {
        self.pass.unwrap_or(self.cap / 2.0)
    }

    pub fn beating(&self, built_in: &str) -> Option<&Beating> {
        self.beats.iter().find(|one| one.built_in == built_in)
    }

    pub fn penalty_for(&self, days_late: u32) -> f64 {
        // Without this, three days at 0.1 would cost 0.30000000000000004.
        const FINEST: f64 = 1e9;
        (self.late_per_day * f64::from(days_late) * FINEST).round() / FINEST
    }

    pub fn round(&self, mark: f64) -> f64 {
        units::rounded(mark, self.decimals)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_joins_its_points() {
        let rubric = Rubric::parse("marks.scale = [[1000, 1], [2000, 5], [4000, 6]]", "r").unwrap();
        assert_eq!(
            [0.0, 1000.0, 1500.0, 3000.0, 4000.0, 5000.0].map(|mean| rubric.mark_for(mean)),
            [1.0, 1.0, 3.0, 5.5, 6.0, 6.0]
        );
        assert_eq!(
            [1.005, 8.344, 4.995].map(|mark| rubric.round(mark)),
            [1.01, 8.34, 5.0]
        );
    }
}
