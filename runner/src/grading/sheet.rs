//! Which of one strategy's matches are played, being played, or still to play.

use super::store::Ledger;
use super::tally::{MAX_TIMEOUTS, Summary, Tally};
use crate::hosts::Status;
use anyhow::Result;

pub struct Sheet<'a> {
    results: Vec<Option<Summary>>,
    pub ledger: Option<Ledger<'a>>,
    /// Fills are handed out in order, and this is the first that may not have been.
    next: usize,
    /// The fills that timed out, in order.
    timeouts: Vec<usize>,
    /// The threads that are playing for this sheet.
    pub hands: usize,
    /// Why the runner could not go on with this strategy.
    pub failure: Option<anyhow::Error>,
}

impl<'a> Sheet<'a> {
    pub fn new(results: Vec<Option<Summary>>, ledger: Option<Ledger<'a>>) -> Self {
        Self {
            results,
            ledger,
            next: 0,
            timeouts: Vec::new(),
            hands: 1,
            failure: None,
        }
    }

    /// The fills from here on do not count. Whichever order matches end in, this ends up the same.
    pub fn end(&self) -> usize {
        match self.failure {
            Some(_) => 0,
            None => self
                .timeouts
                .get(MAX_TIMEOUTS - 1)
                .map_or(self.results.len(), |fill| fill + 1),
        }
    }

    fn first_unclaimed(&self) -> Option<usize> {
        (self.next..self.end()).find(|&fill| self.results[fill].is_none())
    }

    pub fn needs_help(&self) -> bool {
        self.hands > 0 && self.first_unclaimed().is_some()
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
        let fill = self.first_unclaimed()?;
        self.next = fill + 1;
        Some(fill)
    }

    pub fn enter(&mut self, fill: usize, summary: Summary) -> Result<()> {
        self.ledger
            .as_mut()
            .map(|ledger| ledger.add(fill, &summary))
            .transpose()?;
        if summary.outcome.status == Status::Timeout {
            self.timeouts.push(fill);
            self.timeouts.sort_unstable();
        }
        self.results[fill] = Some(summary);
        Ok(())
    }

    /// Once no hand is left.
    pub fn close(&mut self) -> Result<Tally> {
        let (end, results) = (self.end(), std::mem::take(&mut self.results));
        let fills = results.len();
        let played: Vec<Summary> = results
            .into_iter()
            .take(end)
            .map(|result| result.expect("every claim was played"))
            .collect();
        self.failure
            .take()
            .map_or_else(|| Ok(Tally::of(&played, fills)), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::matches::robot::Outcome;

    #[test]
    fn timeouts_are_counted_in_fill_order_whichever_ends_first() {
        for order in [[0, 1, 2, 3, 4, 5], [5, 4, 3, 2, 1, 0], [3, 5, 0, 4, 2, 1]] {
            let mut sheet = Sheet::new(vec![None; 8], None);
            for fill in order {
                let status = if [0, 2, 3, 5].contains(&fill) {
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
                sheet
                    .enter(
                        fill,
                        Summary {
                            outcome,
                            fuel: None,
                            moves: String::new(),
                            incident: None,
                        },
                    )
                    .unwrap();
            }
            assert_eq!(sheet.claim(), None);
            let tally = sheet.close().unwrap();
            assert_eq!(
                (tally.scores, tally.timeouts, tally.faults),
                (vec![10, 10, 10, 10, 0, 0, 0, 0], 3, 7)
            );
        }
    }
}
