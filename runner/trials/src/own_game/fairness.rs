//! What the baselines' scores say of a scale, and of how many matches it needs.

use crate::statistics::{self, Verdict};
use sweepbox_basics::units::two_digits;
use sweepbox_engine::games::{BaselineMean, ScalePoint, scale};

/// Of a mark: how far luck may move it, 19 times in 20.
pub const PRECISION: f64 = 0.25;
const Z_95: f64 = 1.959964;
/// Baselines are not the class. Fewer would trust their steadiness too far.
const FEWEST_MATCHES: u64 = 20;

/// A baseline, in the matches that all of them played.
pub struct Measured {
    pub name: &'static str,
    pub scores: Vec<u32>,
}

impl Measured {
    pub fn mean(&self) -> f64 {
        statistics::mean(&self.scores)
    }

    pub fn spread(&self) -> f64 {
        statistics::spread(&self.scores).unwrap_or_default()
    }

    pub(super) fn baseline(&self) -> BaselineMean {
        BaselineMean::of(self.name, self.mean())
    }
}

/// Two baselines that luck cannot tell apart.
pub struct Tie {
    pub weaker: &'static str,
    pub stronger: &'static str,
}

/// A scale over those of `measured` that are clearly apart, and the ties that it leaves out.
/// The weakest of them is first.
pub fn suggest(measured: &[Measured]) -> (Vec<ScalePoint>, Vec<Tie>) {
    let mut apart: Vec<&Measured> = Vec::new();
    let mut ties = Vec::new();
    for next in measured {
        let against = apart
            .last()
            .map(|last| (last.name, statistics::paired(&next.scores, &last.scores)));
        match against {
            Some((weaker, gap)) if gap.verdict != Verdict::Better => ties.push(Tie {
                weaker,
                stronger: next.name,
            }),
            _ => apart.push(next),
        }
    }
    let baselines = apart
        .iter()
        .map(|one| one.baseline())
        .filter(|one| one.mean > 0.0);
    (scale::suggest(&Vec::from_iter(baselines)), ties)
}

/// For the mark of a strategy like any of `measured` to be within [`PRECISION`].
pub fn matches_needed(measured: &[Measured], scale: &[ScalePoint]) -> u64 {
    let needed_by = |one: &Measured| {
        let lines = scale
            .array_windows()
            .filter(|[low, high]| (low.mean..=high.mean).contains(&one.mean()));
        let marks_a_point =
            lines.map(|[low, high]| (high.mark - low.mark) / (high.mean - low.mean));
        let spread_of_marks = one.spread() * marks_a_point.fold(0.0, f64::max);
        (Z_95 * spread_of_marks / PRECISION).powi(2).ceil() as u64
    };
    two_digits(
        measured
            .iter()
            .map(needed_by)
            .fold(FEWEST_MATCHES, u64::max),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn around(name: &'static str, pair: [u32; 2]) -> Measured {
        Measured {
            name,
            scores: pair.repeat(50),
        }
    }

    #[test]
    fn a_baseline_that_luck_cannot_tell_from_a_weaker_one_is_left_out() {
        let measured = [
            around("a", [0, 20]),
            around("b", [21, 0]),
            around("c", [30, 50]),
        ];
        let (scale, ties) = suggest(&measured);
        assert_eq!(
            scale::line_of(&scale),
            r#"scale = [[0, 0], ["a", 2], ["c", 7], [58, 10]]"#
        );
        assert_eq!(
            Vec::from_iter(ties.iter().map(|tie| (tie.weaker, tie.stronger))),
            [("a", "b")]
        );
    }

    #[test]
    fn the_matches_needed_follow_the_spread_and_the_slope() {
        let scale = [ScalePoint::at(0.0, 0.0), ScalePoint::at(100.0, 10.0)];
        // A spread of 20.1 points is 2.01 marks, and (1.96 * 2.01 / 0.25)^2 is 248.3.
        assert_eq!(matches_needed(&[around("a", [30, 70])], &scale), 250);
        assert_eq!(
            matches_needed(&[around("a", [50, 50])], &scale),
            FEWEST_MATCHES
        );
    }
}
