//! The keys of a rubric, and the values that each takes.

use super::policy::{Beating, Rubric, SourceRule};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeMap;
use sweepbox_basics::{Expected, message, units};
use sweepbox_engine::games::{GameKind, ScalePoint, Scoring, scale};

pub const TABLES: [&str; 5] = ["limits", "build", "marks", "late", CRITERIA];

/// The table whose keys are the instructor's own. The cap bounds their values, so it is read last.
pub const CRITERIA: &str = "criteria";

pub struct Key {
    /// `None` for a key that stands before the first table.
    pub table: Option<&'static str>,
    pub name: &'static str,
    pub set: fn(&mut Rubric, &Value) -> Result<(), Expected>,
}

/// It decides the defaults and the values of other keys, so it is read before them.
pub const GAME: &str = "game";

pub const KEYS: &[Key] = &[
    Key {
        table: None,
        name: GAME,
        set: |_, _| Ok(()),
    },
    Key {
        table: None,
        name: "language",
        set: |rubric, value| {
            as_flag(value)
                .parse()
                .map(|language| rubric.language = Some(language))
        },
    },
    Key {
        table: Some("limits"),
        name: "fuel",
        set: |rubric, value| {
            units::parse_fuel(&as_flag(value)).map(|fuel| rubric.conditions.limits.fuel = fuel)
        },
    },
    Key {
        table: Some("limits"),
        name: "fuel_per_move",
        set: |rubric, value| {
            units::parse_fuel(&as_flag(value))
                .map(|fuel| rubric.conditions.limits.fuel_per_move = fuel)
        },
    },
    Key {
        table: Some("limits"),
        name: "memory",
        set: |rubric, value| {
            units::parse_memory(&as_flag(value))
                .map(|bytes| rubric.conditions.limits.memory = bytes)
        },
    },
    Key {
        table: Some("limits"),
        name: "time_limit",
        set: |rubric, value| {
            units::parse_seconds(&as_flag(value))
                .map(|seconds| rubric.conditions.limits.time_limit = seconds)
        },
    },
    Key {
        table: Some("limits"),
        name: "symbols",
        set: |rubric, value| {
            valid(value, |_| true, message!("expected-symbols"))
                .map(|symbols| rubric.conditions.symbols = symbols)
        },
    },
    Key {
        table: Some("build"),
        name: "compiler",
        set: |rubric, value| {
            as_flag(value)
                .parse()
                .map(|compiler| rubric.compiler = compiler)
        },
    },
    Key {
        table: Some("build"),
        name: "source",
        set: |rubric, value| source_rule(value).map(|rule| rubric.source = rule),
    },
    Key {
        table: Some("marks"),
        name: "scale",
        set: |rubric, value| scale(value, rubric.game).map(|scale| rubric.scale = scale),
    },
    Key {
        table: Some("marks"),
        name: "bonuses",
        set: |rubric, value| bonuses(value).map(|bonuses| rubric.bonuses = bonuses),
    },
    Key {
        table: Some("marks"),
        name: "cap",
        set: |rubric, value| cap(value).map(|cap| rubric.cap = cap),
    },
    Key {
        table: Some("marks"),
        name: "decimals",
        set: |rubric, value| decimals(value).map(|decimals| rubric.decimals = decimals),
    },
    Key {
        table: Some("marks"),
        name: "beats",
        set: |rubric, value| beats(value, rubric.game).map(|beats| rubric.beats = beats),
    },
    Key {
        table: Some("marks"),
        name: "pass",
        set: |rubric, value| marks(value).map(|pass| rubric.pass = Some(pass)),
    },
    Key {
        table: Some("late"),
        name: "per_day",
        set: |rubric, value| marks(value).map(|marks| rubric.late_per_day = marks),
    },
    Key {
        table: Some("late"),
        name: "deadline",
        set: |rubric, value| {
            as_flag(value)
                .parse()
                .map(|deadline| rubric.deadline = Some(deadline))
        },
    },
];

/// A limit is read as its flag is, whether it is written as a number or as text.
fn as_flag(value: &Value) -> String {
    match (value, value.as_f64()) {
        (Value::String(text), _) => text.clone(),
        (_, Some(number)) if value.is_f64() => format!("{number:e}"),
        _ => value.to_string(),
    }
}

fn valid<T: DeserializeOwned>(
    value: &Value,
    is_valid: fn(&T) -> bool,
    otherwise: Expected,
) -> Result<T, Expected> {
    T::deserialize(value).ok().filter(is_valid).ok_or(otherwise)
}

fn is_amount(number: &f64) -> bool {
    (0.0..=1e6).contains(number)
}

fn source_rule(value: &Value) -> Result<SourceRule, Expected> {
    match as_flag(value).trim().to_lowercase().as_str() {
        "optional" => Ok(SourceRule::Optional),
        "required" => Ok(SourceRule::Required),
        _ => Err(message!("expected-source-rule")),
    }
}

fn scale(value: &Value, game: GameKind) -> Result<Vec<ScalePoint>, Expected> {
    let points = scale::resolve(&scale::read(value)?, game.facts().baselines, game.scoring())?;
    if !scale::rises(&points) {
        return Err(message!(
            "expected-rising-means",
            means = scale::means_of(&points)
        ));
    }
    // A scale of points, or one of fractions, would give a whole class the same mark.
    let highest = points[points.len() - 1].mean;
    if game.scoring() == Scoring::RightAnswers && !(highest > 1.0 && highest <= 100.0) {
        return Err(message!("expected-percent-scale"));
    }
    Ok(points)
}

fn bonuses(value: &Value) -> Result<Vec<f64>, Expected> {
    let is_valid =
        |bonuses: &Vec<f64>| bonuses.iter().all(is_amount) && bonuses.is_sorted_by(|a, b| a >= b);
    valid(value, is_valid, message!("expected-bonuses"))
}

fn cap(value: &Value) -> Result<f64, Expected> {
    valid(
        value,
        |cap| is_amount(cap) && *cap > 0.0,
        message!("expected-cap"),
    )
}

fn decimals(value: &Value) -> Result<u8, Expected> {
    valid(
        value,
        |decimals| *decimals <= 4,
        message!("expected-whole-number", least = 0_u32, most = 4_u32),
    )
}

fn marks(value: &Value) -> Result<f64, Expected> {
    valid(value, is_amount, message!("expected-marks"))
}

/// From the weakest built-in to the strongest.
fn beats(value: &Value, game: GameKind) -> Result<Vec<Beating>, Expected> {
    let built_in: Vec<String> = game
        .facts()
        .baselines
        .iter()
        .map(|one| one.name.into())
        .collect();
    let mistake = message!("expected-beats", built_in = built_in.clone());
    let is_valid = |bonuses: &BTreeMap<String, f64>| bonuses.values().all(is_amount);
    let bonuses = valid(value, is_valid, mistake.clone())?;
    let beating = |built_in: String| {
        let mut named = bonuses.iter();
        let (_, &bonus) = named.find(|(name, _)| name.eq_ignore_ascii_case(&built_in))?;
        Some(Beating { built_in, bonus })
    };
    let beats: Vec<Beating> = built_in.into_iter().filter_map(beating).collect();
    (beats.len() == bonuses.len())
        .then_some(beats)
        .ok_or(mistake)
}
