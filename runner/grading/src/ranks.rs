//! From scores to ranks. A single student takes one place, and so does a whole team.

use std::collections::HashMap;
use sweepbox_trials::statistics::{rank_ranges, total};

/// Someone who stands in the ranks.
pub struct Contender<'a> {
    pub team: Option<&'a str>,
    pub scores: &'a [u32],
}

#[derive(Clone, Copy)]
pub struct Ranking {
    /// One more than the number of other places with a higher total.
    pub rank: usize,
    /// The best and the worst rank that luck leaves open.
    pub range: [usize; 2],
}

struct Places<'a> {
    /// A team's are those of its best member.
    scores: Vec<&'a [u32]>,
    /// For each contender, an index into `scores`.
    of_contenders: Vec<usize>,
}

/// One for each of `contenders`.
pub fn rankings(contenders: &[Contender<'_>]) -> Vec<Ranking> {
    let places = Places::of(contenders);
    let totals = Vec::from_iter(places.scores.iter().map(|scores| total(scores)));
    let ranges = rank_ranges(&places.scores);
    let ranking = |(contender, &place): (&Contender<'_>, &usize)| {
        let own_total = total(contender.scores);
        let is_ahead = |&other: &usize| other != place && totals[other] > own_total;
        let range = if contender.scores == places.scores[place] {
            ranges[place]
        } else {
            // Another file counts for this member, who is ranked as if it were the team's.
            let mut scores = places.scores.clone();
            scores[place] = contender.scores;
            rank_ranges(&scores)[place]
        };
        Ranking {
            rank: (0..totals.len()).filter(is_ahead).count() + 1,
            range,
        }
    };
    let placed = contenders.iter().zip(&places.of_contenders);
    placed.map(ranking).collect()
}

impl<'a> Places<'a> {
    fn of(contenders: &[Contender<'a>]) -> Self {
        let mut best = Vec::new();
        let mut of_contenders = Vec::new();
        let mut of_teams = HashMap::new();
        for &Contender { team, scores } in contenders {
            let next = best.len();
            let place = team.map_or(next, |team| *of_teams.entry(team).or_insert(next));
            if place == next {
                best.push(scores);
            } else if total(scores) > total(best[place]) {
                best[place] = scores;
            }
            of_contenders.push(place);
        }
        Self {
            scores: best,
            of_contenders,
        }
    }
}
