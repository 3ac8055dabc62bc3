//! Makes a copy of a module whose own functions call the host's [`Hook`]s.

use super::hooks::{Hook, MODULE};
use super::program::{Line, Program};
use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use wasm_encoder::reencode::{self, Reencode, utils};
use wasm_encoder::{
    CodeSection, EntityType, Function, ImportSection, Instruction, SectionId, TypeSection,
};
use wasmparser::{FunctionBody, Operator, Parser, Payload, TypeRef};

type Result<T = ()> = std::result::Result<T, reencode::Error>;

/// A place in the student's code at which the host is called.
pub(super) struct Site {
    /// Indices into the program's functions, and into that one's scopes.
    pub function: usize,
    pub scope: usize,
    pub line: Line,
    /// The scopes whose first site it is.
    pub opens: Vec<usize>,
}

/// A program, and the places that its traced module tells of.
pub struct Traced {
    pub(super) program: Arc<Program>,
    pub(super) sites: Vec<Site>,
}

impl Traced {
    /// With the module that tells of its calls and lines. `program` was read from `module`.
    pub fn of(module: &[u8], program: &Arc<Program>) -> Option<(Self, Vec<u8>)> {
        let mut rewriter = Rewriter::new(module, program, Purpose::Trace)?;
        let rewritten = rewriter.rewrite(module)?;
        let traced = Self {
            program: Arc::clone(program),
            sites: rewriter.sites,
        };
        Some((traced, rewritten))
    }
}

/// `module`, but for the `int`s of the line at `place`: they stay at their limit instead of wrapping.
pub fn saturating_at(place: &str, module: &[u8], program: &Program) -> Option<Vec<u8>> {
    let mut lines = program.rows.iter().filter_map(|row| row.line);
    let line = lines.find(|&line| program.place(line) == place)?;
    Rewriter::new(module, program, Purpose::Saturate(line))?.rewrite(module)
}

#[derive(Clone, Copy)]
enum Purpose {
    Trace,
    Saturate(Line),
}

struct Rewriter<'a> {
    program: &'a Program,
    purpose: Purpose,
    /// The hooks come after the module's own types, and after its own imports.
    own_types: u32,
    own_imports: u32,
    has_added_imports: bool,
    code_start: usize,
    sites: Vec<Site>,
}

impl<'a> Rewriter<'a> {
    fn new(module: &[u8], program: &'a Program, purpose: Purpose) -> Option<Self> {
        let mut rewriter = Self {
            program,
            purpose,
            own_types: 0,
            own_imports: 0,
            has_added_imports: false,
            code_start: 0,
            sites: Vec::new(),
        };
        for payload in Parser::new(0).parse_all(module) {
            match payload.ok()? {
                Payload::TypeSection(types) => rewriter.own_types = types.count(),
                Payload::ImportSection(imports) => {
                    let imports = imports.into_imports().map_while(|import| import.ok());
                    let functions = imports.filter(|import| matches!(import.ty, TypeRef::Func(_)));
                    rewriter.own_imports = functions.count() as u32;
                }
                Payload::CodeSectionStart { range, .. } => rewriter.code_start = range.start,
                _ => {}
            }
        }
        Some(rewriter)
    }

    fn rewrite(&mut self, module: &[u8]) -> Option<Vec<u8>> {
        let mut rewritten = wasm_encoder::Module::new();
        self.parse_core_module(&mut rewritten, Parser::new(0), module)
            .ok()?;
        Some(rewritten.finish())
    }

    fn call(&self, hook: Hook) -> Instruction<'static> {
        Instruction::Call(self.own_imports + hook as u32)
    }

    fn add_imports(&mut self, imports: &mut ImportSection) {
        for hook in Hook::ALL {
            let kind = EntityType::Function(self.own_types + hook as u32);
            imports.import(MODULE, hook.name(), kind);
        }
        self.has_added_imports = true;
    }

    /// Each operator of `body`, with its address.
    fn operators<'b>(&self, body: &FunctionBody<'b>) -> Result<Vec<(Operator<'b>, u64)>> {
        let operators = body.get_operators_reader()?.into_iter_with_offsets();
        let placed = operators.map(|read| {
            let (operator, offset) = read?;
            Ok((operator, (offset - self.code_start) as u64))
        });
        placed.collect()
    }

    fn saturate(&mut self, line: Line, body: &FunctionBody<'_>, out: &mut Function) -> Result {
        for (operator, address) in self.operators(body)? {
            let is_on_the_line = self.program.line_at(address) == Some(line);
            out.instruction(&match operator {
                Operator::I32Add if is_on_the_line => self.call(Hook::Add),
                Operator::I32Sub if is_on_the_line => self.call(Hook::Subtract),
                // The compiler multiplies in 64 bits, to see whether the product fits.
                Operator::I64Mul if is_on_the_line => self.call(Hook::Multiply),
                other => self.instruction(other)?,
            });
        }
        Ok(())
    }

    /// `index` is among the program's functions.
    fn trace(&mut self, index: usize, body: &FunctionBody<'_>, out: &mut Function) -> Result {
        let function = &self.program.functions[index];
        let operators = self.operators(body)?;
        let end = operators.last().map_or(0, |(_, address)| *address);
        let mut locals = function.locals.clone();
        let mut opened = HashSet::new();
        // What the host was last told, unless a jump may have come in since.
        let mut told = None;

        out.instruction(&self.call(Hook::Enter));
        for (operator, address) in operators {
            for (_, local) in locals.extract_if(.., |(from, _)| *from <= address) {
                out.instruction(&Instruction::I32Const(local as i32));
                out.instruction(&Instruction::LocalGet(local));
                out.instruction(&self.call(Hook::Local));
            }
            match (&operator, self.program.line_at(address)) {
                (Operator::Loop { .. } | Operator::End, _) => told = None,
                (Operator::Block { .. } | Operator::Unreachable, _) | (_, None) => {}
                (_, Some(line)) => {
                    let scope = function.scope_at(address);
                    if told.replace((line, scope)) != Some((line, scope)) {
                        let base = function.frame_base.map(Instruction::LocalGet);
                        out.instruction(&Instruction::I32Const(self.sites.len() as i32));
                        out.instruction(&base.unwrap_or(Instruction::I32Const(0)));
                        out.instruction(&self.call(Hook::Line));
                        self.sites.push(Site {
                            function: index,
                            scope,
                            line,
                            opens: function
                                .numbers_around(scope)
                                .filter(|&scope| opened.insert(scope))
                                .collect(),
                        });
                    }
                }
            }
            if matches!(operator, Operator::Return) || address == end {
                out.instruction(&self.call(Hook::Leave));
            }
            out.instruction(&self.instruction(operator)?);
        }
        Ok(())
    }
}

impl Reencode for Rewriter<'_> {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32> {
        Ok(match index < self.own_imports {
            true => index,
            false => index.saturating_add(Hook::ALL.len() as u32),
        })
    }

    fn parse_type_section(
        &mut self,
        types: &mut TypeSection,
        own: wasmparser::TypeSectionReader<'_>,
    ) -> Result {
        utils::parse_type_section(self, types, own)?;
        for hook in Hook::ALL {
            types.ty().func_type(&hook.signature());
        }
        Ok(())
    }

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        own: wasmparser::ImportSectionReader<'_>,
    ) -> Result {
        utils::parse_import_section(self, imports, own)?;
        self.add_imports(imports);
        Ok(())
    }

    /// A module that imports nothing has no section for it.
    fn intersperse_section_hook(
        &mut self,
        module: &mut wasm_encoder::Module,
        _: Option<SectionId>,
        next: Option<SectionId>,
    ) -> Result {
        if next == Some(SectionId::Function) && !self.has_added_imports {
            let mut imports = ImportSection::new();
            self.add_imports(&mut imports);
            module.section(&imports);
        }
        Ok(())
    }

    /// They tell of addresses and numbers that have moved.
    fn parse_custom_section(
        &mut self,
        _: &mut wasm_encoder::Module,
        _: wasmparser::CustomSectionReader<'_>,
    ) -> Result {
        Ok(())
    }

    fn parse_function_body(&mut self, code: &mut CodeSection, body: FunctionBody<'_>) -> Result {
        let start = (body.range().start - self.code_start) as u64;
        let functions = &self.program.functions;
        let Ok(index) = functions.binary_search_by_key(&start, |function| function.start) else {
            return utils::parse_function_body(self, code, body);
        };
        let mut out = self.new_function_with_parsed_locals(&body)?;
        match self.purpose {
            Purpose::Trace => self.trace(index, &body, &mut out)?,
            Purpose::Saturate(line) => self.saturate(line, &body, &mut out)?,
        }
        code.function(&out);
        Ok(())
    }
}
