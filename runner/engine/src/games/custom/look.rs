//! How each character of a board is drawn.

use super::description::Translated;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;
use sweepbox_basics::Words;

/// By the character's byte. One that it lacks is drawn as itself.
#[derive(Clone, Default)]
pub struct Look(pub BTreeMap<u8, CellLook>);

#[derive(Clone, Default)]
pub struct CellLook {
    pub name: Option<Translated>,
    pub colour: Option<Colour>,
    pub figure: Option<Figure>,
}

#[derive(Clone, PartialEq)]
pub enum Figure {
    Shape(&'static Shape),
    Emoji(String),
}

#[derive(PartialEq)]
pub struct Shape {
    pub name: &'static str,
    glyph: &'static str,
    /// For SVG, around the middle of a cell of side 1.
    path: &'static str,
}

const fn shape(name: &'static str, glyph: &'static str, path: &'static str) -> Shape {
    Shape { name, glyph, path }
}

#[rustfmt::skip]
pub static SHAPES: [Shape; 9] = [
    shape("block", "██", "M-.5-.5h1v1h-1z"),
    shape("square", "■", "M-.36-.36h.72v.72h-.72z"),
    shape("circle", "●", "M-.36 0a.36.36 0 1 0 .72 0a.36.36 0 1 0-.72 0"),
    shape("ring", "○", "M-.38 0a.38.38 0 1 0 .76 0a.38.38 0 1 0-.76 0M-.22 0a.22.22 0 1 1 .44 0a.22.22 0 1 1-.44 0"),
    shape("dot", "·", "M-.08 0a.08.08 0 1 0 .16 0a.08.08 0 1 0-.16 0"),
    shape("diamond", "◆", "M0-.44L.44 0L0 .44L-.44 0z"),
    shape("triangle", "▲", "M0-.4L.42.36H-.42z"),
    shape("star", "★", "M0-.44L.11-.12L.44-.12L.17.09L.27.41L0 .21L-.27.41L-.17.09L-.44-.12L-.11-.12z"),
    shape("cross", "×", "M-.38-.26L-.26-.38L0-.12L.26-.38L.38-.26L.12 0L.38.26L.26.38L0 .12L-.26.38L-.38.26L-.12 0z"),
];

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(into = "String")]
pub struct Colour {
    pub rgb: [u8; 3],
    /// Its number among a terminal's 256, if it was given by name. Every terminal has those.
    pub in_terminal: Option<u8>,
}

const fn named(rgb: u32, in_terminal: u8) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour {
        rgb: [red, green, blue],
        in_terminal: Some(in_terminal),
    }
}

/// Each can be seen on a light page and on a dark one.
pub static COLOURS: [(&str, Colour); 14] = [
    ("red", named(0xE5484D, 1)),
    ("orange", named(0xF0801E, 208)),
    ("yellow", named(0xD9A800, 3)),
    ("green", named(0x30A46C, 2)),
    ("cyan", named(0x12A5C0, 6)),
    ("blue", named(0x3B82F6, 4)),
    ("purple", named(0x9A5CD0, 5)),
    ("magenta", named(0xCF3FB5, 13)),
    ("pink", named(0xEC7AB0, 211)),
    ("brown", named(0xA5713F, 130)),
    ("grey", named(0x8B93A1, 244)),
    ("gray", named(0x8B93A1, 244)),
    ("white", named(0xB9C0CC, 250)),
    ("black", named(0x555C68, 240)),
];

impl Colour {
    /// A name, `#rgb` or `#rrggbb`, in any letter case.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let Some(hex) = text.strip_prefix('#') else {
            let found = COLOURS
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(text));
            return found.map(|(_, colour)| *colour);
        };
        let digits: Option<Vec<u8>> = hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
        let rgb = match digits?[..] {
            [red, green, blue] => [red, green, blue].map(|digit| 17 * digit),
            [a, b, c, d, e, f] => [16 * a + b, 16 * c + d, 16 * e + f],
            _ => return None,
        };
        Some(Self {
            rgb,
            in_terminal: None,
        })
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

/// What a viewer draws for one character, in its reader's language.
#[derive(Clone, Serialize)]
pub struct Sign {
    pub symbol: u8,
    pub character: char,
    pub name: Option<String>,
    pub colour: Option<Colour>,
    pub path: Option<&'static str>,
    pub emoji: Option<String>,
    /// Whether the character is drawn: alone, or on a shape that would differ only in colour.
    pub shows_character: bool,
    /// Two columns wide.
    #[serde(skip)]
    pub in_terminal: String,
}

/// A cell's byte as Latin-1, or something in its place that can be seen.
pub fn character(symbol: u8) -> char {
    const PICTURES_OF_CONTROLS: u32 = 0x2400;
    match symbol {
        ..0x20 => char::from_u32(PICTURES_OF_CONTROLS + u32::from(symbol)).unwrap_or('?'),
        0x7F..=0xA0 | 0xAD => '¿',
        _ => symbol.into(),
    }
}

impl Look {
    pub fn sign(&self, symbol: u8, words: &Words) -> Sign {
        let plain = CellLook::default();
        let own = self.0.get(&symbol).unwrap_or(&plain);
        let is_shared = self
            .0
            .values()
            .filter(|one| one.figure == own.figure)
            .count()
            > 1;
        let (shape, emoji) = match &own.figure {
            Some(Figure::Shape(shape)) => (Some(*shape), None),
            Some(Figure::Emoji(emoji)) => (None, Some(emoji.clone())),
            None => (None, None),
        };
        let character = character(symbol);
        // Terminals disagree on the width of an emoji that these join or restyle.
        let simple_emoji = emoji
            .as_deref()
            .and_then(|emoji| emoji.split(['\u{fe0f}', '\u{200d}']).next());
        let glyph = shape.map(|shape| shape.glyph).or(simple_emoji);
        let in_terminal = match glyph {
            None => format!("{character} "),
            Some(glyph) if is_shared => glyph.chars().take(1).chain([character]).collect(),
            Some(glyph) if unicode_width::UnicodeWidthStr::width(glyph) == 1 => format!("{glyph} "),
            Some(glyph) => glyph.into(),
        };
        Sign {
            symbol,
            character,
            name: own.name.as_ref().map(|name| name.shown(words).into()),
            colour: own.colour,
            path: shape.map(|shape| shape.path),
            shows_character: glyph.is_none() || is_shared,
            emoji,
            in_terminal,
        }
    }

    /// Of the characters that have a name, or are not drawn as themselves.
    pub fn legend(&self, words: &Words) -> Vec<Sign> {
        let needs_a_line = |(_, one): &(&u8, &CellLook)| one.name.is_some() || one.figure.is_some();
        let listed = self.0.iter().filter(needs_a_line);
        listed
            .map(|(&symbol, _)| self.sign(symbol, words))
            .collect()
    }
}
