//! Commands that a user can paste to play a match again.

use sweepbox_basics::escape::{shell_path, shell_word};
use sweepbox_basics::units::{exact_bytes, exact_fuel};

use sweepbox_engine::games::{GameKind, ToSee, run_command};
use sweepbox_engine::matches::Conditions;
use sweepbox_grading::{KeptFlags, Rubric};
use sweepbox_toolchain::{Checks, CompilerChoice, Options, Target, Trust};

/// How a strategy was built and played.
#[derive(Clone, Default)]
pub struct Rerun {
    pub build: Options,
    pub conditions: Conditions,
    /// What `--game` takes, where the command needs it.
    pub game: Option<String>,
}

impl Rerun {
    /// For someone who has the rubric's game in their folder.
    pub fn under(rubric: &Rubric) -> Self {
        Self {
            conditions: rubric.conditions,
            game: rubric.game.custom().map(|game| game.file_name()),
            ..Self::default()
        }
    }

    pub fn with_checks(&self) -> Self {
        let mut rerun = self.clone();
        rerun.build.checks = Checks::On;
        rerun
    }

    pub fn command(&self, game: GameKind, strategy: &str, to_see: ToSee<'_>) -> String {
        game.command(to_see, &shell_path(strategy), &self.flags())
    }

    /// For `run` and `compare`, whose user has named a `fill` in some way.
    pub fn run(&self, strategy: &str, fill: &str) -> String {
        run_command(&shell_path(strategy), fill, &self.flags())
    }

    /// For the move of this `number`, likewise.
    pub fn step(&self, strategy: &str, fill: &str, number: usize) -> String {
        let mut plain = self.clone();
        plain.build.checks = Checks::Off;
        format!(
            "sweepbox step {} {fill} --move {number}{}",
            shell_path(strategy),
            plain.flags()
        )
    }

    /// Those that differ from the defaults, each after a space.
    pub fn flags(&self) -> String {
        let defaults = condition_flags(&Conditions::default());
        let mut flags = String::new();
        if let Some(game) = &self.game {
            flags += &format!(" --game {}", shell_path(game));
        }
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
