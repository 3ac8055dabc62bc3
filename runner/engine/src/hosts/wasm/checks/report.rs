//! Reads the `struct report` of `assets/c/checks/checks.h`. It lies in the
//! module's own memory, so any number in it may be anything.

use super::leads::Leads;
use super::names;
use super::source_texts::SourceTexts;
use crate::faults::{BlockHistory, CodeMistake, Overflowing, PlayFault, Reach, Region};
use std::num::NonZeroU32;

/// A step of a match that the checks can stop at.
pub type Event = NonZeroU32;

const MAX_NAME_BYTES: usize = 500;

pub struct Report {
    mistake: u32,
    region: u32,
    name: String,
    offset: i32,
    extent: u32,
    width: u32,
    is_one_value: bool,
    position: u32,
    /// Of the block that the mistake is about.
    pub made: Option<Event>,
    pub freed: Option<Event>,
    /// Whether memory was read that seems never to have been set: as a wider value, and as a byte.
    pub has_read_unset_value: bool,
    pub has_read_unset_byte: bool,
    pub reseed: Option<Event>,
    pub leads: Leads,
}

/// From `address` to the end of `memory`.
pub(super) fn words_at(memory: &[u8], address: usize) -> impl Iterator<Item = u32> {
    let (words, _) = memory.get(address..).unwrap_or_default().as_chunks();
    words.iter().copied().map(u32::from_le_bytes)
}

mod mistake {
    pub const OUTSIDE: u32 = 1;
    pub const BAD_INDEX: u32 = 2;
    pub const USE_AFTER_FREE: u32 = 3;
    pub const DOUBLE_FREE: u32 = 4;
    pub const BAD_FREE: u32 = 5;
    pub const NULL_POINTER: u32 = 6;
    pub const WILD_POINTER: u32 = 7;
    pub const USE_AFTER_RETURN: u32 = 8;
    pub const STACK_OVERFLOW: u32 = 9;
    pub const BAD_SHIFT: u32 = 10;
    pub const LONG_OVERFLOW: u32 = 11;
    pub const EMPTY_CONTAINER: u32 = 12;
    pub const OUTSIDE_STRING: u32 = 13;
    pub const DIVISION_BY_ZERO: u32 = 14;
}

mod region {
    pub const VARIABLE: u32 = 1;
    pub const BLOCK: u32 = 2;
    pub const VECTOR: u32 = 3;
    pub const BOARD_ROW: u32 = 4;
    pub const BOARD: u32 = 5;
}

impl Report {
    pub(super) fn read(memory: &[u8], address: usize, leads: Leads) -> Option<Self> {
        let mut words = words_at(memory, address);
        let mut next = || words.next();
        let text_at = |start: u32, length: u32| {
            let length = MAX_NAME_BYTES.min(length as usize);
            let bytes = memory.get(start as usize..)?.get(..length)?;
            Some(String::from_utf8_lossy(bytes).into_owned())
        };
        Some(Self {
            mistake: next()?,
            region: next()?,
            name: text_at(next()?, next()?)?,
            offset: next()? as i32,
            extent: next()?,
            width: next()?,
            is_one_value: next()? != 0,
            position: next()?,
            made: Event::new(next()?),
            freed: Event::new(next()?),
            has_read_unset_value: next()? != 0,
            has_read_unset_byte: next()? != 0,
            reseed: Event::new(next()?),
            leads,
        })
    }

    /// Only for telling two reports apart.
    pub fn mistake_number(&self) -> u32 {
        self.mistake
    }

    /// If what stopped the match is a fault that code without checks has too.
    pub fn ordinary_fault(&self) -> Option<PlayFault> {
        match self.mistake {
            mistake::STACK_OVERFLOW => Some(PlayFault::StackOverflow),
            mistake::DIVISION_BY_ZERO => Some(PlayFault::DividedByZero),
            _ => None,
        }
    }

    pub fn has_read_unset(&self) -> bool {
        self.has_read_unset_value || self.has_read_unset_byte
    }

    pub fn is_of_a_vector(&self) -> bool {
        self.region == region::VECTOR
    }

    /// What stopped the match at `place`, if a check did.
    pub fn mistake(
        &self,
        block: BlockHistory,
        place: Option<&str>,
        sources: &SourceTexts,
    ) -> Option<CodeMistake> {
        Some(match self.mistake {
            mistake::OUTSIDE => CodeMistake::OutOfBounds {
                region: self.region(block, sources),
                reach: self.reach(place.and_then(|place| sources.written_line(place))),
            },
            mistake::BAD_INDEX => {
                let line = place.and_then(|place| sources.compiled_line(place));
                let name = line.and_then(|line| names::of_array(line, self.position, &self.name));
                CodeMistake::OutOfBounds {
                    region: name.map_or(Region::Array, |name| Region::Variable { name }),
                    reach: Reach::Index {
                        index: self.offset,
                        count: names::length_of_type(&self.name),
                    },
                }
            }
            mistake::USE_AFTER_FREE => CodeMistake::UseAfterFree(block),
            mistake::DOUBLE_FREE => CodeMistake::DoubleFree(block),
            mistake::EMPTY_CONTAINER => CodeMistake::EmptyContainer,
            mistake::OUTSIDE_STRING => CodeMistake::OUTSIDE_CONTAINER,
            mistake::BAD_FREE => CodeMistake::BadFree,
            mistake::NULL_POINTER => CodeMistake::NullPointer { refused_at: None },
            mistake::WILD_POINTER => CodeMistake::WildPointer,
            mistake::USE_AFTER_RETURN => CodeMistake::UseAfterReturn,
            mistake::BAD_SHIFT => CodeMistake::Overflow {
                of: Overflowing::Shift {
                    places: self.offset,
                    bits: self.extent,
                },
            },
            mistake::LONG_OVERFLOW => CodeMistake::Overflow {
                of: Overflowing::Long,
            },
            _ => return None,
        })
    }

    /// For a match that was stopped at a read of unset memory.
    pub fn unset_mistake(&self, sources: &SourceTexts) -> CodeMistake {
        match names::of_variable(&self.name, sources) {
            // The compiler keeps a function's result in a local of this name.
            Some(name) if name == "retval" => CodeMistake::MissingReturn,
            variable => CodeMistake::Uninitialized { variable },
        }
    }

    fn region(&self, block: BlockHistory, sources: &SourceTexts) -> Region {
        match (self.region, names::of_variable(&self.name, sources)) {
            (region::VARIABLE, Some(name)) => Region::Variable { name },
            (region::BLOCK, _) => Region::Block {
                bytes: self.extent,
                lacks_sizeof: block
                    .made_at
                    .as_deref()
                    .is_some_and(|place| lacks_sizeof(place, sources)),
                made_at: block.made_at,
            },
            (region::VECTOR, _) => Region::Vector,
            (region::BOARD, _) => Region::Board,
            (region::BOARD_ROW, _) => Region::BoardRow { row: self.position },
            _ => Region::Array,
        }
    }

    /// As `queue[tail] = node` is, for a struct.
    fn is_copy_of_an_element(&self) -> bool {
        let is_whole = |bytes: u32| bytes != 0 && bytes.is_multiple_of(self.width);
        is_whole(self.offset.unsigned_abs()) && is_whole(self.extent)
    }

    /// Only the width of what `line` reached is known. If that is a field, or a row's own
    /// pointer, an index in such steps is not the one that the student wrote.
    fn may_be_part_of_an_element(&self, line: &str) -> bool {
        let line = String::from_iter(line.split_whitespace());
        let has_field = line.contains("].") || line.contains("->");
        let is_one_index = line.contains('[') && !line.contains("][");
        match self.region {
            region::BOARD | region::BOARD_ROW => false,
            region::VECTOR => has_field || !is_one_index,
            _ => has_field,
        }
    }

    fn reach(&self, line: Option<&str>) -> Reach {
        let may_be_part = line.is_some_and(|line| self.may_be_part_of_an_element(line));
        match i32::try_from(self.width) {
            _ if self.region == 0 || (self.is_one_value && may_be_part) => Reach::Unknown,
            Ok(width @ 1..) if self.is_one_value || self.is_copy_of_an_element() => Reach::Value {
                index: self.offset.div_euclid(width),
                count: self.extent / self.width,
                width: self.width,
            },
            _ => Reach::Bytes {
                offset: self.offset,
                end: i64::from(self.offset) + i64::from(self.width),
                size: self.extent,
            },
        }
    }
}

/// Whether the line at `place` seems to ask for so many bytes, where it means so many values.
fn lacks_sizeof(place: &str, sources: &SourceTexts) -> bool {
    let line = sources.written_line(place).unwrap_or_default();
    (line.contains("malloc") || line.contains("realloc")) && !line.contains("sizeof")
}
