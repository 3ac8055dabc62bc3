//! What a check has found out.

use crate::faults::Status;
use crate::matches::{FuelUse, GameKind, Record};
use crate::trials::findings::{Finding, LeapGame};
use crate::trials::tally::Incident;

pub struct Check {
    pub game: GameKind,
    /// Of several alike, only the first is kept.
    pub faults: Vec<FaultOn>,
    pub findings: Vec<Finding>,
    pub played: usize,
    /// The most in any match, and in any move. `None` for native code.
    pub fuel: Option<FuelUse>,
    pub memory_bytes: u64,
    /// On ordinary fills.
    pub mean: Option<f64>,
    /// On the same fills, from the weakest to the strongest.
    pub built_in_means: Vec<BuiltInMean>,
}

pub struct FaultOn {
    pub situation: Situation,
    pub incident: Incident,
}

pub struct BuiltInMean {
    pub name: String,
    pub mean: f64,
}

/// What the strategy was being tried on.
pub enum Situation {
    Loading,
    /// The number of a fill of the check's seed.
    Fill(usize),
    EmptyBoard,
    CrowdedBoard,
    RobotIn(Corner),
    LeapGame(LeapGame),
}

#[derive(Clone, Copy)]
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
            played: 0,
            fuel: None,
            memory_bytes: 0,
            mean: None,
            built_in_means: Vec::new(),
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

    pub(super) fn add_fault(&mut self, situation: Situation, incident: Incident) {
        let new = &incident.fault;
        let mut known = self.faults.iter().map(|known| &known.incident.fault);
        if !known.any(|old| old.status == new.status && old.stack.first() == new.stack.first()) {
            self.faults.push(FaultOn {
                situation,
                incident,
            });
        }
    }

    /// Counts a match, with the fuel and the memory that it used.
    pub(super) fn measure(&mut self, record: &Record) {
        self.played += 1;
        if record.played_on_without_memory() && !self.findings.contains(&Finding::RefusedMemory) {
            self.findings.push(Finding::RefusedMemory);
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
