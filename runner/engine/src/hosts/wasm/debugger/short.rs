//! A value as text: in short, or as a grid. The text is the same in every language.

use super::objects::{Elements, Object, Reader};
use super::program::Shape;
use crate::hosts::wasm::checks::shadow;
use crate::matches::Grid;
use sweepbox_basics::escape;

/// Stands for a part that was never set.
const UNSET: &str = "?";
const LEFT_OUT: &str = "…";
const UNKNOWN: &str = "{…}";
/// About how many characters a value takes, and a cell of a grid.
const ROOM: usize = 56;
const ROOM_IN_A_CELL: usize = 12;
/// Of a grid's rows and columns, as of a board's.
const MOST_LINES: u32 = 64;
/// An array of one dimension is cut into rows, so that one of 225 looks like the board.
const ROW_OF_A_LIST: u32 = 15;
const LONGEST_LIST: u32 = 600;

fn is_printable(byte: u8) -> bool {
    const EMPTY_CELL: u8 = 0xB7;
    byte.is_ascii_graphic() || [b' ', EMPTY_CELL].contains(&byte)
}

fn quoted(text: &[u8], room: usize) -> String {
    let lines = escape::lines(&[text, b"\n"].concat());
    format!(
        "\"{}\"",
        escape::shorten(&lines.join("\\n"), room.max(MOST_LINES as usize))
    )
}

impl Reader<'_> {
    /// `None` if it was never set.
    pub fn short(&self, object: &Object) -> Option<String> {
        if self.is_unset(object) {
            return None;
        }
        let text = self.text(object, ROOM);
        // By itself a `char` may be meant as either.
        Some(match (self.shape(object), self.integer(object)) {
            (Shape::Character, Some(number)) if is_printable(number as u8) => {
                format!("{number} '{}'", char::from(number as u8))
            }
            _ => text,
        })
    }

    fn text(&self, object: &Object, room: usize) -> String {
        if self.is_unset(object) {
            return UNSET.into();
        }
        let text = match self.shape(object) {
            Shape::Signed | Shape::Unsigned | Shape::Character => {
                self.integer(object).map(|number| number.to_string())
            }
            Shape::Boolean => self
                .integer(object)
                .map(|number| (number & 1 == 1).to_string()),
            Shape::Enumeration(names) => self.integer(object).map(|number| {
                let named = names.iter().find(|(value, _)| i128::from(*value) == number);
                named.map_or_else(|| number.to_string(), |(_, name)| name.clone())
            }),
            Shape::Float => self.float(object),
            _ if room == 0 => Some(LEFT_OUT.into()),
            Shape::Pointer(_) | Shape::Reference(_) => self.pointer(object, room),
            Shape::Array { .. } => self
                .elements(object)
                .map(|all| self.string_or_list(all, room)),
            Shape::Vector(_) | Shape::Deque(_) => {
                self.elements(object).map(|all| self.list(all, room))
            }
            Shape::Record(_) => Some(self.record(object, room)),
            Shape::VectorOfBits => self.bits(object, room),
            Shape::String => self.string_of_cpp(object).map(|text| quoted(text, room)),
            Shape::Wrapper(_) | Shape::Opaque => None,
        };
        text.unwrap_or_else(|| UNKNOWN.into())
    }

    fn float(&self, object: &Object) -> Option<String> {
        let bytes = self.bytes(object.address, self.size_of(object.kind)?)?;
        // This form gives a huge number an exponent.
        let text = match bytes.try_into() {
            Ok(single) => format!("{:?}", f32::from_le_bytes(single)),
            Err(_) => format!("{:?}", f64::from_le_bytes(bytes.try_into().ok()?)),
        };
        Some(text.trim_end_matches(".0").into())
    }

    /// One that leads to nothing that can be read is shown as its address.
    fn pointer(&self, object: &Object, room: usize) -> Option<String> {
        let address = self.word(object.address, 0)?;
        let Some(elements) = self.elements(object).filter(|all| all.count > 0) else {
            return Some(if address == 0 {
                "NULL".into()
            } else {
                format!("{address:#x}")
            });
        };
        let is_text = matches!(self.program.types[elements.kind].shape, Shape::Character);
        let usable = || shadow::usable_from(address, |at, length| self.bytes(at, length));
        let characters = is_text.then(|| self.bytes(address, usable())).flatten();
        if let Some(text) = characters.and_then(|bytes| self.as_string(bytes)) {
            return Some(quoted(text, room));
        }
        let room = room.saturating_sub(4);
        Some(match elements.count {
            1 => format!("→ {}", self.text(&self.element(elements, 0)?, room)),
            _ => format!("→ {}", self.list(elements, room)),
        })
    }

    /// Up to its NUL, unless these seem to be numbers.
    fn as_string<'b>(&self, bytes: &'b [u8]) -> Option<&'b [u8]> {
        let mut parts = bytes.splitn(2, |&byte| byte == 0);
        let text = parts.next()?;
        let rest = parts.next().unwrap_or_default();
        text.iter().for_each(|&byte| self.bytes_seen.add(byte));
        let is_of_text = |byte: &u8| is_printable(*byte) || b"\n\t".contains(byte);
        let is_readable = text.iter().all(is_of_text)
            || str::from_utf8(text).is_ok_and(|text| !text.contains(char::is_control));
        let is_spare = |byte: &u8| [0, self.unset_byte].contains(byte) || is_of_text(byte);
        let are_numbers = match text {
            [] => rest.contains(&0),
            _ => text.iter().all(u8::is_ascii_control),
        };
        let is_a_string = is_readable
            && !text.contains(&self.unset_byte)
            && rest.iter().all(is_spare)
            && !are_numbers;
        is_a_string.then_some(text)
    }

    fn string_or_list(&self, elements: Elements, room: usize) -> String {
        let is_text = matches!(self.program.types[elements.kind].shape, Shape::Character);
        let first = self.element(elements, 0).filter(|_| is_text);
        let bytes =
            first.and_then(|first| self.bytes(first.address, elements.count.min(LONGEST_LIST)));
        match bytes.and_then(|bytes| self.as_string(bytes)) {
            Some(text) => quoted(text, room),
            None => self.list(elements, room),
        }
    }

    /// A short string lies in the object itself, with its length in the last byte.
    fn string_of_cpp(&self, object: &Object) -> Option<&[u8]> {
        const IS_LONG: u8 = 0x80;
        let (last, inside) = self.bytes(object.address, 12)?.split_last()?;
        if last & IS_LONG == 0 {
            return inside.get(..usize::from(*last));
        }
        let length = self.word(object.address, 1)?.min(LONGEST_LIST);
        self.bytes(self.word(object.address, 0)?, length)
    }

    fn list(&self, elements: Elements, room: usize) -> String {
        braces(elements.count, room, |index, room| {
            match self.element(elements, index.into()) {
                Some(element) => self.text(&element, room),
                None => UNKNOWN.into(),
            }
        })
        .with_count()
    }

    fn record(&self, object: &Object, room: usize) -> String {
        let fields = self.fields(object);
        let field = |index: u32, room: usize| {
            let (name, field) = &fields[index as usize];
            // A large field leaves room for those after it.
            let share = if index as usize + 1 < fields.len() {
                room / 2
            } else {
                room
            };
            format!(
                "{name} = {}",
                self.text(field, share.saturating_sub(name.len()))
            )
        };
        braces(fields.len() as u32, room, field).text
    }

    fn bits(&self, object: &Object, room: usize) -> Option<String> {
        let words = self.word(object.address, 0)?;
        let bit = |index: u32, _| match self.word(words, index / 32) {
            Some(word) => (word >> (index % 32) & 1 == 1).to_string(),
            None => UNKNOWN.into(),
        };
        Some(braces(self.word(object.address, 1)?, room, bit).with_count())
    }

    /// For an array of arrays, and for a long list.
    pub fn grid(&self, object: &Object) -> Option<Grid> {
        let outer = self.elements(object)?;
        let element = |index: u32| self.element(outer, index.into());
        let row = |index| self.row(&element(index)?);
        if (2..=MOST_LINES).contains(&outer.count)
            && let Some(rows) = Option::<Vec<Vec<Object>>>::from_iter((0..outer.count).map(row))
        {
            let has_cells = rows.iter().any(|row| !row.is_empty());
            return has_cells.then(|| self.grid_of(&rows, false));
        }
        let is_a_string = self.text(object, 1).starts_with('"');
        if outer.count <= ROW_OF_A_LIST / 2 || is_a_string {
            return None;
        }
        let cells =
            Option::<Vec<Object>>::from_iter((0..outer.count.min(LONGEST_LIST)).map(element))?;
        let rows = Vec::from_iter(cells.chunks(ROW_OF_A_LIST as usize).map(<[Object]>::to_vec));
        Some(self.grid_of(&rows, true))
    }

    fn row(&self, object: &Object) -> Option<Vec<Object>> {
        let elements = self.elements(object)?;
        let is_pointer = matches!(self.shape(object), Shape::Pointer(_));
        if elements.count > MOST_LINES + 1 || (is_pointer && elements.count < 2) {
            return None;
        }
        (0..elements.count)
            .map(|index| self.element(elements, index.into()))
            .collect()
    }

    fn grid_of(&self, rows: &[Vec<Object>], is_a_list: bool) -> Grid {
        let character = |cell: &Object| match self.shape(cell) {
            Shape::Character => self.integer(cell).map(|number| number as u8),
            _ => None,
        };
        let is_drawn =
            |cell: &Object| character(cell).is_some_and(|byte| byte == 0 || is_printable(byte));
        let has_a_letter = |cell: &Object| character(cell) > Some(0) && !self.is_unset(cell);
        let cells = || rows.iter().flatten();
        let is_text =
            cells().all(|cell| self.is_unset(cell) || is_drawn(cell)) && cells().any(has_a_letter);
        // The board's rows are strings.
        let ends_each_row = is_text
            && rows
                .iter()
                .all(|row| row.last().and_then(character) == Some(0));
        let text = |cell: &Object| match character(cell).filter(|_| is_text && !self.is_unset(cell))
        {
            Some(0) => "\\0".into(),
            Some(byte) => char::from(byte).into(),
            None => self.cell(cell),
        };
        let row = |row: &Vec<Object>| match row.split_last() {
            Some((_nul, letters)) if ends_each_row => letters.iter().map(text).collect(),
            _ => row.iter().map(text).collect(),
        };
        Grid {
            rows: rows.iter().map(row).collect(),
            is_a_list,
        }
    }

    /// A struct goes without the names of its fields, and a `bool` is a digit.
    fn cell(&self, object: &Object) -> String {
        let part = |part: &Object| match (self.shape(part), self.integer(part)) {
            (Shape::Boolean, Some(number @ 0..=1)) => number.to_string(),
            _ => self.text(part, 1),
        };
        let fields = self.fields(object);
        if fields.is_empty() || self.is_unset(object) {
            return escape::shorten(&part(object), ROOM_IN_A_CELL);
        }
        let parts = fields
            .iter()
            .take(ROOM_IN_A_CELL)
            .map(|(_, field)| part(field));
        escape::shorten(&Vec::from_iter(parts).join(","), ROOM_IN_A_CELL)
    }
}

struct Braces {
    text: String,
    /// Given if some were left out.
    whole_count: Option<u32>,
}

impl Braces {
    fn with_count(self) -> String {
        match self.whole_count {
            Some(count) => format!("{} [{count}]", self.text),
            None => self.text,
        }
    }
}

/// As many of `count` parts as there is room for. `part` takes an index, and the room that is left.
fn braces(count: u32, room: usize, part: impl Fn(u32, usize) -> String) -> Braces {
    /// With less, a part that has parts of its own would say nothing.
    const LEAST_ROOM: usize = 8;
    let mut parts = Vec::new();
    let mut left = room;
    while left > 0 && (parts.len() as u32) < count {
        let share = left * 3 / 4;
        let room_of_part = if share < LEAST_ROOM { 0 } else { share };
        let text = part(parts.len() as u32, room_of_part);
        if text == LEFT_OUT {
            break;
        }
        left = left.saturating_sub(text.chars().count() + 2);
        parts.push(text);
    }
    let is_cut = (parts.len() as u32) < count;
    parts.extend(is_cut.then(|| LEFT_OUT.into()));
    Braces {
        text: format!("{{{}}}", parts.join(", ")),
        whole_count: is_cut.then_some(count),
    }
}
