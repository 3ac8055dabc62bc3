//! From scores to ranks and marks.

use crate::adjustments::Adjustments;
use crate::arithmetic::{Arithmetic, CriterionMark};
use crate::assess::Assessed;
use crate::baselines::Baseline;
use crate::nameless::Nameless;
use crate::ranks::{self, Contender, Ranking};
use crate::review::Hold;
use crate::rubric::{Beating, Criterion, Rubric};
use crate::teams::once_a_team;
use std::cmp::Reverse;
use sweepbox_trials::statistics::{self, Paired, Verdict};

pub struct Standing {
    pub assessed: Assessed,
    /// `None` for an entry that is out of the ranks, as one that is in doubt is.
    pub place: Option<Ranking>,
    /// Against each of the class's baselines.
    pub versus: Vec<Paired>,
    pub arithmetic: Arithmetic,
    /// `None` where a person must decide.
    pub mark: Option<f64>,
    pub override_reason: Option<String>,
    /// The instructor's, for the student.
    pub comment: Option<String>,
}

/// A bonus that hangs on a gap which these fills cannot tell from luck.
pub struct CloseCall {
    /// Indexes into the standings.
    pub ahead: usize,
    pub behind: usize,
    pub gap: Paired,
}

/// All that decides a mark, besides the work itself.
pub struct Policy<'a> {
    pub rubric: &'a Rubric,
    pub adjustments: &'a Adjustments,
    pub baselines: &'a [Baseline],
    /// Each takes a place in the ranks.
    pub nameless: &'a [Nameless],
}

impl Standing {
    pub fn rank(&self) -> Option<usize> {
        self.place.map(|place| place.rank)
    }

    pub fn team(&self) -> Option<&str> {
        self.assessed.submission.team.as_deref()
    }
}

impl Policy<'_> {
    /// In the order of `entries`.
    pub fn standings(&self, entries: Vec<Assessed>) -> Vec<Standing> {
        let places = self.places(&entries);
        let placed = entries.into_iter().zip(places);
        placed
            .map(|(assessed, place)| self.standing(assessed, place))
            .collect()
    }

    /// An entry that is out of the ranks has no effect on the place of any other.
    fn places(&self, entries: &[Assessed]) -> Vec<Option<Ranking>> {
        let ranked = entries.iter().filter(|entry| self.is_ranked(entry));
        let mut contenders = Vec::from_iter(ranked.map(|entry| Contender {
            team: entry.submission.team.as_deref(),
            scores: &entry.tally.scores,
        }));
        contenders.extend(self.nameless.iter().map(Nameless::contender));
        let mut rankings = ranks::rankings(&contenders).into_iter();
        let place = |entry| self.is_ranked(entry).then(|| rankings.next())?;
        entries.iter().map(place).collect()
    }

    fn is_ranked(&self, assessed: &Assessed) -> bool {
        let Assessed {
            submission, review, ..
        } = assessed;
        let is_barred = review.holds.iter().any(Hold::bars_a_rank);
        let is_settled = !assessed.is_in_doubt() || (review.overridden.is_some() && !is_barred);
        is_settled
            && submission.absence.is_none()
            && !self.adjustments.of(&submission.id).is_unranked
    }

    fn standing(&self, assessed: Assessed, place: Option<Ranking>) -> Standing {
        let rubric = self.rubric;
        let Assessed {
            submission, tally, ..
        } = &assessed;
        let adjustment = self.adjustments.of(&submission.id);
        let against = |other: &Baseline| statistics::paired(&tally.scores, &other.tally.scores);
        let versus: Vec<Paired> = self.baselines.iter().map(against).collect();

        // In a small class even an empty file has a high rank.
        let may_have_bonus = tally.moves.is_some() && tally.total() > 0;
        let contending = place.filter(|_| may_have_bonus);
        let criterion_mark = |Criterion { name, worth }: &Criterion| CriterionMark {
            name: name.clone(),
            worth: *worth,
            marks: adjustment.criteria.get(name).map(|cell| cell.marks),
        };
        let arithmetic = Arithmetic {
            base: adjustment
                .base
                .unwrap_or_else(|| rubric.mark_for(tally.mean())),
            base_is_given: adjustment.base.is_some(),
            rank_bonus: contending.map_or(0.0, |place| rubric.bonus_for(place.rank)),
            beaten: contending.and_then(|_| self.best_beaten(&versus)),
            criteria: rubric.criteria.iter().map(criterion_mark).collect(),
            add: adjustment.add.unwrap_or(0.0),
            penalty: rubric.penalty_for(submission.lateness.days.unwrap_or(0)),
        };

        let overridden = assessed.review.overridden.clone();
        let mark = match &overridden {
            Some(overridden) => Some(overridden.mark),
            None if assessed.needs_review() => None,
            None => Some(arithmetic.mark(rubric)),
        };
        Standing {
            assessed,
            place,
            versus,
            arithmetic,
            mark,
            override_reason: overridden.map(|overridden| overridden.reason),
            comment: adjustment.comment.clone(),
        }
    }

    fn best_beaten(&self, versus: &[Paired]) -> Option<Beating> {
        let outcomes = self.baselines.iter().zip(versus);
        let beaten = outcomes.filter(|(_, gap)| gap.verdict == Verdict::Better);
        beaten
            .filter_map(|(baseline, _)| self.rubric.beating(&baseline.name))
            .max_by(|a, b| a.bonus.total_cmp(&b.bonus))
            .cloned()
    }
}

/// Indexes into `standings`, the best first.
pub fn by_score(standings: &[Standing]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..standings.len()).collect();
    order.sort_by_cached_key(|&index| {
        let Standing {
            assessed, place, ..
        } = &standings[index];
        (
            Reverse(assessed.tally.total()),
            !assessed.has_result(),
            place.is_none(),
        )
    });
    order
}

/// For each holder of a bonus, the best entry with a smaller one that it does not clearly beat.
pub fn close_calls(standings: &[Standing]) -> Vec<CloseCall> {
    let mut order = by_score(standings);
    order.retain(|&index| standings[index].place.is_some());
    let order = Vec::from_iter(once_a_team(order, |&index| standings[index].team()));
    let tally = |index: usize| &standings[index].assessed.tally;
    let bonus = |index: usize| standings[index].arithmetic.rank_bonus;
    let mut holders = order.clone();
    holders.retain(|&index| bonus(index) > 0.0);
    holders.dedup_by_key(|index| &tally(*index).scores);

    let close_call_of = |ahead: usize| {
        let is_rival =
            |&behind: &usize| bonus(behind) < bonus(ahead) && tally(behind).moves.is_some();
        order.iter().copied().filter(is_rival).find_map(|behind| {
            let gap = statistics::paired(&tally(ahead).scores, &tally(behind).scores);
            (gap.verdict == Verdict::TooClose).then_some(CloseCall { ahead, behind, gap })
        })
    };
    holders.into_iter().filter_map(close_call_of).collect()
}
