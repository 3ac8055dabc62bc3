//! Reads `game.toml`, and points at what is wrong in it. A pack has the same keys as JSON,
//! and is held to the same rules.

use super::description::{Description, MAX_MOVES, MAX_SIDE, Translated};
use super::look::{COLOURS, CellLook, Colour, Figure, Look, SHAPES};
use super::mistakes::GameMistake;
use crate::games::{BaselineMean, MAX_FILLS, Scoring, scale};
use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde_json::{Map, Value};
use std::ops::Range;
use sweepbox_basics::{BadInput, Expected, Language, escape, message, text};
use toml::de::{DeTable, DeValue};
use unicode_width::UnicodeWidthStr;

pub const MAX_DESCRIPTION_BYTES: u64 = 64 << 10;
const LONGEST_NAME: usize = 60;
const MOST_MOVE_NAMES: usize = 256;

const REQUIRED: [&str; 4] = ["name", "rows", "cols", "moves"];
const KEYS: [&str; 8] = [
    "name",
    "rows",
    "cols",
    "moves",
    "move_names",
    "matches",
    "scale",
    "cells",
];
const KEYS_OF_A_CELL: [&str; 5] = ["name", "colour", "color", "shape", "emoji"];

/// A mistake, and the keys that lead to it from the top.
struct Flaw {
    keys: Vec<String>,
    mistake: GameMistake,
}

type Read<T> = Result<T, Flaw>;

impl From<GameMistake> for Flaw {
    fn from(mistake: GameMistake) -> Self {
        Self {
            keys: Vec::new(),
            mistake,
        }
    }
}

impl From<Expected> for Flaw {
    fn from(expected: Expected) -> Self {
        GameMistake::BadValue { expected }.into()
    }
}

impl Description {
    /// `baselines` are the names that its scale may use.
    pub fn parse(typed: &str, file: &str, baselines: &[String]) -> Result<Self, BadInput> {
        let text = text::as_typed(typed);
        let document = DeTable::parse(&text).map_err(|error| {
            let detail = error.message().into();
            let span = error.span().unwrap_or(0..0);
            BadInput::in_text(file, &text, span, GameMistake::Syntax { detail })
        })?;
        let value_of = |value: &toml::Spanned<DeValue<'_>>| {
            // What JSON cannot hold, no key takes.
            Value::deserialize(value.clone().into_deserializer()).unwrap_or_default()
        };
        // The first mistake of the file is the one to tell.
        let mut entries = Vec::from_iter(document.get_ref());
        entries.sort_by_key(|(key, _)| key.span().start);
        let entries = entries
            .into_iter()
            .map(|(key, value)| (key.get_ref().to_string(), value_of(value)));
        let read = Self::of_entries(entries.collect(), Some(baselines));
        read.map_err(|Flaw { keys, mistake }| {
            let is_of_the_value = matches!(mistake, GameMistake::BadValue { .. });
            let span = span_of(document.get_ref(), &keys, is_of_the_value).unwrap_or(0..0);
            BadInput::in_text(file, &text, span, mistake)
        })
    }

    /// `None` unless it is what a sound file gives.
    pub(super) fn of_json(json: &str) -> Option<Self> {
        let json = Some(json).filter(|json| json.len() as u64 <= 2 * MAX_DESCRIPTION_BYTES)?;
        let read = Self::of_entries(
            Vec::from_iter(serde_json::from_str::<Map<_, _>>(json).ok()?),
            None,
        )
        .ok()?;
        Some(Self {
            json: json.into(),
            ..read
        })
    }

    fn of_entries(entries: Vec<(String, Value)>, baselines: Option<&[String]>) -> Read<Self> {
        let mut read = Self::default();
        let given = each_key(
            entries.iter().map(|(key, value)| (key, value)),
            &KEYS,
            |key, value| {
                match key {
                    "name" => read.name = name(value)?,
                    "rows" => read.size.rows = count(value, MAX_SIDE)?,
                    "cols" => read.size.cols = count(value, MAX_SIDE)?,
                    "moves" => read.size.moves = count(value, MAX_MOVES)?,
                    "move_names" => read.move_names = move_names(value)?,
                    "matches" => read.matches = Some(count(value, MAX_FILLS as usize)? as u64),
                    "scale" => read.scale = own_scale(value, baselines)?,
                    _ => read.look = look(value)?,
                }
                Ok(())
            },
        )?;
        if let Some(key) = REQUIRED.into_iter().find(|key| !given.contains(key)) {
            return Err(GameMistake::MissingKey { key }.into());
        }
        read.json = Value::from(Map::from_iter(entries)).to_string();
        Ok(read)
    }
}

/// Of the last of `keys`, or of its value.
fn span_of(table: &DeTable<'_>, keys: &[String], of_the_value: bool) -> Option<Range<usize>> {
    let (first, rest) = keys.split_first()?;
    let (key, value) = table.iter().find(|(key, _)| key.get_ref() == first)?;
    match value.get_ref() {
        DeValue::Table(inner) if !rest.is_empty() => span_of(inner, rest, of_the_value),
        _ if of_the_value => Some(value.span()),
        _ => Some(key.span()),
    }
}

fn under<T>(key: &str, read: Read<T>) -> Read<T> {
    read.map_err(|mut flaw| {
        flaw.keys.insert(0, key.into());
        flaw
    })
}

/// Calls `set` with each key as `known` spells it. Returns those that were there.
fn each_key<'a>(
    entries: impl IntoIterator<Item = (&'a String, &'a Value)>,
    known: &[&'static str],
    mut set: impl FnMut(&'static str, &Value) -> Read<()>,
) -> Read<Vec<&'static str>> {
    let mut given = Vec::new();
    for (typed, value) in entries {
        let key = known.iter().find(|key| key.eq_ignore_ascii_case(typed));
        let read = match key {
            Some(key) if given.contains(key) => Err(GameMistake::KeyTwice { key }.into()),
            Some(key) => set(key, value),
            None => Err(unknown_key(typed, known).into()),
        };
        under(typed, read)?;
        given.extend(key);
    }
    Ok(given)
}

fn unknown_key(typed: &str, known: &[&str]) -> GameMistake {
    GameMistake::UnknownKey {
        key: escape::name(typed),
        closest: text::closest(typed, known.iter().copied()).map(Into::into),
        known: known.iter().map(|key| key.to_string()).collect(),
    }
}

fn count(value: &Value, most: usize) -> Result<usize, Expected> {
    let in_quotes = || value.as_str()?.trim().parse().ok();
    let number = usize::deserialize(value).ok().or_else(in_quotes);
    let number = number.filter(|number| (1..=most).contains(number));
    number.ok_or(message!("expected-whole-number", least = 1_u32, most))
}

/// Text that a terminal would only draw, on one line.
fn plain_text(value: &Value) -> Option<&str> {
    let text = value.as_str()?.trim();
    (!text.is_empty() && escape::line(text) == text).then_some(text)
}

fn name(value: &Value) -> Result<Translated, Expected> {
    let mut codes = value.as_object().into_iter().flat_map(Map::keys);
    if let Some(code) = codes.find(|code| code.parse::<Language>().is_err()) {
        let known = Vec::from_iter(Language::all().iter().map(Language::to_string)).join(" / ");
        return Err(message!(
            "expected-language-code",
            code = escape::name(code),
            known
        ));
    }
    let one = |value| plain_text(value).filter(|text| text.chars().count() <= LONGEST_NAME);
    let translation = |(code, value): (&String, _)| {
        Some((
            code.parse::<Language>().ok()?.to_string(),
            one(value)?.into(),
        ))
    };
    let read = match value {
        Value::Object(all) if !all.is_empty() => all
            .iter()
            .map(translation)
            .collect::<Option<_>>()
            .map(Translated),
        _ => one(value).map(Translated::for_anyone),
    };
    read.ok_or(message!("expected-game-name", longest = LONGEST_NAME))
}

fn move_names(value: &Value) -> Result<Vec<Translated>, Expected> {
    let names = value
        .as_array()
        .filter(|names| names.len() <= MOST_MOVE_NAMES);
    let names = names.ok_or(message!("expected-move-names", most = MOST_MOVE_NAMES))?;
    names.iter().map(name).collect()
}

fn own_scale(
    value: &Value,
    baselines: Option<&[String]>,
) -> Result<Vec<scale::TypedPoint>, Expected> {
    let typed = scale::read(value)?;
    if let Some(names) = baselines {
        let unplayed = names
            .iter()
            .map(|name| BaselineMean::of(name.clone().leak(), 0.0));
        scale::resolve(&typed, &Vec::from_iter(unplayed), Scoring::Points)?;
    }
    Ok(typed)
}

fn look(value: &Value) -> Read<Look> {
    let cells = value.as_object().ok_or(message!("expected-cell"))?;
    let mut look = Look::default();
    for (key, value) in cells {
        let symbol = under(key, symbol(key))?;
        let cell = under(key, cell_look(value))?;
        let has_its_emoji = |other: &CellLook| {
            matches!(cell.figure, Some(Figure::Emoji(_))) && other.figure == cell.figure
        };
        if look.0.values().any(has_its_emoji) {
            return under(key, Err(message!("expected-other-emoji").into()));
        }
        look.0.insert(symbol, cell);
    }
    Ok(look)
}

fn symbol(key: &str) -> Read<u8> {
    let symbol = key
        .parse::<char>()
        .ok()
        .and_then(|one| u8::try_from(one).ok());
    let key = escape::name(key);
    Ok(symbol.ok_or(GameMistake::NotACharacter { key })?)
}

fn cell_look(value: &Value) -> Read<CellLook> {
    let entries = value.as_object().ok_or(message!("expected-cell"))?;
    let mut cell = CellLook::default();
    each_key(entries, &KEYS_OF_A_CELL, |key, value| {
        match key {
            "name" => cell.name = Some(name(value)?),
            "colour" | "color" => cell.colour = Some(colour(value)?),
            _ if cell.figure.is_some() => return Err(GameMistake::ShapeAndEmoji.into()),
            "shape" => cell.figure = Some(shape(value)?),
            _ => cell.figure = Some(emoji(value)?),
        }
        Ok(())
    })?;
    Ok(cell)
}

fn colour(value: &Value) -> Result<Colour, Expected> {
    let names = Vec::from_iter(COLOURS.iter().map(|(name, _)| name.to_string()));
    let colour = plain_text(value).and_then(Colour::parse);
    colour.ok_or(message!("expected-colour", names))
}

fn shape(value: &Value) -> Result<Figure, Expected> {
    let typed = plain_text(value).unwrap_or_default();
    let shape = SHAPES
        .iter()
        .find(|one| one.name.eq_ignore_ascii_case(typed));
    let choices = Vec::from_iter(SHAPES.iter().map(|one| one.name.to_owned()));
    shape
        .map(Figure::Shape)
        .ok_or(message!("expected-one-of", choices))
}

/// It must fit a cell of the terminal's board.
fn emoji(value: &Value) -> Result<Figure, Expected> {
    const LONGEST_SEQUENCE: usize = 10;
    let fits =
        |text: &&str| (1..=2).contains(&text.width()) && text.chars().count() <= LONGEST_SEQUENCE;
    let emoji = plain_text(value).filter(fits);
    emoji
        .map(|text| Figure::Emoji(text.into()))
        .ok_or(message!("expected-emoji"))
}
