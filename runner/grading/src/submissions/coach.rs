//! Runs `check` on a submission, for its feedback. That plays only public
//! matches, and no mark depends on it.

use super::builder::Builder;
use crate::output::{Kept, Storage};
use crate::rubric::Rubric;
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Error, Result, Words, sha256_hex};
use sweepbox_engine::checks::{Check, Coverage, Finding, FindingOn, Situation};
use sweepbox_engine::faults::{MistakeAt, Status};
use sweepbox_engine::games::{GameKind, Incident, Timeline};
use sweepbox_engine::hosts::wasm::ENGINE;
use sweepbox_engine::hosts::wasm::checks::has_checks;
use sweepbox_engine::matches::{Code, Conditions, Record, Strategy, Supervisor, Workers};
use sweepbox_toolchain::Checks;
use sweepbox_toolchain::c::Sources;
use sweepbox_trials::candidate::Candidate;
use sweepbox_trials::check::check;
use sweepbox_trials::checked_build::{Source, WithChecks};

/// Stored coaching is kept under this. Raise it when `check` finds other things.
const REVISION: u32 = 4;
/// Of each list. A beginner can use no more, and a module could make thousands.
const MOST_LISTED: usize = 12;
/// Of a custom game's board, in the match that each student's page holds.
const MOST_CHANGES: usize = 50_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Coaching {
    /// The most urgent first.
    pub findings: Vec<FindingOn>,
    pub faults: Vec<PublicFault>,
    /// Whether its source was played with checks.
    pub saw_the_code: bool,
    /// How much of it was. Shard 1 may not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coverage: Option<Coverage>,
    /// The first that went wrong, or else the first, where a game keeps them to be watched.
    pub to_watch: Option<PublicMatch>,
    /// The index of the simplest public match that it answers wrongly.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrong_game: Option<usize>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PublicFault {
    pub situation: Situation,
    pub incident: Incident,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PublicMatch {
    /// Among the public matches.
    pub number: u64,
    /// Without what the strategy printed.
    pub record: Record,
}

impl PublicMatch {
    pub fn timeline(&self, name: String, rubric: &Rubric, words: &Words) -> Option<Timeline> {
        let mut played = rubric
            .game
            .public_stage(self.number)?
            .for_strategy(name, rubric.conditions);
        played.record.clone_from(&self.record);
        Some(played.timeline(words))
    }
}

/// C or C++ that builds.
pub struct BuiltSource<'a> {
    pub builder: &'a Builder,
    pub sources: &'a Sources,
    pub warned_of: &'a [MistakeAt],
}

pub struct Coach<'a> {
    pub game: GameKind,
    pub conditions: Conditions,
    pub storage: &'a Storage,
    pub workers: &'a Workers,
}

impl Coach<'_> {
    /// For the stored module with this `hash`. `None` if the machine failed or
    /// was too slow, and then the next run tries again.
    pub fn coach(&self, hash: &str, source: Option<BuiltSource<'_>>) -> Result<Option<Coaching>> {
        let of_source = source.as_ref().map(|one| one.builder.key(one.sources));
        let deciding = (
            REVISION,
            ENGINE,
            self.game,
            self.conditions,
            hash,
            of_source.transpose()?,
        );
        let key = sha256_hex(serde_json::to_vec(&deciding).map_err(Error::internal)?);
        if let Some(stored) = self.storage.load(Kept::Coaching, &key) {
            return Ok(Some(stored));
        }
        let checked = self.check(hash, source);
        let (check, wrong_game) =
            match checked.and_then(|check| Ok((check, self.wrong_game(hash)?))) {
                Ok(found) => found,
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(_) => return Ok(None),
            };
        let mut faults = check.faults.iter().map(|one| &one.incident.fault);
        if faults.any(|fault| fault.status == Status::Timeout) {
            return Ok(None);
        }
        let coaching = Coaching {
            wrong_game,
            ..Coaching::of(check)
        };
        self.storage.save(Kept::Coaching, &key, &coaching)?;
        Ok(Some(coaching))
    }

    fn wrong_game(&self, hash: &str) -> Result<Option<usize>> {
        let Self {
            game, conditions, ..
        } = *self;
        let limits = conditions.limits;
        game.simplest_wrong(&|| {
            let code = Code::module(self.storage.module(hash)?);
            let mut strategy = Supervisor::load(self.workers, &code, &[game], limits)?;
            strategy.limit_total_time(limits.total_time(game.facts().public_matches as usize));
            Ok(strategy)
        })
    }

    fn check(&self, hash: &str, source: Option<BuiltSource<'_>>) -> Result<Check> {
        let module = self.storage.module(hash)?;
        let handing_in = Vec::from_iter(has_checks(&module).then_some(Finding::HasChecks));
        let mut candidate = Candidate {
            handing_in,
            ..Candidate::from(Strategy {
                name: String::new(),
                argument: String::new(),
                code: Code::module(module),
            })
        };
        if let Some(source) = source {
            let build = source.builder.compile(source.sources, Checks::On)?;
            candidate.source = WithChecks::of(build).map(Source::Built);
            candidate.warned_of = source.warned_of.to_vec();
        }
        check(&candidate, &[self.game], self.conditions, self.workers)
    }
}

impl Coaching {
    fn of(check: Check) -> Self {
        if check.status() == Status::Rejected {
            return Self::default();
        }
        let coverage = check.code_checks.coverage();
        let public = (1..).zip(check.records);
        let to_watch = public.min_by_key(|(_, record)| record.fault().is_none());
        let faults = check.faults.into_iter().map(|fault| PublicFault {
            situation: fault.situation,
            incident: fault.incident,
        });
        Self {
            findings: check.findings.into_iter().take(MOST_LISTED).collect(),
            faults: faults.take(MOST_LISTED).collect(),
            saw_the_code: coverage.is_some(),
            coverage,
            to_watch: to_watch.map(|(number, mut record)| {
                record.rulings.keep_changes(MOST_CHANGES);
                PublicMatch {
                    number,
                    record: record.without_output(),
                }
            }),
            wrong_game: None,
        }
    }
}
