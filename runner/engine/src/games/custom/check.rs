//! Tries a strategy in the public matches. Which boards are awkward, only the referee knows.

use super::facts::PUBLIC_MATCHES;
use super::game::CustomGame;
use super::matches::{Match, incident_of};
use super::view::View;
use crate::checks::{Check, CodeChecker, FindingOn};
use crate::faults::Status;
use crate::games::{OwnSituation, PUBLIC_SEED};
use crate::matches::{Record, Supervisor};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Result, Words, say, worded};

worded! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Situation: Phrase(words) {
        /// A public one.
        Match(number: u64) => "situation-match",
    }
}

impl OwnSituation for Situation {
    fn public_match(&self) -> Option<u64> {
        let Self::Match(number) = self;
        Some(*number)
    }

    fn phrase_in_a_course(&self, words: &Words) -> String {
        let Self::Match(number) = self;
        say!(words, "situation-public-match", number)
    }
}

fn public_matches(game: &'static CustomGame) -> impl Iterator<Item = Match> {
    (1..=PUBLIC_MATCHES).map(move |number| Match::of_seed(game, PUBLIC_SEED, number))
}

pub(super) fn check(
    game: &'static CustomGame,
    check: &mut Check,
    strategy: &mut Supervisor,
) -> Result<()> {
    let mut points = 0;
    for public in public_matches(game) {
        let mut record = strategy.play(public.job())?;
        let situation = Situation::Match(public.number).into();
        check.measure(&record, &situation);
        let is_to_be_watched =
            public.number == 1 || (record.fault().is_some() && check.has_passed());
        if let Some(incident) = incident_of(game, &record) {
            check.add_fault(situation, Some(public.unwatched_job()), incident);
        }
        // Every further match could take as long.
        if record.status() == Status::Timeout {
            return Ok(());
        }
        points += u64::from(
            View {
                game,
                record: &record,
            }
            .outcome()
            .score,
        );
        if !is_to_be_watched {
            record.rulings = Default::default();
        }
        check.records.push(record);
    }
    check.mean = Some(points as f64 / PUBLIC_MATCHES as f64);
    check.baselines = check.game.facts().baselines;
    Ok(())
}

/// The same matches, with checks. The first gets half of the fuel, and the others what is left.
pub(super) fn check_code(
    game: &'static CustomGame,
    checker: &mut CodeChecker,
) -> Result<Vec<FindingOn>> {
    let mut findings = Vec::new();
    for public in public_matches(game) {
        let is_first = public.number == 1;
        let record = checker.play(public.unwatched_job(), if is_first { 2 } else { 1 })?;
        findings.extend(FindingOn::all_of(
            &record,
            &Situation::Match(public.number).into(),
        ));
        if is_first {
            let score_of = |record: &Record| View { game, record }.outcome().score;
            // With no most to measure against, only twice the score is far better.
            let points = score_of(&record).max(1).saturating_mul(10);
            let finding =
                checker.set_up_in_main(public.unwatched_job(), &record, points, score_of)?;
            findings.extend(finding.map(Into::into));
        }
        if !checker.has_fuel() {
            break;
        }
    }
    Ok(findings)
}
