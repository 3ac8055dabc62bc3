//! Commands that a user can paste to play a match again.

use crate::basics::escape::{shell_path, shell_word};
use crate::basics::units::{exact_bytes, exact_fuel};
use crate::course::KeptFlags;
use crate::matches::Conditions;
use crate::toolchains::{Checks, CompilerChoice, Options, Target, Trust};
use crate::trials::fill_set::{FillSet, Origin};

/// How a strategy was built and played.
#[derive(Clone, Default)]
pub struct Rerun {
    pub build: Options,
    pub conditions: Conditions,
}

impl Rerun {
    pub fn under(conditions: Conditions) -> Self {
        Self {
            conditions,
            ..Self::default()
        }
    }

    pub fn with_checks(&self) -> Self {
        let mut rerun = self.clone();
        rerun.build.checks = Checks::On;
        rerun
    }

    /// `fill` is what names the fill, from [`fill_of_seed`] or the like.
    pub fn run(&self, strategy: &str, fill: &str) -> String {
        format!(
            "sweepbox run {} {fill}{}",
            shell_path(strategy),
            self.flags()
        )
    }

    pub fn trace_leap(&self, strategy: &str, games: &str) -> String {
        self.leap(strategy, games) + " --trace"
    }

    pub fn check_leap(&self, strategy: &str, games: &str) -> String {
        self.leap(strategy, games) + " --check"
    }

    /// Writes the first `count` games of `seed`, and checks the answers to them.
    pub fn check_leap_seed(&self, strategy: &str, seed: &str, count: usize) -> String {
        let seed = shell_word(seed);
        let generate = format!("sweepbox generate --game leap --seed {seed} --count {count}");
        format!("{generate} | {}", self.check_leap(strategy, "-"))
    }

    fn leap(&self, strategy: &str, games: &str) -> String {
        let games = if games == "-" {
            games.into()
        } else {
            shell_path(games)
        };
        format!(
            "sweepbox leap {games} --strategy {}{}",
            shell_path(strategy),
            self.flags()
        )
    }

    /// Those that differ from the defaults, each after a space.
    fn flags(&self) -> String {
        let defaults = condition_flags(&Conditions::default());
        let mut flags = String::new();
        if self.build.target == Target::Native {
            flags += " --native";
        } else if self.build.trust == Trust::Unconfined {
            flags += " --unconfined";
        }
        if self.build.checks == Checks::On {
            flags += " --debug";
        }
        if self.build.compiler != CompilerChoice::Auto {
            flags += &format!(" --compiler {}", self.build.compiler);
        }
        for one in &self.build.macros {
            flags += &format!(" -D {}", shell_word(&one.to_string()));
        }
        flags.extend(
            condition_flags(&self.conditions)
                .into_iter()
                .filter(|flag| !defaults.contains(flag)),
        );
        flags
    }
}

/// As they were typed.
pub fn kept_flags(kept: &KeptFlags) -> String {
    let implied = condition_flags(&kept.otherwise);
    let mut flags = Vec::from(condition_flags(&kept.conditions));
    flags.retain(|flag| !implied.contains(flag));
    flags.extend(kept.builds.then(|| " --build".into()));
    flags.concat().trim_start().into()
}

fn condition_flags(Conditions { limits, symbols }: &Conditions) -> [String; 5] {
    [
        format!(" --fuel {}", exact_fuel(limits.fuel)),
        format!(" --fuel-per-move {}", exact_fuel(limits.fuel_per_move)),
        format!(" --memory {}", exact_bytes(limits.memory)),
        format!(" --time-limit {}", limits.time_limit),
        format!(" --symbols {}", shell_word(&symbols.to_string())),
    ]
}

/// `number` counts from 1, and `None` leaves it to the default.
pub fn fill_of_seed(seed: &str, number: Option<u64>) -> String {
    let nth = number.map(|number| format!(" --nth {number}"));
    format!("--seed {}{}", shell_word(seed), nth.unwrap_or_default())
}

pub fn fill_of_set(fills: &FillSet, index: usize) -> String {
    match &fills.origin {
        Origin::Seed(seed) => fill_of_seed(seed, Some(index as u64 + 1)),
        Origin::Files(paths) => shell_path(&paths[index].to_string_lossy()),
    }
}
