//! From scores to ranks and marks.

use super::statistics::{self, Paired, Verdict};
use super::{Adjustments, Assessed, Rubric};

pub struct Marks<'a> {
    /// In the order of the entries.
    pub standings: Vec<Standing<'a>>,
    pub close_calls: Vec<CloseCall>,
}

pub struct Standing<'a> {
    pub assessed: &'a Assessed,
    /// One more than the number of higher totals.
    pub rank: usize,
    pub rank_range: [usize; 2],
    /// From the scale, or as given by the instructor.
    pub base: f64,
    pub base_is_given: bool,
    pub bonus: f64,
    /// `None` where a person must decide.
    pub mark: Option<f64>,
    pub override_reason: Option<&'a str>,
}

/// A bonus that hangs on a gap which these fills cannot tell from luck.
pub struct CloseCall {
    /// Indexes into the standings.
    pub ahead: usize,
    pub behind: usize,
    pub gap: Paired,
}

impl<'a> Marks<'a> {
    pub fn of(entries: &'a [Assessed], rubric: &Rubric, adjustments: &'a Adjustments) -> Self {
        let mut totals: Vec<u64> = entries
            .iter()
            .map(|assessed| assessed.tally.total())
            .collect();
        totals.sort_unstable();
        let scores: Vec<&[u32]> = entries
            .iter()
            .map(|assessed| &*assessed.tally.scores)
            .collect();
        let standings =
            entries
                .iter()
                .zip(statistics::rank_ranges(&scores))
                .map(|(assessed, rank_range)| {
                    let (total, adjustment) =
                        (assessed.tally.total(), adjustments.of(&assessed.entry.id));
                    let rank = 1 + totals.len() - totals.partition_point(|&other| other <= total);
                    // In a small class even an empty file has a high rank.
                    let bonus = if assessed.tally.moves.is_some() && total > 0 {
                        rubric.bonus_for(rank)
                    } else {
                        0.0
                    };
                    let base = adjustment
                        .base
                        .unwrap_or_else(|| rubric.mark_for(assessed.tally.mean()));
                    let earned = (!assessed.needs_review())
                        .then(|| rubric.round(base + bonus).min(rubric.cap));
                    Standing {
                        assessed,
                        rank,
                        rank_range,
                        base: rubric.round(base),
                        base_is_given: adjustment.base.is_some(),
                        bonus,
                        mark: adjustment.mark.as_ref().map(|(mark, _)| *mark).or(earned),
                        override_reason: adjustment.mark.as_ref().map(|(_, reason)| &**reason),
                    }
                });
        let mut marks = Self {
            standings: standings.collect(),
            close_calls: Vec::new(),
        };
        marks.close_calls = marks.find_close_calls();
        marks
    }

    /// Indexes into the standings, the best first.
    pub fn by_rank(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.standings.len()).collect();
        order.sort_by_key(|&index| {
            (
                self.standings[index].rank,
                self.standings[index].assessed.is_unplayed(),
            )
        });
        order
    }

    /// For each holder of a bonus, the best entry with a smaller one that it does not clearly beat.
    fn find_close_calls(&self) -> Vec<CloseCall> {
        let (order, standings) = (self.by_rank(), &self.standings);
        let scores = |index: usize| &standings[index].assessed.tally.scores;
        let mut holders: Vec<usize> = order
            .iter()
            .copied()
            .filter(|&index| standings[index].bonus > 0.0)
            .collect();
        holders.dedup_by_key(|index| scores(*index));
        let close_calls = holders.into_iter().filter_map(|ahead| {
            let rivals = order.iter().filter(|&&other| {
                standings[other].bonus < standings[ahead].bonus
                    && standings[other].assessed.tally.moves.is_some()
            });
            let mut gaps = rivals.map(|&behind| CloseCall {
                ahead,
                behind,
                gap: statistics::paired(scores(ahead), scores(behind)),
            });
            gaps.find(|call| call.gap.verdict == Verdict::TooClose)
        });
        close_calls.collect()
    }
}
