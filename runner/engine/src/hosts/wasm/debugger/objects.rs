//! Finds variables and their parts in a module's memory. Any address in it may be wrong.

use super::program::{Base, Field, Length, Location, Offset, Program, Shape, TypeId, Variable};
use super::tracker::Call;
use super::view::BytesSeen;
use crate::hosts::wasm::checks::shadow;
use std::cell::RefCell;
use std::ops::Range;

/// Of types within types, and of pointers that are followed.
pub(super) const MAX_NESTING: usize = 8;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Object {
    pub address: u32,
    pub kind: TypeId,
    /// Of a bit-field.
    pub bits: Option<Range<u32>>,
    /// Of a whole number that the compiler gives no address.
    constant: Option<i64>,
}

impl Object {
    pub fn at(address: u32, kind: TypeId) -> Self {
        Self {
            address,
            kind,
            bits: None,
            constant: None,
        }
    }

    fn field(&self, field: &Field) -> Self {
        Self {
            address: self.address.wrapping_add(field.offset),
            kind: field.kind,
            bits: field.bits.clone(),
            constant: None,
        }
    }
}

/// Those of an array or a container, or those that a pointer leads to.
#[derive(Clone, Copy)]
pub(super) struct Elements {
    pub kind: TypeId,
    pub size: u32,
    pub count: u32,
    layout: Layout,
}

#[derive(Clone, Copy)]
enum Layout {
    InARow {
        start: u32,
    },
    /// A deque's: `blocks` points to their addresses, and the first element is `skipped` into them.
    InBlocks {
        blocks: u32,
        skipped: u32,
    },
}

impl Elements {
    /// The one that holds `address`.
    pub fn index_of(self, address: u32) -> Option<u32> {
        let Layout::InARow { start } = self.layout else {
            return None;
        };
        Some(address.checked_sub(start)? / self.size).filter(|index| *index < self.count)
    }
}

/// Memory, as one call sees it.
pub(super) struct Reader<'a> {
    pub program: &'a Program,
    pub memory: &'a [u8],
    pub call: &'a Call,
    pub unset_byte: u8,
    pub bytes_seen: &'a BytesSeen,
    /// What has been read. For as long as that stays the same, so does what was made of it.
    pub touched: RefCell<Vec<Range<usize>>>,
}

impl<'a> Reader<'a> {
    pub fn bytes(&self, address: u32, length: u32) -> Option<&'a [u8]> {
        let range = address as usize..address.checked_add(length)? as usize;
        let bytes = self.memory.get(range.clone())?;
        let mut touched = self.touched.borrow_mut();
        match touched.last_mut() {
            Some(last) if (last.start..=last.end).contains(&range.start) => {
                last.end = last.end.max(range.end);
            }
            _ => touched.push(range),
        }
        Some(bytes)
    }

    /// The one at `index`, of those that lie in a row at `address`.
    pub fn word(&self, address: u32, index: u32) -> Option<u32> {
        let bytes = self.bytes(address.checked_add(index.checked_mul(4)?)?, 4)?;
        Some(u32::from_le_bytes(bytes.try_into().ok()?))
    }

    pub fn shape(&self, object: &Object) -> &'a Shape {
        &self.program.types[object.kind].shape
    }

    fn address(&self, location: &Location) -> Option<u32> {
        let base = match location.base {
            Base::Fixed(address) => address,
            Base::Constant(_) => return None,
            Base::Frame => self.call.frame_base,
            Base::Local(wanted) => {
                self.call
                    .locals
                    .iter()
                    .find(|(local, _)| *local == wanted)?
                    .1
            }
        };
        location
            .steps
            .iter()
            .try_fold(base, |address, step| match step {
                Offset::Add(offset) => Some(address.wrapping_add(*offset)),
                Offset::Follow => self.word(address, 0),
            })
    }

    pub fn variable(&self, variable: &Variable) -> Option<Object> {
        if let Base::Constant(value) = variable.location.base {
            let object = Object {
                constant: Some(value),
                ..Object::at(0, variable.kind)
            };
            return self.integer(&object).map(|_| object);
        }
        Some(self.resolved(Object::at(self.address(&variable.location)?, variable.kind)))
    }

    /// Where a local of fixed size lies in its frame.
    pub fn own_bytes(&self, variable: &Variable) -> Option<Range<usize>> {
        let in_frame = variable.born_at.is_some() && variable.location.base == Base::Frame;
        let start = self.address(&variable.location).filter(|_| in_frame)? as usize;
        Some(start..start + self.program.fixed_size(variable.kind)? as usize)
    }

    /// What a reference refers to, and what one of the library's wrappers holds.
    fn resolved(&self, mut object: Object) -> Object {
        for _ in 0..MAX_NESTING {
            object = match self.shape(&object) {
                Shape::Wrapper(field) => object.field(field),
                Shape::Reference(kind) => match self.target_of(&object) {
                    Some(address) => Object::at(address, *kind),
                    None => break,
                },
                _ => break,
            };
        }
        object
    }

    fn length(&self, length: &Length) -> Option<u32> {
        match length {
            Length::Fixed(length) => Some(*length),
            Length::At(location) => self.word(self.address(location)?, 0),
        }
    }

    pub fn size_of(&self, kind: TypeId) -> Option<u32> {
        match &self.program.types[kind].shape {
            Shape::Array { element, length } => {
                self.size_of(*element)?.checked_mul(self.length(length)?)
            }
            _ => Some(self.program.types[kind].size),
        }
    }

    /// Whether no byte of it was ever set. A large one is not looked at whole.
    pub fn is_unset(&self, object: &Object) -> bool {
        const LARGEST: u32 = 16 << 10;
        let size = match &object.bits {
            Some(bits) => Some(bits.end.div_ceil(8)),
            None => self.size_of(object.kind),
        };
        let Some(size @ 1..=LARGEST) = size.filter(|_| object.constant.is_none()) else {
            return false;
        };
        let Some(&[first]) = self.bytes(object.address, 1) else {
            return false;
        };
        if size == 1 && !matches!(self.shape(object), Shape::Boolean) {
            self.bytes_seen.add(first);
        }
        let is_all_unset = |bytes: &[u8]| bytes.iter().all(|&byte| byte == self.unset_byte);
        first == self.unset_byte && self.bytes(object.address, size).is_some_and(is_all_unset)
    }

    /// `None` for what is no whole number.
    pub fn integer(&self, object: &Object) -> Option<i128> {
        let is_signed = match self.shape(object) {
            Shape::Signed | Shape::Character | Shape::Enumeration(_) => true,
            Shape::Unsigned | Shape::Boolean => false,
            _ => return None,
        };
        if let Some(constant) = object.constant {
            return Some(constant.into());
        }
        let whole = 0..self.size_of(object.kind)?.checked_mul(8)?;
        let bits = object.bits.clone().unwrap_or(whole);
        if bits.is_empty() || bits.end > u128::BITS {
            return None;
        }
        let bytes = self.bytes(object.address, bits.end.div_ceil(8))?;
        let raw = bytes
            .iter()
            .rev()
            .fold(0_u128, |sum, &byte| sum << 8 | u128::from(byte));
        let at_the_top = raw << (u128::BITS - bits.end);
        let back = u128::BITS - bits.len() as u32;
        Some(match is_signed {
            true => at_the_top as i128 >> back,
            false => (at_the_top >> back) as i128,
        })
    }

    /// With those of its base classes. Each has its name.
    pub fn fields(&self, object: &Object) -> Vec<(&'a str, Object)> {
        let mut fields = Vec::new();
        self.add_fields(object, MAX_NESTING, &mut fields);
        fields
    }

    pub fn field_named(&self, object: &Object, name: &str) -> Option<Object> {
        let mut fields = self.fields(object).into_iter();
        let (_, field) = fields.find(|(its_name, _)| *its_name == name)?;
        Some(field)
    }

    fn add_fields(&self, object: &Object, depth: usize, all: &mut Vec<(&'a str, Object)>) {
        let Shape::Record(fields) = self.shape(object) else {
            return;
        };
        for field in fields {
            match &field.name {
                Some(name) => all.push((name, self.resolved(object.field(field)))),
                None if depth > 0 => self.add_fields(&object.field(field), depth - 1, all),
                None => {}
            }
        }
    }

    /// The address in `pointer`, if the strategy may use what lies there.
    fn target_of(&self, pointer: &Object) -> Option<u32> {
        let address = self.word(pointer.address, 0)?;
        shadow::may_use(address, |at, length| self.bytes(at, length)).then_some(address)
    }

    /// What a pointer leads to.
    pub fn pointee(&self, pointer: &Object) -> Option<Object> {
        let Shape::Pointer(kind) = self.shape(pointer) else {
            return None;
        };
        Some(self.resolved(Object::at(self.target_of(pointer)?, *kind)))
    }

    /// A pointer has several only if it points to the start of an array or a block.
    pub fn elements(&self, object: &Object) -> Option<Elements> {
        let read = |at, length| self.bytes(at, length);
        let word = |index| self.word(object.address, index);
        let (Shape::Array { element: kind, .. }
        | Shape::Pointer(kind)
        | Shape::Vector(kind)
        | Shape::Deque(kind)) = self.shape(object)
        else {
            return None;
        };
        let size = self.size_of(*kind).filter(|size| *size > 0)?;
        let in_a_row = |start| Layout::InARow { start };
        let (layout, count) = match self.shape(object) {
            Shape::Array { length, .. } => (in_a_row(object.address), self.length(length)?),
            Shape::Vector(_) => (in_a_row(word(0)?), word(1)?.checked_sub(word(0)?)? / size),
            Shape::Deque(_) => {
                let layout = Layout::InBlocks {
                    blocks: word(1)?,
                    skipped: word(4)?,
                };
                (layout, word(5)?)
            }
            _ => {
                let start = self.target_of(object)?;
                (
                    in_a_row(start),
                    shadow::extent_from(start, read).unwrap_or(size) / size,
                )
            }
        };
        Some(Elements {
            kind: *kind,
            size,
            count,
            layout,
        })
    }

    /// It does not hold `index` to the count.
    pub fn element(&self, elements: Elements, index: i64) -> Option<Object> {
        let Elements { kind, size, .. } = elements;
        let (start, index) = match elements.layout {
            Layout::InARow { start } => (start, index),
            Layout::InBlocks { blocks, skipped } => {
                // As libc++ sizes them.
                let in_a_block = if size < 256 { 4096 / size } else { 16 };
                let index = skipped.checked_add(index.try_into().ok()?)?;
                (
                    self.word(blocks, index / in_a_block)?,
                    i64::from(index % in_a_block),
                )
            }
        };
        let address = index.checked_mul(size.into())?.checked_add(start.into())?;
        Some(self.resolved(Object::at(address.try_into().ok()?, kind)))
    }

    /// `object[index]`, if there is such an element.
    pub fn indexed(&self, object: &Object, index: i64) -> Option<Object> {
        let elements = self.elements(object)?;
        let element = self.element(elements, index)?;
        let exists = match self.shape(object) {
            Shape::Pointer(_) if elements.count == 1 => {
                shadow::may_use(element.address, |at, length| self.bytes(at, length))
            }
            _ => (0..elements.count.into()).contains(&index),
        };
        exists.then_some(element)
    }
}
