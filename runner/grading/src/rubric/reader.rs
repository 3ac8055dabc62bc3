//! Reads a rubric file, and points at what is wrong in it.

use super::criteria::{self, Criterion};
use super::game_key::GameSource;
use super::keys::{CRITERIA, KEYS, TABLES};
use super::mistakes::RubricMistake;
use super::policy::Rubric;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde_json::Value;
use std::ops::Range;
use std::path::Path;
use sweepbox_basics::{BadInput, files, message, text};
use toml::de::{DeTable, DeValue};

pub const MAX_RUBRIC_BYTES: u64 = 64 << 10;

impl Rubric {
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        let text = text::read(path, MAX_RUBRIC_BYTES, message!("kind-rubric"))?;
        Self::parse_for(
            &text,
            &files::name_of(path),
            GameSource {
                folder: path.parent(),
                ..GameSource::default()
            },
        )
    }

    /// Of a built-in game.
    pub fn parse(text: &str, file: &str) -> Result<Self, BadInput> {
        Self::parse_for(text, file, GameSource::default())
    }

    /// What is left out keeps its default.
    pub fn parse_for(text: &str, file: &str, game: GameSource<'_>) -> Result<Self, BadInput> {
        if text.trim().is_empty() {
            return Err(RubricMistake::Empty { file: file.into() }.into());
        }
        let text = text::as_typed(text);
        let source = Source { text: &text, file };
        let document = DeTable::parse(&text).map_err(|error| {
            source.error(
                error.span().unwrap_or(0..0),
                RubricMistake::Syntax {
                    detail: error.message().into(),
                },
            )
        })?;
        let game = game.game_of(document.get_ref(), |span, mistake| {
            source.error(span, mistake)
        })?;
        let mut rubric = Self::default_for(game);
        source.read_table(None, document.into_inner(), &mut rubric)?;
        if rubric.scale.iter().any(|point| point.mark > rubric.cap) {
            return Err(RubricMistake::ScaleAboveCap {
                file: file.into(),
                cap: rubric.cap,
            }
            .into());
        }
        if rubric.pass.is_some_and(|pass| pass > rubric.cap) {
            let file = file.into();
            let cap = rubric.cap;
            return Err(RubricMistake::PassAboveCap { file, cap }.into());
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
        let mut entries = Vec::from_iter(entries);
        entries.sort_by_key(|(name, _)| name.get_ref() == CRITERIA);
        for (name, value) in entries {
            let name_span = name.span();
            let name: &str = name.get_ref();
            if table.is_none() && TABLES.contains(&name) {
                let DeValue::Table(inner) = value.into_inner() else {
                    return Err(
                        self.error(name_span, RubricMistake::NotATable { key: name.into() })
                    );
                };
                match name {
                    CRITERIA => rubric.criteria = self.read_criteria(inner, rubric.cap)?,
                    _ => self.read_table(Some(name), inner, rubric)?,
                }
                continue;
            }
            let Some(key) = KEYS
                .iter()
                .find(|key| key.table == table && key.name == name)
            else {
                return Err(self.error(name_span, unknown_key(name)));
            };
            let value_span = value.span();
            let value = match value.get_ref() {
                DeValue::Datetime(_) => Value::from(&self.text[value_span.clone()]),
                // What JSON cannot hold, no other key takes.
                _ => Value::deserialize(value.into_deserializer()).unwrap_or_default(),
            };
            let names_baselines =
                rubric.game.custom().is_some() && ["scale", "beats"].contains(&name);
            let mistake = |expected| match names_baselines {
                true => RubricMistake::BadBaselines { expected },
                false => RubricMistake::BadValue { expected },
            };
            (key.set)(rubric, &value)
                .map_err(|expected| self.error(value_span, mistake(expected)))?;
        }
        Ok(())
    }

    fn read_criteria(&self, entries: DeTable<'_>, cap: f64) -> Result<Vec<Criterion>, BadInput> {
        let mut entries = Vec::from_iter(entries);
        entries.sort_by_key(|(name, _)| name.span().start);
        let mut criteria = Vec::new();
        for (name, value) in entries {
            criteria::check_name(name.get_ref(), &criteria)
                .map_err(|mistake| self.error(name.span(), mistake))?;
            let name = name.into_inner().into_owned();
            let value_span = value.span();
            let worth = f64::deserialize(value.into_deserializer()).ok();
            let Some(worth) = worth.filter(|&worth| worth > 0.0 && worth <= cap) else {
                return Err(self.error(value_span, RubricMistake::BadWorth { name, cap }));
            };
            criteria.push(Criterion { name, worth });
        }
        Ok(criteria)
    }

    /// `span` is in bytes of the whole text.
    fn error(&self, span: Range<usize>, mistake: RubricMistake) -> BadInput {
        BadInput::in_text(self.file, self.text, span, mistake)
    }
}

fn unknown_key(name: &str) -> RubricMistake {
    let names = TABLES.into_iter().chain(KEYS.iter().map(|key| key.name));
    let meant = text::closest(name, names).map(|near| {
        let table = KEYS
            .iter()
            .find(|key| key.name == near)
            .map(|key| key.table);
        match table {
            Some(Some(table)) => message!("rubric-meant-key", name = near, table),
            Some(None) => message!("rubric-meant-top-key", name = near),
            None => message!("rubric-meant-table", table = near),
        }
    });
    let known = KEYS.iter().map(|key| match key.table {
        Some(table) => format!("{table}.{}", key.name),
        None => key.name.into(),
    });
    RubricMistake::UnknownKey {
        key: name.into(),
        meant,
        known: known.collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(text: &str) -> String {
        Rubric::parse(text, "r").unwrap_err().to_string()
    }

    #[test]
    fn the_game_sets_the_defaults_wherever_it_stands() {
        let text = "build.compiler = 'pinned'\nmarks.decimals = 1\ngame = 'Leap'";
        let rubric = Rubric::parse(text, "r").unwrap();
        assert_eq!(
            [0.4, 0.7, 1.0].map(|mean| rubric.likely_mark(mean).unwrap()),
            [0.0, 4.0, 10.0]
        );
        assert_eq!((rubric.bonus_for(1), rubric.decimals), (0.0, 1));
        assert_eq!(rubric.compiler.to_string(), "pinned");
    }

    #[test]
    fn criteria_keep_their_order_and_may_come_before_the_cap() {
        let text = "[criteria]\nStyle = 15\n'Fill generator' = 1.5\n[marks]\ncap = 20";
        let criteria = Rubric::parse(text, "r").unwrap().criteria;
        let read = Vec::from_iter(criteria.iter().map(|one| (&*one.name, one.worth)));
        assert_eq!(read, [("Style", 15.0), ("Fill generator", 1.5)]);

        let many = String::from_iter((1..=31).map(|number| format!("c{number} = 1\n")));
        assert!(error(&format!("[criteria]\n{many}")).starts_with("r, line 32: "));
        let long = format!("criteria.{} = 1", "a".repeat(61));
        assert!(error(&long).contains("at most 60"));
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
            ("[late]\ndeadline = 2027-03-01", "a day and a time"),
            ("[late]\ndeadline = '1/3/2027 23:59'", "a day and a time"),
            ("[late]\nper_day = -1", "0 or more"),
            ("[late]\nper_day = '10%'", "0 or more"),
            ("\nper_day = 1", "did you mean `per_day`, under [late]?"),
            ("[marks]\nbeats = { champ = 1 }", "backtracking, champion"),
            ("[marks]\nbeats = { eager = 1, Eager = 2 }", "each once"),
            ("[marks]\nbeats = ['eager']", "{ backtracking = 0.5 }"),
            ("\ngame = 'salto'", "robot, leap, or a packed game"),
            (
                "game = 'leap'\nmarks.scale = [[0, 0], [4400, 9]]",
                "percentage",
            ),
            (
                "game = 'leap'\nmarks.scale = [[0.5, 0], [1, 10]]",
                "percentage",
            ),
            (
                "game = 'leap'\nmarks.beats.champion = 1",
                "are eager, backtracking",
            ),
            ("[build]\nsource = true", "required or optional"),
            ("[criteria]\nStyle = 0", "above 0"),
            ("[criteria]\nStyle = 10.5", "cap of 10"),
            ("[criteria]\nStyle = nan", "above 0"),
            ("[criteria]\nStyle = 'yes'", "above 0"),
            ("[criteria]\n'' = 1", "a letter or a digit"),
            ("[criteria]\n'++' = 1", "a letter or a digit"),
            ("[criteria]\n\"a\\nb\" = 1", "on one line"),
            ("[criteria]\n'Days late' = 1", "already a column"),
            ("[criteria]\nComments = 1", "already a column"),
            ("criteria.Style = 1\ncriteria.STYLE = 1", "`Style`"),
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
