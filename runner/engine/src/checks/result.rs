//! What a check has found out.

use crate::checks::code_checker::{Coverage, mistakes_of};
use crate::checks::findings::Finding;
use crate::faults::{CodeMistake, MistakeAt, Status};
use crate::games::{BaselineMean, GameKind, GameSituation, Incident, OwnSituation};
use crate::matches::{FuelUse, Job, Record};
use serde::{Deserialize, Serialize};
use std::ops::Deref;
use sweepbox_basics::{Phrase, Words, say};

pub struct Check {
    pub game: GameKind,
    /// Of several alike, only the first is kept.
    pub faults: Vec<FaultOn>,
    /// The most urgent first.
    pub findings: Vec<FindingOn>,
    pub code_checks: CodeChecks,
    pub played: usize,
    /// The most in any match, and in any move. `None` for native code.
    pub fuel: Option<FuelUse>,
    pub memory_bytes: u64,
    /// Of the public matches, where a game keeps them to be watched.
    pub records: Vec<Record>,
    /// In those matches.
    pub mean: Option<f64>,
    /// In the same matches, from the weakest to the strongest.
    pub baselines: &'static [BaselineMean],
}

pub struct FaultOn {
    pub situation: Situation,
    pub incident: Incident,
    /// `None` if it could not be loaded.
    pub job: Option<Job>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindingOn {
    pub finding: Finding,
    /// Given if one match showed it.
    pub situation: Option<Situation>,
}

impl From<Finding> for FindingOn {
    fn from(finding: Finding) -> Self {
        Self {
            finding,
            situation: None,
        }
    }
}

impl FindingOn {
    /// The compiler also warns of an end with no `return` that can never be reached. A leak costs
    /// nothing until memory runs out, which is a finding of its own.
    pub fn is_sure_mistake(&self) -> bool {
        match &self.finding {
            Finding::InCode(found) if found.mistake == CodeMistake::MissingReturn => {
                self.situation.is_some()
            }
            Finding::InCode(MistakeAt {
                mistake: CodeMistake::Leak { .. },
                ..
            }) => false,
            finding => finding.is_in_code(),
        }
    }

    /// The mistakes in the code that the match of `record` showed.
    pub(crate) fn all_of(record: &Record, situation: &Situation) -> Vec<Self> {
        let on = |mistake: MistakeAt| Self {
            finding: mistake.into(),
            situation: Some(situation.clone()),
        };
        mistakes_of(record).into_iter().map(on).collect()
    }
}

/// Whether the source was also built and played with checks.
#[derive(Clone, Copy)]
pub enum CodeChecks {
    /// It is not C or C++, or it has checks already.
    NotWanted,
    /// The compiler could not add them.
    Unavailable,
    Made(Coverage),
}

impl CodeChecks {
    pub fn coverage(self) -> Option<Coverage> {
        match self {
            Self::Made(coverage) => Some(coverage),
            Self::NotWanted | Self::Unavailable => None,
        }
    }
}

/// What the strategy was being tried on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Situation {
    Loading,
    #[serde(untagged)]
    OfGame(GameSituation),
}

impl Deref for Situation {
    type Target = dyn OwnSituation;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Loading => &Loading,
            Self::OfGame(own) => &**own,
        }
    }
}

struct Loading;

impl OwnSituation for Loading {}

impl Phrase for Loading {
    fn phrase(&self, words: &Words) -> String {
        say!(words, "situation-loading")
    }
}

impl Check {
    pub fn new(game: GameKind) -> Self {
        Self {
            game,
            faults: Vec::new(),
            findings: Vec::new(),
            code_checks: CodeChecks::NotWanted,
            played: 0,
            fuel: None,
            memory_bytes: 0,
            records: Vec::new(),
            mean: None,
            baselines: &[],
        }
    }

    /// Findings do not fail a check.
    pub fn has_passed(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn status(&self) -> Status {
        self.faults
            .first()
            .map_or(Status::Completed, |first| first.incident.fault.status)
    }

    pub fn is_worse_than_random(&self) -> bool {
        let random = self
            .baselines
            .first()
            .filter(|_| self.game.custom().is_none());
        self.mean
            .zip(random)
            .is_some_and(|(mean, random)| mean < random.mean)
    }

    pub fn add_finding(&mut self, finding: impl Into<Finding>) {
        self.findings.push(finding.into().into());
    }

    pub fn add_fault(&mut self, situation: Situation, job: Option<Job>, incident: Incident) {
        let new = &incident.fault;
        let mut known = self.faults.iter().map(|known| &known.incident.fault);
        if !known.any(|old| old.status == new.status && old.stack.first() == new.stack.first()) {
            self.faults.push(FaultOn {
                situation,
                incident,
                job,
            });
        }
    }

    /// Counts a match, with the fuel and the memory that it used.
    pub(crate) fn measure(&mut self, record: &Record, situation: &Situation) {
        self.played += 1;
        self.findings.extend(FindingOn::all_of(record, situation));
        if record.played_on_without_memory() {
            self.add_finding(Finding::RefusedMemory);
        }
        self.fuel = record.fuel_use().map(|used| {
            let most = self.fuel.unwrap_or(used);
            FuelUse {
                total: most.total.max(used.total),
                peak: most.peak.max(used.peak),
            }
        });
        if let Some(ending) = &record.ending {
            self.memory_bytes = self.memory_bytes.max(ending.memory_bytes);
        }
    }
}
