//! Reads the types that variables have, each once.

use super::dwarf::{Entry, MAX_DEPTH, Unit, number};
use super::program::{Field, Length, Shape, Type, TypeId};
use gimli::UnitOffset;
use std::collections::HashMap;
use sweepbox_basics::escape;

/// Stands for `void`, and for whatever cannot be read.
const UNKNOWN: TypeId = 0;

/// An entry, by the index of its unit and its place there.
type Address = (usize, UnitOffset);

pub(super) struct TypeReader<'a> {
    units: &'a [Unit<'a>],
    /// A class may be only declared in one file, and defined in another.
    definitions: HashMap<String, Address>,
    known: HashMap<Address, TypeId>,
    types: Vec<Type>,
    depth: usize,
}

fn is_record(entry: &Entry<'_>) -> bool {
    use gimli::{DW_TAG_class_type, DW_TAG_structure_type, DW_TAG_union_type};
    [DW_TAG_structure_type, DW_TAG_class_type, DW_TAG_union_type].contains(&entry.tag())
}

fn only_renames(entry: &Entry<'_>) -> bool {
    use gimli::{DW_TAG_const_type, DW_TAG_restrict_type, DW_TAG_typedef, DW_TAG_volatile_type};
    [
        DW_TAG_typedef,
        DW_TAG_const_type,
        DW_TAG_volatile_type,
        DW_TAG_restrict_type,
    ]
    .contains(&entry.tag())
}

impl<'a> TypeReader<'a> {
    pub fn new(units: &'a [Unit<'a>]) -> Self {
        let mut definitions = HashMap::new();
        for (index, unit) in units.iter().enumerate() {
            let mut entries = unit.0.entries();
            while let Ok(Some(entry)) = entries.next_dfs() {
                if is_record(entry) && !entry.has_attr(gimli::DW_AT_declaration) {
                    definitions.extend(unit.name(entry).zip(Some((index, entry.offset()))));
                }
            }
        }
        Self {
            units,
            definitions,
            known: HashMap::new(),
            types: vec![Type::OPAQUE],
            depth: 0,
        }
    }

    pub fn unit(&self, index: usize) -> Unit<'a> {
        self.units[index]
    }

    pub fn finish(self) -> Vec<Type> {
        self.types
    }

    /// That of `typed`, which is an entry of the unit at `index`.
    pub fn of(&mut self, index: usize, typed: &Entry<'a>) -> TypeId {
        let Some((index, entry)) = self.definition(index, typed) else {
            return UNKNOWN;
        };
        if let Some(&known) = self.known.get(&(index, entry.offset())) {
            return known;
        }
        if self.depth == MAX_DEPTH {
            return UNKNOWN;
        }
        // A struct may point to itself. An array is known only once it is whole, so none holds itself.
        let id = self.add(Type::OPAQUE);
        if entry.tag() != gimli::DW_TAG_array_type {
            self.known.insert((index, entry.offset()), id);
        }
        self.depth += 1;
        self.types[id] = self.read(index, &entry);
        self.depth -= 1;
        self.known.insert((index, entry.offset()), id);
        id
    }

    fn add(&mut self, kind: Type) -> TypeId {
        self.types.push(kind);
        self.types.len() - 1
    }

    fn definition(&self, index: usize, typed: &Entry<'a>) -> Option<(usize, Entry<'a>)> {
        let unit = self.unit(index);
        let type_of = |entry: &Entry<'a>| unit.follow(entry, gimli::DW_AT_type);
        let mut chain = std::iter::successors(type_of(typed), type_of).take(MAX_DEPTH);
        let entry = chain.find(|entry| !only_renames(entry))?;
        let is_only_declared = entry.has_attr(gimli::DW_AT_declaration);
        let name = unit.name(&entry).filter(|_| is_only_declared);
        match name.and_then(|name| self.definitions.get(&name)) {
            Some(&(index, offset)) => Some((index, self.unit(index).entry(offset)?)),
            None => Some((index, entry)),
        }
    }

    fn read(&mut self, index: usize, entry: &Entry<'a>) -> Type {
        let unit = self.unit(index);
        let pointer = |shape| Type { size: 4, shape };
        let shape = match entry.tag() {
            gimli::DW_TAG_pointer_type => return pointer(Shape::Pointer(self.of(index, entry))),
            gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => {
                return pointer(Shape::Reference(self.of(index, entry)));
            }
            gimli::DW_TAG_base_type => scalar(unit, entry),
            gimli::DW_TAG_enumeration_type => enumeration(unit, entry),
            gimli::DW_TAG_array_type => self.array(index, entry),
            _ if is_record(entry) => self.record(index, entry),
            _ => Shape::Opaque,
        };
        Type {
            size: number(entry, gimli::DW_AT_byte_size).unwrap_or(0),
            shape,
        }
    }

    /// One of several dimensions becomes an array of arrays.
    fn array(&mut self, index: usize, entry: &Entry<'a>) -> Shape {
        let unit = self.unit(index);
        let length_of = |dimension: &Entry<'a>| {
            let variable = unit.follow(dimension, gimli::DW_AT_count);
            match variable.and_then(|one| unit.location(&one, gimli::DW_AT_location)) {
                Some((location, _)) => Length::At(location),
                None => Length::Fixed(number(dimension, gimli::DW_AT_count).unwrap_or(0)),
            }
        };
        let dimensions = unit.children(entry);
        let Some((outermost, inner)) = dimensions.split_first() else {
            return Shape::Opaque;
        };
        let mut element = self.of(index, entry);
        for length in inner.iter().rev().take(MAX_DEPTH).map(length_of) {
            let shape = Shape::Array { element, length };
            element = self.add(Type { size: 0, shape });
        }
        let length = length_of(outermost);
        Shape::Array { element, length }
    }

    fn record(&mut self, index: usize, entry: &Entry<'a>) -> Shape {
        let unit = self.unit(index);
        let children = unit.children(entry);
        if unit.is_declared_by_the_student(entry) {
            let fields = children.iter().filter_map(|child| self.field(index, child));
            return Shape::Record(fields.collect());
        }
        let name = unit.name(entry).unwrap_or_default();
        let parameter = children
            .iter()
            .find(|child| child.tag() == gimli::DW_TAG_template_type_parameter);
        match (name.split('<').next().unwrap_or_default(), parameter) {
            ("vector", _) if name.starts_with("vector<bool,") => Shape::VectorOfBits,
            ("vector", Some(element)) => Shape::Vector(self.of(index, element)),
            ("deque", Some(element)) => Shape::Deque(self.of(index, element)),
            // The first version of the library's ABI lays a string out otherwise.
            _ if name.starts_with("basic_string<char, std::__2::") => Shape::String,
            _ => self.library_record(index, &children),
        }
    }

    /// Without the fields that are the library's own business.
    fn library_record(&mut self, index: usize, children: &[Entry<'a>]) -> Shape {
        let unit = self.unit(index);
        let mut fields = Vec::new();
        for child in children
            .iter()
            .filter(|child| child.tag() == gimli::DW_TAG_member)
        {
            match unit.name(child).as_deref() {
                Some("c" | "__elems_") => {
                    return self
                        .field(index, child)
                        .map_or(Shape::Opaque, Shape::Wrapper);
                }
                Some(name) if !name.starts_with('_') => fields.extend(self.field(index, child)),
                _ => {}
            }
        }
        match fields.is_empty() {
            true => Shape::Opaque,
            false => Shape::Record(fields),
        }
    }

    fn field(&mut self, index: usize, entry: &Entry<'a>) -> Option<Field> {
        let is_stored = [gimli::DW_TAG_member, gimli::DW_TAG_inheritance].contains(&entry.tag())
            && !entry.has_attr(gimli::DW_AT_declaration)
            && !entry.has_attr(gimli::DW_AT_artificial);
        if !is_stored {
            return None;
        }
        let offset = number(entry, gimli::DW_AT_data_member_location).unwrap_or(0);
        let bits = number(entry, gimli::DW_AT_bit_size).and_then(|width| {
            let lowest = first_bit(entry, offset, width)?;
            Some(lowest..lowest.checked_add(width)?)
        });
        Some(Field {
            name: self.unit(index).name(entry).as_deref().map(escape::name),
            offset: bits.as_ref().map_or(offset, |bits| bits.start / 8),
            kind: self.of(index, entry),
            bits: bits.map(|bits| bits.start % 8..bits.start % 8 + bits.len() as u32),
        })
    }
}

/// Of a bit-field, from the start of its struct. Older compilers count down from the top of a word.
fn first_bit(entry: &Entry<'_>, offset: u32, width: u32) -> Option<u32> {
    number(entry, gimli::DW_AT_data_bit_offset).or_else(|| {
        let end_of_word = offset.checked_add(number(entry, gimli::DW_AT_byte_size)?)?;
        let from_the_top = number(entry, gimli::DW_AT_bit_offset)?.checked_add(width)?;
        end_of_word.checked_mul(8)?.checked_sub(from_the_top)
    })
}

fn scalar<'a>(unit: Unit<'a>, entry: &Entry<'a>) -> Shape {
    let Some(gimli::AttributeValue::Encoding(encoding)) = entry.attr_value(gimli::DW_AT_encoding)
    else {
        return Shape::Opaque;
    };
    match encoding {
        _ if unit.name(entry).as_deref() == Some("char") => Shape::Character,
        gimli::DW_ATE_signed | gimli::DW_ATE_signed_char => Shape::Signed,
        gimli::DW_ATE_unsigned | gimli::DW_ATE_unsigned_char | gimli::DW_ATE_UTF => Shape::Unsigned,
        gimli::DW_ATE_boolean => Shape::Boolean,
        gimli::DW_ATE_float => Shape::Float,
        _ => Shape::Opaque,
    }
}

fn enumeration<'a>(unit: Unit<'a>, entry: &Entry<'a>) -> Shape {
    let named = |child: &Entry<'a>| {
        let value = child.attr_value(gimli::DW_AT_const_value)?.sdata_value()?;
        Some((value, escape::name(&unit.name(child)?)))
    };
    Shape::Enumeration(unit.children(entry).iter().filter_map(named).collect())
}
