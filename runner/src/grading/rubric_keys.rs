//! The keys of a rubric file, the values that each takes, and what to say when one is wrong.

use crate::basics::{error::BadInput, text, units};
use crate::games::robot::Symbols;
use serde::{Deserialize, Deserializer, de::Error};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RubricFile {
    pub limits: LimitKeys,
    pub marks: MarkKeys,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LimitKeys {
    #[serde(deserialize_with = "fuel")]
    pub fuel: Option<u64>,
    #[serde(deserialize_with = "fuel")]
    pub fuel_per_move: Option<u64>,
    #[serde(deserialize_with = "memory")]
    pub memory: Option<u64>,
    #[serde(deserialize_with = "seconds")]
    pub time_limit: Option<f64>,
    pub symbols: Option<Symbols>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MarkKeys {
    #[serde(deserialize_with = "scale")]
    pub scale: Option<Vec<(f64, f64)>>,
    #[serde(deserialize_with = "bonuses")]
    pub bonuses: Option<Vec<f64>>,
    #[serde(deserialize_with = "cap")]
    pub cap: Option<f64>,
    #[serde(deserialize_with = "decimals")]
    pub decimals: Option<u8>,
}

const LIMIT_KEYS: [&str; 5] = ["fuel", "fuel_per_move", "memory", "time_limit", "symbols"];
const MARK_KEYS: [&str; 4] = ["scale", "bonuses", "cap", "decimals"];

/// A limit is read as its flag is, from a number or from text.
fn like_flag<'de, D: Deserializer<'de>, T>(
    value: D,
    parse: fn(&str) -> Result<T, String>,
) -> Result<Option<T>, D::Error> {
    let text = match serde_json::Value::deserialize(value)? {
        serde_json::Value::String(text) => text,
        other => other
            .as_f64()
            .filter(|_| other.is_f64())
            .map_or_else(|| other.to_string(), |number| format!("{number:e}")),
    };
    parse(&text).map(Some).map_err(D::Error::custom)
}

fn fuel<'de, D: Deserializer<'de>>(value: D) -> Result<Option<u64>, D::Error> {
    like_flag(value, units::parse_fuel)
}

fn memory<'de, D: Deserializer<'de>>(value: D) -> Result<Option<u64>, D::Error> {
    like_flag(value, units::parse_memory)
}

fn seconds<'de, D: Deserializer<'de>>(value: D) -> Result<Option<f64>, D::Error> {
    like_flag(value, units::parse_seconds)
}

fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    value: D,
    valid: fn(&T) -> bool,
    rule: &str,
) -> Result<Option<T>, D::Error> {
    T::deserialize(value)
        .ok()
        .filter(valid)
        .map(Some)
        .ok_or_else(|| D::Error::custom(rule))
}

fn is_amount(number: &f64) -> bool {
    (0.0..=1e6).contains(number)
}

fn scale<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Vec<(f64, f64)>>, D::Error> {
    // Read as lists, not pairs, so that the third number of `[4250, 8,5]` is noticed.
    let valid = |points: &Vec<Vec<f64>>| {
        points.len() >= 2
            && points
                .iter()
                .all(|point| point.len() == 2 && point.iter().all(is_amount))
            && points.is_sorted_by(|a, b| a[0] < b[0] && a[1] <= b[1])
    };
    let points = checked(
        value,
        valid,
        "expected two or more [mean score, mark] pairs, both rising, such as [[0, 0], [4400, 9.5]]",
    )?;
    Ok(points.map(|points| points.iter().map(|point| (point[0], point[1])).collect()))
}

fn bonuses<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Vec<f64>>, D::Error> {
    let valid =
        |bonuses: &Vec<f64>| bonuses.iter().all(is_amount) && bonuses.is_sorted_by(|a, b| a >= b);
    checked(
        value,
        valid,
        "expected bonuses that fall from rank 1 on, with decimal points, such as [1, 0.5]",
    )
}

fn cap<'de, D: Deserializer<'de>>(value: D) -> Result<Option<f64>, D::Error> {
    checked(
        value,
        |cap| is_amount(cap) && *cap > 0.0,
        "expected a number above 0, such as 10",
    )
}

fn decimals<'de, D: Deserializer<'de>>(value: D) -> Result<Option<u8>, D::Error> {
    checked(
        value,
        |decimals| *decimals <= 4,
        "expected a whole number from 0 to 4",
    )
}

pub fn explain(error: &toml::de::Error, text: &str, file: &str) -> BadInput {
    let span = error.span().unwrap_or(0..0);
    let (start, end) = (
        text.floor_char_boundary(span.start),
        text.floor_char_boundary(span.end),
    );
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let culprit = &text[start..end];
    let (message, hint) = if error.message().starts_with("unknown field") {
        let hint = match text::closest(
            culprit,
            ["limits", "marks"]
                .into_iter()
                .chain(LIMIT_KEYS)
                .chain(MARK_KEYS),
        ) {
            Some(key) if LIMIT_KEYS.contains(&key) => {
                format!("did you mean `{key}`, under [limits]?")
            }
            Some(key) if MARK_KEYS.contains(&key) => {
                format!("did you mean `{key}`, under [marks]?")
            }
            Some(table) => format!("did you mean [{table}]?"),
            None => {
                format!(
                    "[limits] takes {}; [marks] takes {}",
                    LIMIT_KEYS.join(", "),
                    MARK_KEYS.join(", ")
                )
            }
        };
        (
            format!("`{culprit}` is not a key of this part of a rubric"),
            hint,
        )
    } else {
        (
            error.message().into(),
            "a line is `key = value`, with text in quotes and a point for decimals; a comment starts with #"
                .into(),
        )
    };
    let within = |at: usize| (at - line_start).min(line.len());
    BadInput::at(file, text[..start].matches('\n').count() + 1, message)
        .excerpt(line, within(start)..within(end))
        .hint(hint)
}
