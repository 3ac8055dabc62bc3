//! Which of one strategy's matches are played, being played, or still to play.

use crate::store::Ledger;
use crate::tally::Tally;
use sweepbox_basics::{Error, Result};
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::{MAX_TIMEOUTS, Summary};

pub struct Claims<'a> {
    results: Vec<Option<Summary>>,
    pub ledger: Option<Ledger<'a>>,
    /// Matches are handed out in order, and this is the first that may not have been.
    next: usize,
    /// The matches that timed out, in order.
    timeouts: Vec<usize>,
    /// How many threads are playing for this strategy.
    threads: usize,
    /// Why the runner could not go on with this strategy.
    failure: Option<Error>,
}

impl<'a> Claims<'a> {
    pub fn new(results: Vec<Option<Summary>>, ledger: Option<Ledger<'a>>) -> Self {
        Self {
            results,
            ledger,
            next: 0,
            timeouts: Vec::new(),
            threads: 1,
            failure: None,
        }
    }

    /// The matches from here on do not count. Whichever order matches end in, this ends up the same.
    pub fn end(&self) -> usize {
        match self.failure {
            Some(_) => 0,
            None => self
                .timeouts
                .get(MAX_TIMEOUTS - 1)
                .map_or(self.results.len(), |index| index + 1),
        }
    }

    fn first_unclaimed(&self) -> Option<usize> {
        (self.next..self.end()).find(|&index| self.results[index].is_none())
    }

    /// Counts one more thread in, if there is still something for it to play.
    pub fn join(&mut self) -> bool {
        let needs_help = self.threads > 0 && self.first_unclaimed().is_some();
        self.threads += usize::from(needs_help);
        needs_help
    }

    /// Counts a thread out. Returns whether it was the last.
    pub fn leave(&mut self) -> bool {
        self.threads -= 1;
        self.threads == 0
    }

    /// Stops handing out matches: the runner cannot play this strategy.
    pub fn give_up(&mut self, failure: Error) {
        self.failure = Some(failure);
    }

    /// At most this many are still to be claimed.
    pub fn left(&self) -> usize {
        self.end().saturating_sub(self.next)
    }

    pub fn missing(&self) -> usize {
        self.results
            .iter()
            .filter(|result| result.is_none())
            .count()
    }

    pub fn claim(&mut self) -> Option<usize> {
        let index = self.first_unclaimed()?;
        self.next = index + 1;
        Some(index)
    }

    pub fn enter(&mut self, index: usize, summary: Summary) -> Result<()> {
        if let Some(ledger) = &mut self.ledger {
            ledger.add(index, &summary)?;
        }
        if summary.outcome.status == Status::Timeout {
            self.timeouts.push(index);
            self.timeouts.sort_unstable();
        }
        self.results[index] = Some(summary);
        Ok(())
    }

    /// Adds up the results. Call it once, after the last thread has left.
    pub fn close(&mut self) -> Result<Tally> {
        if let Some(failure) = self.failure.clone() {
            return Err(failure);
        }
        let count = self.results.len();
        let end = self.end();
        let counted = self.results.drain(..end);
        let played: Vec<Summary> = counted
            .map(|result| result.expect("every claim was played"))
            .collect();
        Ok(Tally::of(&played, count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sweepbox_engine::matches::Outcome;

    #[test]
    fn timeouts_are_counted_in_fill_order_whichever_ends_first() {
        for order in [[0, 1, 2, 3, 4, 5], [5, 4, 3, 2, 1, 0], [3, 5, 0, 4, 2, 1]] {
            let mut claims = Claims::new(vec![None; 8], None);
            for index in order {
                let status = if [0, 2, 3, 5].contains(&index) {
                    Status::Timeout
                } else {
                    Status::Completed
                };
                let outcome = Outcome {
                    status,
                    score: 10,
                    moves: 1,
                    wasted_moves: 0,
                };
                claims
                    .enter(
                        index,
                        Summary {
                            outcome,
                            lost: None,
                            fuel: None,
                            moves: String::new(),
                            incident: None,
                        },
                    )
                    .unwrap();
            }
            assert_eq!(claims.claim(), None);
            let tally = claims.close().unwrap();
            assert_eq!(
                (tally.scores, tally.timeouts, tally.faults),
                (vec![10, 10, 10, 10, 0, 0, 0, 0], 3, 7)
            );
        }
    }
}
