//! From scores to ranks and marks.

use super::adjustments::Adjustments;
use super::assess::Assessed;
use super::review::Doubt;
use super::rubric::Rubric;
use crate::trials::statistics::{self, Paired, Verdict};

pub struct Standing {
    pub assessed: Assessed,
    /// One more than the number of higher totals.
    pub rank: usize,
    /// The best and the worst rank that luck leaves open.
    pub rank_range: [usize; 2],
    /// From the scale, or as given by the instructor.
    pub base: f64,
    pub base_is_given: bool,
    pub bonus: f64,
    /// `None` where a person must decide.
    pub mark: Option<f64>,
    pub override_reason: Option<String>,
}

/// A bonus that hangs on a gap which these fills cannot tell from luck.
pub struct CloseCall {
    /// Indexes into the standings.
    pub ahead: usize,
    pub behind: usize,
    pub gap: Paired,
}

/// In the order of `entries`.
pub fn standings(
    entries: Vec<Assessed>,
    rubric: &Rubric,
    adjustments: &Adjustments,
) -> Vec<Standing> {
    let mut totals: Vec<u64> = entries
        .iter()
        .map(|assessed| assessed.tally.total())
        .collect();
    totals.sort_unstable();
    let scores: Vec<&[u32]> = entries
        .iter()
        .map(|assessed| &*assessed.tally.scores)
        .collect();
    let rank_ranges = statistics::rank_ranges(&scores);

    let standings = entries
        .into_iter()
        .zip(rank_ranges)
        .map(|(assessed, rank_range)| {
            let adjustment = adjustments.of(&assessed.submission.id);
            let total = assessed.tally.total();
            let higher_totals = totals.len() - totals.partition_point(|&other| other <= total);
            let rank = higher_totals + 1;
            // In a small class even an empty file has a high rank.
            let doubt = &assessed.submission.doubt;
            let may_have_bonus = assessed.tally.moves.is_some() && total > 0 && doubt.is_none();
            let is_outdated = matches!(doubt, Some(Doubt::OverrideOutdated { .. }));
            let overridden = adjustment.overridden.as_ref().filter(|_| !is_outdated);
            let bonus = if may_have_bonus {
                rubric.bonus_for(rank)
            } else {
                0.0
            };
            let base = adjustment
                .base
                .unwrap_or_else(|| rubric.mark_for(assessed.tally.mean()));
            let mark = match overridden {
                Some(overridden) => Some(overridden.mark),
                None if assessed.needs_review() => None,
                None => Some(rubric.round(base + bonus).min(rubric.cap)),
            };
            Standing {
                assessed,
                rank,
                rank_range,
                base: rubric.round(base),
                base_is_given: adjustment.base.is_some(),
                bonus,
                mark,
                override_reason: overridden.map(|overridden| overridden.reason.clone()),
            }
        });
    standings.collect()
}

/// Indexes into `standings`, the best first.
pub fn by_rank(standings: &[Standing]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..standings.len()).collect();
    order.sort_by_key(|&index| {
        (
            standings[index].rank,
            !standings[index].assessed.has_result(),
        )
    });
    order
}

/// For each holder of a bonus, the best entry with a smaller one that it does not clearly beat.
pub fn close_calls(standings: &[Standing]) -> Vec<CloseCall> {
    let order = by_rank(standings);
    let tally = |index: usize| &standings[index].assessed.tally;
    let mut holders: Vec<usize> = order
        .iter()
        .copied()
        .filter(|&index| standings[index].bonus > 0.0)
        .collect();
    holders.dedup_by_key(|index| &tally(*index).scores);

    let close_call_of = |ahead: usize| {
        let is_rival = |&behind: &usize| {
            standings[behind].bonus < standings[ahead].bonus && tally(behind).moves.is_some()
        };
        order.iter().copied().filter(is_rival).find_map(|behind| {
            let gap = statistics::paired(&tally(ahead).scores, &tally(behind).scores);
            (gap.verdict == Verdict::TooClose).then_some(CloseCall { ahead, behind, gap })
        })
    };
    holders.into_iter().filter_map(close_call_of).collect()
}
