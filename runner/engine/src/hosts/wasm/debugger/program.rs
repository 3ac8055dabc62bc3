//! The student's functions, variables and types, as the debug information has them.

use std::ops::Range;

/// An index into [`Program::types`].
pub(super) type TypeId = usize;

#[derive(Default)]
pub struct Program {
    /// The student's own, without their folders.
    pub(super) files: Vec<String>,
    /// In the order of their code.
    pub(super) functions: Vec<Function>,
    pub(super) globals: Vec<Global>,
    pub(super) types: Vec<Type>,
    /// By address. Each holds until the next.
    pub(super) rows: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Line {
    /// An index into [`Program::files`].
    pub file: usize,
    pub number: u32,
}

pub(super) struct Row {
    /// From the start of the code section, as every address of code is.
    pub address: u64,
    /// `None` for the library's code, and for what the compiler adds.
    pub line: Option<Line>,
}

pub(super) struct Function {
    pub name: String,
    pub start: u64,
    /// The number of the file that was compiled into it.
    pub unit: usize,
    /// The WebAssembly local that holds the address of its frame.
    pub frame_base: Option<u32>,
    /// The first is the whole function. Each comes after the one around it.
    pub scopes: Vec<Scope>,
    /// From which address on each of these WebAssembly locals holds a variable's address.
    pub locals: Vec<(u64, u32)>,
}

#[derive(Default)]
pub(super) struct Scope {
    pub code: Vec<Range<u64>>,
    pub outer: Option<usize>,
    pub variables: Vec<Variable>,
}

pub(super) struct Global {
    /// In C++ its name has its class or namespace.
    pub variable: Variable,
    /// As a function's.
    pub unit: usize,
    /// Whether other files can use it.
    pub is_shared: bool,
}

pub(super) struct Variable {
    pub name: String,
    pub kind: TypeId,
    pub location: Location,
    /// Where it is declared, if it comes into being there. A parameter and a static do not.
    pub born_at: Option<u32>,
}

/// How to work an address out.
#[derive(Clone)]
pub(super) struct Location {
    pub base: Base,
    pub steps: Vec<Offset>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Base {
    Fixed(u32),
    Frame,
    Local(u32),
    /// It has no address, only this value.
    Constant(i64),
}

#[derive(Clone, Copy)]
pub(super) enum Offset {
    Add(u32),
    Follow,
}

pub(super) struct Type {
    /// In bytes. That of an array follows from its elements.
    pub size: u32,
    pub shape: Shape,
}

pub(super) enum Shape {
    Signed,
    Unsigned,
    /// A plain `char`.
    Character,
    Boolean,
    Float,
    Enumeration(Vec<(i64, String)>),
    Pointer(TypeId),
    Reference(TypeId),
    Array {
        element: TypeId,
        length: Length,
    },
    Record(Vec<Field>),
    /// The library's. A queue, a stack and a `std::array` are each shown as what they hold.
    Wrapper(Field),
    Vector(TypeId),
    VectorOfBits,
    Deque(TypeId),
    String,
    Opaque,
}

pub(super) enum Length {
    Fixed(u32),
    /// That of an array of variable size is in a variable that the compiler adds.
    At(Location),
}

pub(super) struct Field {
    /// `None` for a base class, and for a struct or a union with no name.
    pub name: Option<String>,
    pub offset: u32,
    pub kind: TypeId,
    /// Of a bit-field, counting from the lowest bit at `offset`.
    pub bits: Option<Range<u32>>,
}

impl Type {
    pub(super) const OPAQUE: Self = Self {
        size: 0,
        shape: Shape::Opaque,
    };
}

impl Function {
    pub(super) fn scope_at(&self, address: u64) -> usize {
        let holds = |scope: &Scope| scope.code.iter().any(|code| code.contains(&address));
        self.scopes.iter().rposition(holds).unwrap_or(0)
    }

    /// `scope` and those around it, the innermost first.
    pub(super) fn numbers_around(&self, scope: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(scope), |&index| self.scopes[index].outer)
    }

    pub(super) fn scopes_around(&self, scope: usize) -> impl Iterator<Item = &Scope> {
        self.numbers_around(scope).map(|index| &self.scopes[index])
    }
}

impl Program {
    pub(super) fn line_at(&self, address: u64) -> Option<Line> {
        let after = self.rows.partition_point(|row| row.address <= address);
        self.rows[..after].last()?.line
    }

    /// `file:line`.
    pub(super) fn place(&self, line: Line) -> String {
        format!("{}:{}", self.files[line.file], line.number)
    }

    /// `None` if it is known only while its function runs.
    pub(super) fn fixed_size(&self, mut kind: TypeId) -> Option<u32> {
        let mut count: u32 = 1;
        loop {
            let Type { size, shape } = &self.types[kind];
            let Shape::Array { element, length } = shape else {
                return count.checked_mul(*size);
            };
            let Length::Fixed(length) = length else {
                return None;
            };
            count = count.checked_mul(*length)?;
            kind = *element;
        }
    }

    /// The name and the bytes of the largest variable that lasts a whole match, of those
    /// whose address `is_wanted`.
    pub fn largest_global(&self, is_wanted: impl Fn(u32) -> bool) -> Option<(&str, u32)> {
        let scopes = self.functions.iter().flat_map(|function| &function.scopes);
        let variables = scopes
            .flat_map(|scope| &scope.variables)
            .chain(self.globals.iter().map(|global| &global.variable));
        let sized = variables.filter_map(|variable| match variable.location.base {
            Base::Fixed(address) if is_wanted(address) => {
                Some((variable.name.as_str(), self.fixed_size(variable.kind)?))
            }
            _ => None,
        });
        sized.max_by_key(|(_, bytes)| *bytes)
    }
}
