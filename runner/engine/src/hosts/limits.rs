//! What a strategy may use.

use serde::{Deserialize, Serialize};
use std::time::Duration;

pub const MODULE_BYTES: u64 = 16 << 20;
pub const COMPILE_MEMORY: u64 = 2 << 30;
/// Of a worker's own. Debug information is read at the first trap, and is untrusted too.
pub const MEMORY_WHILE_PLAYING: u64 = COMPILE_MEMORY / 8;
pub const COMPILE_TIME: Duration = Duration::from_secs(30);
/// Kept for each match.
pub const OUTPUT_BYTES: usize = 1 << 20;
/// Kept for each match, and the characters of each.
pub const MARKS: usize = 100_000;
pub const MARK_CHARACTERS: usize = 16;
/// Over all of a module's tables.
pub const TABLE_ENTRIES: u64 = 100_000;
pub const TABLES: usize = 16;
/// For calls in progress. C keeps its arrays on a second stack, inside the module's memory.
pub const CALL_STACK_BYTES: usize = 8 << 20;

/// Code with checks may burn this many times the fuel.
pub const FUEL_FOR_CHECKS: u64 = 512;

/// The limits that a user may set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub fuel: u64,
    pub fuel_per_move: u64,
    /// In bytes.
    pub memory: u64,
    /// In seconds, for a match.
    pub time_limit: f64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            fuel: 2_000_000_000,
            fuel_per_move: 200_000_000,
            memory: 64 << 20,
            time_limit: 60.0,
        }
    }
}

impl Limits {
    /// Raised so far that checks, and their guards in memory, stop no correct strategy.
    pub fn with_checks(self) -> Self {
        const MOST_FUEL: u64 = 1 << 62;
        const SHADOW_AND_STACK: u64 = 64 << 20;
        let raised = |fuel: u64| fuel.saturating_mul(FUEL_FOR_CHECKS).min(MOST_FUEL);
        Self {
            fuel: raised(self.fuel),
            fuel_per_move: raised(self.fuel_per_move),
            memory: (8 * self.memory + SHADOW_AND_STACK).min(1 << 32),
            time_limit: 10.0 * self.time_limit,
        }
    }

    /// For all of one strategy's `matches` together. A module can be slow for its fuel,
    /// and stay just under the time limit in each. This allows a few matches their whole
    /// limit, and every match several times what honest code takes to burn all its fuel.
    pub fn total_time(&self, matches: usize) -> Duration {
        const SLOWEST_FUEL_A_SECOND: f64 = 2.5e8;
        const SECONDS_AROUND_A_MATCH: f64 = 0.1;
        let honest = self.fuel as f64 / SLOWEST_FUEL_A_SECOND + SECONDS_AROUND_A_MATCH;
        let seconds = 4.0 * self.time_limit + matches as f64 * honest.min(self.time_limit);
        Duration::from_secs_f64(seconds)
    }
}
