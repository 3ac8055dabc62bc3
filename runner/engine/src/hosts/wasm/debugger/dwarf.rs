//! Reads a [`Program`] from a module's debug information, which may say anything.

use super::dwarf_types::TypeReader;
use super::program::{
    Base, Function, Global, Line, Location, Offset, Program, Row, Scope, Variable,
};
use crate::hosts::wasm::debug_sections;
use crate::hosts::wasm::stack::{demangle, is_library_file};
use gimli::{AttributeValue, DwAt, EndianSlice, LittleEndian, Operation, UnitOffset};
use std::collections::HashMap;
use sweepbox_basics::{escape, files};

type Bytes<'a> = EndianSlice<'a, LittleEndian>;
pub(super) type Entry<'a> = gimli::DebuggingInformationEntry<Bytes<'a>>;

/// The linker gives this address, or a higher one, to what it has left out.
const LEFT_OUT: u64 = 0xFFFF_FFFE;
/// Of namespaces, of blocks, and of types within types.
pub(super) const MAX_DEPTH: usize = 64;

/// What was compiled from one file.
#[derive(Clone, Copy)]
pub(super) struct Unit<'a>(pub gimli::UnitRef<'a, Bytes<'a>>);

impl Program {
    /// `None` if `module` tells of no function of the student's.
    pub fn read(module: &[u8]) -> Option<Self> {
        let dwarf = debug_sections(module)?;
        let mut headers = dwarf.units();
        let units = std::iter::from_fn(|| dwarf.unit(headers.next().ok()??).ok());
        let units = Vec::from_iter(units);
        let units = units.iter().map(|unit| Unit(unit.unit_ref(&dwarf)));
        let units = Vec::from_iter(units.filter(|unit| !unit.is_the_librarys()));

        let mut reader = ProgramReader {
            program: Self::default(),
            types: TypeReader::new(&units),
        };
        for unit in &units {
            reader.read_rows(*unit);
        }
        let rows = &mut reader.program.rows;
        rows.sort_by_key(|row| (row.address, row.line.is_some()));
        for (index, unit) in units.iter().enumerate() {
            let root = unit.0.entries().next_dfs().ok()??.clone();
            reader.read_namespace(index, &root, 0);
        }
        let mut program = reader.program;
        program.types = reader.types.finish();
        program.functions.sort_by_key(|function| function.start);
        (!program.functions.is_empty()).then_some(program)
    }
}

/// Our own headers are as good as the library.
fn is_the_students(path: &str) -> bool {
    let name = files::without_folders(path);
    !(is_library_file(path) || (name.starts_with("sweepbox") && name.ends_with(".h")))
}

impl<'a> Unit<'a> {
    fn is_the_librarys(self) -> bool {
        let parts = [self.0.comp_dir, self.0.name].into_iter().flatten();
        let path = Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/");
        is_library_file(&path)
    }

    fn text(self, value: AttributeValue<Bytes<'a>>) -> Option<String> {
        Some(self.0.attr_string(value).ok()?.to_string_lossy().into())
    }

    /// The path of the file with this number, unless it is the library's.
    fn own_file(self, number: u64) -> Option<String> {
        let header = self.0.line_program.as_ref()?.header();
        let file = header.file(number)?;
        let folder = file.directory(header).and_then(|folder| self.text(folder));
        let name = self.text(file.path_name())?;
        let path = format!("{}/{name}", folder.unwrap_or_default());
        (is_the_students(&name) && is_the_students(&path)).then_some(name)
    }

    pub fn is_declared_by_the_student(self, entry: &Entry<'a>) -> bool {
        match self.inherited(entry, gimli::DW_AT_decl_file) {
            Some(AttributeValue::FileIndex(number)) => self.own_file(number).is_some(),
            _ => false,
        }
    }

    pub fn entry(self, offset: UnitOffset) -> Option<Entry<'a>> {
        self.0.entry(offset).ok()
    }

    /// The entry that an attribute refers to.
    pub fn follow(self, entry: &Entry<'a>, attribute: DwAt) -> Option<Entry<'a>> {
        match entry.attr_value(attribute)? {
            AttributeValue::UnitRef(offset) => self.entry(offset),
            _ => None,
        }
    }

    /// A definition in C++ leaves out what its declaration has said.
    fn inherited(self, entry: &Entry<'a>, attribute: DwAt) -> Option<AttributeValue<Bytes<'a>>> {
        let declared = || {
            self.follow(entry, gimli::DW_AT_specification)?
                .attr_value(attribute)
        };
        entry.attr_value(attribute).or_else(declared)
    }

    pub fn name(self, entry: &Entry<'a>) -> Option<String> {
        self.text(self.inherited(entry, gimli::DW_AT_name)?)
    }

    pub fn children(self, entry: &Entry<'a>) -> Vec<Entry<'a>> {
        let Ok(mut tree) = self.0.entries_tree(Some(entry.offset())) else {
            return Vec::new();
        };
        let Ok(mut nodes) = tree.root().map(|root| root.children()) else {
            return Vec::new();
        };
        Vec::from_iter(std::iter::from_fn(|| {
            Some(nodes.next().ok()??.entry().clone())
        }))
    }

    fn code_of(self, entry: &Entry<'a>) -> Vec<std::ops::Range<u64>> {
        let Ok(mut ranges) = self.0.die_ranges(entry) else {
            return Vec::new();
        };
        let ranges = std::iter::from_fn(|| ranges.next().ok()?);
        let linked = ranges.filter(|range| (1..LEFT_OUT).contains(&range.begin));
        linked.map(|range| range.begin..range.end).collect()
    }

    /// With the address from which it holds, if that is not the whole function.
    pub fn location(self, entry: &Entry<'a>, attribute: DwAt) -> Option<(Location, Option<u64>)> {
        let value = entry.attr_value(attribute)?;
        if let Some(expression) = value.exprloc_value() {
            return Some((self.evaluate(expression)?, None));
        }
        let first = self.0.attr_locations(value).ok()??.next().ok()??;
        Some((self.evaluate(first.data)?, Some(first.range.begin)))
    }

    /// Unoptimized code needs few of the operations that there are.
    fn evaluate(self, expression: gimli::Expression<Bytes<'a>>) -> Option<Location> {
        let mut operations = expression.operations(self.0.encoding());
        let mut steps = Vec::new();
        let base = match operations.next().ok()?? {
            Operation::Address { address } if (1..LEFT_OUT).contains(&address) => {
                Base::Fixed(address as u32)
            }
            Operation::FrameOffset { offset } => {
                steps.push(Offset::Add(offset as u32));
                Base::Frame
            }
            Operation::WasmLocal { index } => Base::Local(index),
            _ => return None,
        };
        while let Some(operation) = operations.next().ok()? {
            steps.push(match operation {
                Operation::Deref { .. } => Offset::Follow,
                Operation::PlusConstant { value } => Offset::Add(value as u32),
                Operation::StackValue => break,
                _ => return None,
            });
        }
        Some(Location { base, steps })
    }
}

struct ProgramReader<'a> {
    program: Program,
    types: TypeReader<'a>,
}

impl<'a> ProgramReader<'a> {
    fn read_rows(&mut self, unit: Unit<'a>) {
        let Some(mut rows) = unit.0.line_program.clone().map(|lines| lines.rows()) else {
            return;
        };
        let mut files = HashMap::new();
        while let Ok(Some((_, row))) = rows.next_row() {
            let file = *files
                .entry(row.file_index())
                .or_insert_with(|| Some(self.add_file(&unit.own_file(row.file_index())?)));
            // What sets a frame up has no column.
            let is_written = row.column() != gimli::ColumnType::LeftEdge && !row.end_sequence();
            let line = file.zip(row.line()).filter(|_| is_written);
            self.program.rows.push(Row {
                address: row.address(),
                line: line.map(|(file, number)| Line {
                    file,
                    number: number.get() as u32,
                }),
            });
        }
    }

    fn add_file(&mut self, path: &str) -> usize {
        let name = escape::name(files::without_folders(path));
        let files = &mut self.program.files;
        files
            .iter()
            .position(|known| *known == name)
            .unwrap_or_else(|| {
                files.push(name);
                files.len() - 1
            })
    }

    /// `index` is that of the unit.
    fn read_namespace(&mut self, index: usize, namespace: &Entry<'a>, depth: usize) {
        let unit = self.types.unit(index);
        for entry in unit.children(namespace) {
            match entry.tag() {
                gimli::DW_TAG_namespace if depth < MAX_DEPTH => {
                    self.read_namespace(index, &entry, depth + 1);
                }
                gimli::DW_TAG_subprogram => {
                    let function = self.function(index, &entry);
                    self.program.functions.extend(function);
                }
                gimli::DW_TAG_variable if unit.is_declared_by_the_student(&entry) => {
                    let global = self.global(index, &entry);
                    self.program.globals.extend(global);
                }
                _ => {}
            }
        }
    }

    fn global(&mut self, index: usize, entry: &Entry<'a>) -> Option<Global> {
        let unit = self.types.unit(index);
        let mut variable = self.variable(index, entry, &mut Vec::new())?;
        if let Some(symbol) = entry
            .attr_value(gimli::DW_AT_linkage_name)
            .and_then(|name| unit.text(name))
        {
            variable.name = demangle(&symbol).replace("(anonymous namespace)::", "");
        }
        Some(Global {
            variable,
            unit: index,
            is_shared: unit.inherited(entry, gimli::DW_AT_external).is_some(),
        })
    }

    fn function(&mut self, index: usize, entry: &Entry<'a>) -> Option<Function> {
        let unit = self.types.unit(index);
        let start = unit.code_of(entry).first()?.start;
        let is_the_compilers = unit.inherited(entry, gimli::DW_AT_artificial).is_some();
        if is_the_compilers || !unit.is_declared_by_the_student(entry) {
            return None;
        }
        let frame_base = match unit.location(entry, gimli::DW_AT_frame_base) {
            Some((
                Location {
                    base: Base::Local(local),
                    ..
                },
                _,
            )) => Some(local),
            _ => None,
        };
        let mut function = Function {
            name: escape::name(&unit.name(entry)?),
            start,
            unit: index,
            frame_base,
            scopes: Vec::new(),
            locals: Vec::new(),
        };
        self.read_scope(index, entry, None, &mut function);
        Some(function)
    }

    fn read_scope(
        &mut self,
        index: usize,
        entry: &Entry<'a>,
        outer: Option<usize>,
        function: &mut Function,
    ) {
        let unit = self.types.unit(index);
        let own = function.scopes.len();
        function.scopes.push(Scope {
            code: unit.code_of(entry),
            outer,
            variables: Vec::new(),
        });
        for child in unit.children(entry) {
            match child.tag() {
                gimli::DW_TAG_lexical_block if function.scopes_around(own).count() < MAX_DEPTH => {
                    self.read_scope(index, &child, Some(own), function);
                }
                gimli::DW_TAG_variable | gimli::DW_TAG_formal_parameter => {
                    let variable = self.variable(index, &child, &mut function.locals);
                    function.scopes[own].variables.extend(variable);
                }
                _ => {}
            }
        }
    }

    /// Adds to `locals` the one that holds its address, if one does.
    fn variable(
        &mut self,
        index: usize,
        entry: &Entry<'a>,
        locals: &mut Vec<(u64, u32)>,
    ) -> Option<Variable> {
        let unit = self.types.unit(index);
        let name = unit.name(entry).filter(|name| !name.starts_with("__"))?;
        let constant = || {
            let base = Base::Constant(entry.attr_value(gimli::DW_AT_const_value)?.sdata_value()?);
            Some((
                Location {
                    base,
                    steps: Vec::new(),
                },
                None,
            ))
        };
        let (location, from) = unit
            .location(entry, gimli::DW_AT_location)
            .or_else(constant)?;
        if let Base::Local(local) = location.base {
            locals.push((from.unwrap_or(0), local));
        }
        let is_born =
            entry.tag() == gimli::DW_TAG_variable && !matches!(location.base, Base::Fixed(_));
        let declaration = unit.follow(entry, gimli::DW_AT_specification);
        let typed = declaration.filter(|_| !entry.has_attr(gimli::DW_AT_type));
        Some(Variable {
            name: escape::name(&name),
            kind: self.types.of(index, typed.as_ref().unwrap_or(entry)),
            location,
            born_at: number(entry, gimli::DW_AT_decl_line).filter(|_| is_born),
        })
    }
}

pub(super) fn number(entry: &Entry<'_>, attribute: DwAt) -> Option<u32> {
    entry.attr_value(attribute)?.udata_value()?.try_into().ok()
}
