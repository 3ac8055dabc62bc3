//! Reads a rubric file: its keys, and the values that each takes.

use super::policy::{Rubric, ScalePoint};
use crate::basics::{files, text, units};
use crate::errors::{BadInput, FileKind, RubricKey, RubricMistake, ValueMistake};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde_json::Value;
use std::ops::Range;
use std::path::Path;
use toml::de::{DeTable, DeValue};

pub const MAX_RUBRIC_BYTES: u64 = 64 << 10;

const TABLES: [&str; 3] = ["limits", "build", "marks"];

struct Key {
    /// `None` for a key that stands before the first table.
    table: Option<&'static str>,
    name: &'static str,
    set: fn(&mut Rubric, &Value) -> Result<(), ValueMistake>,
}

const KEYS: [Key; 11] = [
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
            valid(value, |_| true, ValueMistake::Symbols)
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
        table: Some("marks"),
        name: "scale",
        set: |rubric, value| scale(value).map(|scale| rubric.scale = scale),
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
];

impl Rubric {
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        Self::parse(
            &text::read(path, MAX_RUBRIC_BYTES, FileKind::Rubric)?,
            &files::name_of(path),
        )
    }

    /// What is left out keeps its default.
    pub fn parse(text: &str, file: &str) -> Result<Self, BadInput> {
        if text.trim().is_empty() {
            return Err(RubricMistake::Empty { file: file.into() }.into());
        }
        // Word processors and web pages put these in.
        let text = text.replace(['“', '”'], "\"").replace('\u{a0}', " ");
        let source = Source { text: &text, file };
        let document = DeTable::parse(&text).map_err(|error| {
            source.error(
                error.span().unwrap_or(0..0),
                RubricMistake::Syntax {
                    detail: error.message().into(),
                },
            )
        })?;
        let mut rubric = Self::default();
        source.read_table(None, document.into_inner(), &mut rubric)?;
        if rubric.scale.iter().any(|point| point.mark > rubric.cap) {
            return Err(RubricMistake::ScaleAboveCap {
                file: file.into(),
                cap: rubric.cap,
            }
            .into());
        }
        Ok(rubric)
    }
}

struct Source<'a> {
    text: &'a str,
    file: &'a str,
}

impl Source<'_> {
    /// Sets what `entries` say. `table` is `None` for the top of the file.
    fn read_table(
        &self,
        table: Option<&str>,
        entries: DeTable<'_>,
        rubric: &mut Rubric,
    ) -> Result<(), BadInput> {
        for (name, value) in entries {
            let name_span = name.span();
            let name: &str = name.get_ref();
            if table.is_none() && TABLES.contains(&name) {
                let DeValue::Table(inner) = value.into_inner() else {
                    return Err(
                        self.error(name_span, RubricMistake::NotATable { key: name.into() })
                    );
                };
                self.read_table(Some(name), inner, rubric)?;
                continue;
            }
            let Some(key) = KEYS
                .iter()
                .find(|key| key.table == table && key.name == name)
            else {
                return Err(self.error(name_span, unknown_key(name)));
            };
            let value_span = value.span();
            // What JSON cannot hold, no key takes.
            let value = Value::deserialize(value.into_deserializer()).unwrap_or_default();
            (key.set)(rubric, &value)
                .map_err(|mistake| self.error(value_span, RubricMistake::BadValue(mistake)))?;
        }
        Ok(())
    }

    /// `span` is in bytes of the whole text.
    fn error(&self, span: Range<usize>, mistake: RubricMistake) -> BadInput {
        let start = self.text.floor_char_boundary(span.start);
        let end = self.text.floor_char_boundary(span.end);
        let before = &self.text[..start];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        let line = self.text[line_start..].lines().next().unwrap_or_default();
        let within_line = |at: usize| (at - line_start).min(line.len());
        BadInput::at(self.file, before.matches('\n').count() + 1, mistake)
            .pointing_at(line, within_line(start)..within_line(end))
    }
}

fn unknown_key(name: &str) -> RubricMistake {
    let names = TABLES.into_iter().chain(KEYS.iter().map(|key| key.name));
    let closest =
        text::closest(name, names).map(|near| match KEYS.iter().find(|key| key.name == near) {
            Some(Key {
                table: Some(table), ..
            }) => RubricKey::InTable {
                table: (*table).into(),
                name: near.into(),
            },
            Some(_) => RubricKey::AtTheTop { name: near.into() },
            None => RubricKey::Table { table: near.into() },
        });
    let known = KEYS.iter().map(|key| match key.table {
        Some(table) => format!("{table}.{}", key.name),
        None => key.name.into(),
    });
    RubricMistake::UnknownKey {
        key: name.into(),
        closest,
        known: known.collect(),
    }
}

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
    otherwise: ValueMistake,
) -> Result<T, ValueMistake> {
    T::deserialize(value).ok().filter(is_valid).ok_or(otherwise)
}

fn is_amount(number: &f64) -> bool {
    (0.0..=1e6).contains(number)
}

fn scale(value: &Value) -> Result<Vec<ScalePoint>, ValueMistake> {
    let is_valid = |points: &Vec<[f64; 2]>| {
        let rises = points.is_sorted_by(|[mean, mark], [next_mean, next_mark]| {
            mean < next_mean && mark <= next_mark
        });
        rises && points.len() >= 2 && points.iter().flatten().all(is_amount)
    };
    let points = valid(value, is_valid, ValueMistake::Scale)?;
    Ok(points
        .into_iter()
        .map(|[mean, mark]| ScalePoint { mean, mark })
        .collect())
}

fn bonuses(value: &Value) -> Result<Vec<f64>, ValueMistake> {
    let is_valid =
        |bonuses: &Vec<f64>| bonuses.iter().all(is_amount) && bonuses.is_sorted_by(|a, b| a >= b);
    valid(value, is_valid, ValueMistake::Bonuses)
}

fn cap(value: &Value) -> Result<f64, ValueMistake> {
    valid(value, |cap| is_amount(cap) && *cap > 0.0, ValueMistake::Cap)
}

fn decimals(value: &Value) -> Result<u8, ValueMistake> {
    valid(
        value,
        |decimals| *decimals <= 4,
        ValueMistake::WholeNumber { least: 0, most: 4 },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    fn error(text: &str) -> String {
        english(Rubric::parse(text, "r").unwrap_err())
    }

    #[test]
    fn a_slip_is_an_error_with_its_line() {
        for (text, expected) in [
            ("[limits]\nfule = 5", "did you mean `fuel`, under [limits]?"),
            ("\ncap = 5", "did you mean `cap`, under [marks]?"),
            ("\n[Marks]", "did you mean [marks]?"),
            (
                "[marks]\nlanguage = 'es'",
                "did you mean `language`, at the top",
            ),
            ("\nlanguage = 'klingon'", "en, es"),
            ("[build]\ncompiler = 'gcc'", "auto, pinned or system"),
            ("\nmarks = 3", "write [marks] on a line of its own"),
            ("[limits]\nmemory = 64", "such as 64MiB"),
            ("[limits]\nsymbols = 'xo'", "three different"),
            ("[limits]\nsymbols = 123", "three different"),
            ("[marks]\nbonuses = [1, 0,5]", "with decimal points"),
            ("[marks]\nscale = [[0, 0], [4250, 8,5]]", "pairs"),
            ("[marks]\nscale = [[4000, 8], [0, 0]]", "both rising"),
            ("[marks]\ncap = nan", "above 0"),
            ("[marks]\ncap = 9,5", "a point for decimals"),
        ] {
            let error = error(text);
            assert!(
                error.starts_with("r, line 2: ") && error.contains(expected),
                "{error}"
            );
        }
        assert!(error("\n").starts_with("r is empty"));
        assert!(error("marks.scale = [[0, 0], [4400, 100]]").contains("above the cap of 10"));
    }
}
