//! Everything but the strategy and the fill that decides a match.

use crate::games::robot::Symbols;
use crate::hosts::Limits;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    pub limits: Limits,
    pub symbols: Symbols,
}

/// The conditions that a user set by flags, which win over a rubric or a replay.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub fuel: Option<u64>,
    pub fuel_per_move: Option<u64>,
    pub memory: Option<u64>,
    pub time_limit: Option<f64>,
    pub symbols: Option<Symbols>,
}

impl Overrides {
    pub fn all_of(Conditions { limits, symbols }: Conditions) -> Self {
        Self {
            fuel: Some(limits.fuel),
            fuel_per_move: Some(limits.fuel_per_move),
            memory: Some(limits.memory),
            time_limit: Some(limits.time_limit),
            symbols: Some(symbols),
        }
    }

    pub fn applied_to(self, Conditions { limits, symbols }: Conditions) -> Conditions {
        let limits = Limits {
            fuel: self.fuel.unwrap_or(limits.fuel),
            fuel_per_move: self.fuel_per_move.unwrap_or(limits.fuel_per_move),
            memory: self.memory.unwrap_or(limits.memory),
            time_limit: self.time_limit.unwrap_or(limits.time_limit),
        };
        Conditions {
            limits,
            symbols: self.symbols.unwrap_or(symbols),
        }
    }
}
