//! Everything but the strategy and the fill that decides a match.

use crate::basics::{escape, units};
use crate::games::robot::Symbols;
use crate::hosts::Limits;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    pub limits: Limits,
    pub symbols: Symbols,
}

impl Conditions {
    /// The flags that set these conditions, each after a space, to end a command with.
    pub fn flags(&self) -> String {
        let settings = |Self { limits, symbols }: &Self| {
            [
                format!(" --fuel {}", units::exact_fuel(limits.fuel)),
                format!(
                    " --fuel-per-move {}",
                    units::exact_fuel(limits.fuel_per_move)
                ),
                format!(" --memory {}", units::exact_bytes(limits.memory)),
                format!(" --time-limit {}", limits.time_limit),
                format!(" --symbols {}", escape::shell_word(&symbols.to_string())),
            ]
        };
        let defaults = settings(&Self::default());
        settings(self)
            .into_iter()
            .filter(|setting| !defaults.contains(setting))
            .collect()
    }
}
