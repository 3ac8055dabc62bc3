//! What a check has found out.

use crate::faults::{CodeMistake, MistakeAt, Status};
use crate::matches::{FuelUse, GameKind, Job, Record};
use crate::trials::examiner::{Coverage, mistakes_of};
use crate::trials::findings::{Finding, LeapGame};
use crate::trials::tally::Incident;
use serde::{Deserialize, Serialize};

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
    /// Of the matches on ordinary fills.
    pub records: Vec<Record>,
    /// On those fills.
    pub mean: Option<f64>,
    /// On the same fills, from the weakest to the strongest.
    pub built_in_means: &'static [BuiltInMean],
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
    /// The compiler also warns of an end with no `return` that can never be reached.
    pub fn is_sure_mistake(&self) -> bool {
        match &self.finding {
            Finding::InCode(found) if found.mistake == CodeMistake::MissingReturn => {
                self.situation.is_some()
            }
            finding => finding.is_in_code(),
        }
    }

    /// The mistakes in the code that the match of `record` showed.
    pub(super) fn all_of(record: &Record, situation: &Situation) -> Vec<Self> {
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

pub struct BuiltInMean {
    pub name: &'static str,
    pub mean: f64,
}

impl BuiltInMean {
    pub(super) const fn of(name: &'static str, mean: f64) -> Self {
        Self { name, mean }
    }
}

/// What the strategy was being tried on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Situation {
    Loading,
    /// The number of a fill of the check's seed.
    Fill(usize),
    EmptyBoard,
    CrowdedBoard,
    RobotIn(Corner),
    LeapGame(LeapGame),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Check {
    pub(super) fn new(game: GameKind) -> Self {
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
            built_in_means: &[],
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

    pub(super) fn is_worse_than_random(&self) -> bool {
        let random = self.built_in_means.first();
        self.mean
            .zip(random)
            .is_some_and(|(mean, random)| mean < random.mean)
    }

    pub(super) fn add_finding(&mut self, finding: Finding) {
        self.findings.push(finding.into());
    }

    pub(super) fn add_fault(&mut self, situation: Situation, job: Option<Job>, incident: Incident) {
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
    pub(super) fn measure(&mut self, record: &Record, situation: &Situation) {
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
