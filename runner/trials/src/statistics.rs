//! Tells skill from luck. Strategies play the same fills, so it is their gaps, fill by fill, that count.

use serde::Serialize;
use statrs::distribution::{Continuous, ContinuousCDF, StudentsT};
use sweepbox_basics::units::two_digits;

const ALPHA: f64 = 0.05;
/// The normal quantiles for a two-sided 5% test and for 80% power, added.
const Z_LEVEL_AND_POWER: f64 = 1.959964 + 0.841621;

pub fn total(scores: &[u32]) -> u64 {
    scores.iter().map(|&score| u64::from(score)).sum()
}

pub fn mean(scores: &[u32]) -> f64 {
    total(scores) as f64 / scores.len() as f64
}

/// The sample standard deviation, which one score does not have.
pub fn spread(scores: &[u32]) -> Option<f64> {
    Gaps::between(scores, &vec![0; scores.len()]).deviation()
}

/// Sums of whole numbers, so that they are exact.
struct Gaps {
    count: i128,
    sum: i128,
    squares: i128,
}

impl Gaps {
    fn between(a: &[u32], b: &[u32]) -> Self {
        let mut gaps = Self {
            count: a.len() as i128,
            sum: 0,
            squares: 0,
        };
        for (&a, &b) in a.iter().zip(b) {
            let gap = i64::from(a) - i64::from(b);
            gaps.sum += i128::from(gap);
            gaps.squares += i128::from(gap) * i128::from(gap);
        }
        gaps
    }

    fn mean(&self) -> f64 {
        self.sum as f64 / self.count as f64
    }

    fn deviation(&self) -> Option<f64> {
        let Self {
            count,
            sum,
            squares,
        } = *self;
        (count > 1)
            .then(|| ((count * squares - sum * sum) as f64 / (count * (count - 1)) as f64).sqrt())
    }

    /// Half the width of the interval, given Student's `t` for its level.
    fn margin(&self, t: f64) -> Option<f64> {
        Some(t * self.deviation()? / (self.count as f64).sqrt())
    }
}

/// For a two-sided test at level `alpha` on `count` gaps.
fn critical_t(alpha: f64, count: usize) -> f64 {
    let Ok(student) = StudentsT::new(0.0, 1.0, count as f64 - 1.0) else {
        return f64::INFINITY;
    };
    // The library's inverse is good to five digits; a step of Newton's method gives the rest.
    let t = student.inverse_cdf(1.0 - alpha / 2.0);
    t + (student.sf(t) - alpha / 2.0) / student.pdf(t)
}

#[derive(Debug, Serialize)]
pub struct Paired {
    pub mean_diff: f64,
    /// `None` with one fill.
    pub ci95: Option<[f64; 2]>,
    pub wins: usize,
    pub ties: usize,
    pub losses: usize,
    pub verdict: Verdict,
    /// If too close: about how many fills would show a true gap of this size four times in five.
    pub fills_needed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Better,
    Worse,
    TooClose,
}

/// How `scores` stand against `baseline`.
pub fn paired(scores: &[u32], baseline: &[u32]) -> Paired {
    let gaps = Gaps::between(scores, baseline);
    let mean_diff = gaps.mean();
    let ci95 = gaps
        .margin(critical_t(ALPHA, scores.len()))
        .map(|margin| [mean_diff - margin, mean_diff + margin]);
    let verdict = match ci95 {
        Some([low, _]) if low > 0.0 => Verdict::Better,
        Some([_, high]) if high < 0.0 => Verdict::Worse,
        _ => Verdict::TooClose,
    };
    let fills_needed = gaps
        .deviation()
        .filter(|_| verdict == Verdict::TooClose && gaps.sum != 0)
        .map(|deviation| {
            // The 2 corrects the normal approximation for a t test.
            let needed = ((Z_LEVEL_AND_POWER * deviation / mean_diff).powi(2) + 2.0).ceil() as u64;
            two_digits(needed.max(2 * scores.len() as u64))
        });
    let count = |order| {
        scores
            .iter()
            .zip(baseline)
            .filter(|(a, b)| a.cmp(b) == order)
            .count()
    };
    use std::cmp::Ordering::*;
    Paired {
        mean_diff,
        ci95,
        wins: count(Greater),
        ties: count(Equal),
        losses: count(Less),
        verdict,
        fills_needed,
    }
}

/// For each entry, the best and the worst rank that the fills leave open. Each range holds with 95%
/// confidence: its paired tests against all the others share the 5% (Bonferroni).
pub fn rank_ranges(entries: &[&[u32]]) -> Vec<[usize; 2]> {
    const BEST: usize = 0;
    const WORST: usize = 1;
    let count = entries.len();
    let t = critical_t(
        ALPHA / (count.max(2) - 1) as f64,
        entries.first().map_or(0, |scores| scores.len()),
    );
    let mut ranges = vec![[1, count]; count];
    for a in 0..count {
        for b in 0..a {
            let gaps = Gaps::between(entries[a], entries[b]);
            if gaps
                .margin(t)
                .is_some_and(|margin| gaps.mean().abs() > margin)
            {
                let (better, worse) = if gaps.sum > 0 { (a, b) } else { (b, a) };
                ranges[better][WORST] -= 1;
                ranges[worse][BEST] += 1;
            }
        }
    }
    ranges
}

/// The expected values are SciPy's: `ttest_rel(a, b).confidence_interval()` and `t.ppf`.
#[cfg(test)]
mod tests {
    use super::*;
    use sweepbox_engine::matches::MAX_SCORE;

    const A: [u32; 6] = [4310, 4250, 4400, 4180, 4330, 4290];
    const B: [u32; 6] = [4200, 4260, 4310, 4180, 4250, 4190];

    #[track_caller]
    fn assert_close(found: f64, expected: f64) {
        assert!(
            (found / expected - 1.0).abs() < 1e-6,
            "{found} is not {expected}"
        );
    }

    #[test]
    fn a_paired_interval_matches_scipy() {
        let result = paired(&A, &B);
        assert_close(result.ci95.unwrap()[0], 6.367615132);
        assert_close(result.ci95.unwrap()[1], 116.965718201);
        assert_close(spread(&A).unwrap(), 74.475946900);
        assert_eq!(
            (result.wins, result.ties, result.losses, result.verdict),
            (4, 1, 1, Verdict::Better)
        );
        assert_eq!(paired(&B, &A).verdict, Verdict::Worse);
    }

    #[test]
    fn the_highest_scores_do_not_overflow() {
        let scores = [0, MAX_SCORE].repeat(50_000);
        assert_close(spread(&scores).unwrap(), 500_002_500.0);
    }

    #[test]
    fn critical_values_match_scipy_far_into_the_tail() {
        assert_close(critical_t(0.05, 2), 12.706204736);
        assert_close(critical_t(0.05, 100_000), 1.959987708);
        assert_close(critical_t(0.05 / 2999.0, 100), 4.527285854);
        assert_close(critical_t(0.05 / 2999.0, 3), 244.905083664);
    }

    #[test]
    fn one_fill_tells_nothing_and_no_variance_tells_all() {
        let one = paired(&A[..1], &B[..1]);
        assert_eq!(
            (one.mean_diff, one.ci95, one.verdict, one.fills_needed),
            (110.0, None, Verdict::TooClose, None)
        );
        let steady = paired(&A.map(|score| score + 10), &A);
        assert_eq!(
            (steady.ci95, steady.verdict),
            (Some([10.0, 10.0]), Verdict::Better)
        );
        let same = paired(&A, &A);
        assert_eq!(
            (same.ci95, same.verdict, same.fills_needed),
            (Some([0.0, 0.0]), Verdict::TooClose, None)
        );
    }

    #[test]
    fn a_close_call_says_how_many_fills_would_tell() {
        // By SciPy's noncentral t, 16 fills give a power of 80%.
        assert_eq!(paired(&A[..4], &B[..4]).fills_needed, Some(16));
    }

    #[test]
    fn rank_ranges_allow_for_the_number_of_comparisons() {
        // Alone, A beats B at p = 0.035. Among three that is no longer enough.
        assert_eq!(rank_ranges(&[&A, &B]), [[1, 1], [2, 2]]);
        assert_eq!(rank_ranges(&[&A, &B, &[0; 6]]), [[1, 2], [1, 2], [3, 3]]);
        assert_eq!(rank_ranges(&[&A[..1], &[0]]), [[1, 2], [1, 2]]);
    }
}
