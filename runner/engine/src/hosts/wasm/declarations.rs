//! Reads a module's declarations before it is compiled, and says why one is refused.

use super::engine::FEATURES;
use crate::faults::{Feature, Impostor, ModuleFault};
use crate::hosts::limits::{Limits, TABLE_ENTRIES, TABLES};
use sha2::{Digest, Sha256};
use std::ops::Range;
use sweepbox_basics::escape;
use wasmparser::{ConstExpr, DataKind, Operator, Parser, Payload, Validator, WasmFeatures};

#[derive(Default)]
pub struct Declarations {
    /// What data segments cover.
    data: Vec<Range<u64>>,
    memory_bytes: u64,
    /// The number of entries in each.
    tables: Vec<u64>,
    is_object_file: bool,
}

impl Declarations {
    pub fn has_data_at(&self, address: u32) -> bool {
        self.data.iter().any(|data| data.contains(&address.into()))
    }

    /// Whether these bytes exist from the start, and hold none of the module's data.
    pub fn is_free(&self, address: usize, length: usize) -> bool {
        let start = address as u64;
        let end = start + length as u64;
        end <= self.memory_bytes
            && !self
                .data
                .iter()
                .any(|data| data.start.max(start) < data.end.min(end))
    }
}

/// Refuses a module that is past a limit from the start.
pub fn check(bytes: &[u8], limits: &Limits) -> Result<Declarations, ModuleFault> {
    let declared = read(bytes).map_err(|error| why_refused(bytes, Some(error.message())))?;
    if declared.is_object_file {
        return Err(ModuleFault::NotAModule {
            found: Impostor::UnlinkedObject,
        });
    }
    if declared.memory_bytes > limits.memory {
        return Err(ModuleFault::TooMuchInitialMemory {
            asked: declared.memory_bytes,
            limit: limits.memory,
            table: None,
        });
    }
    let tables = declared.tables.len();
    let entries = declared
        .tables
        .iter()
        .fold(0, |sum, &entries| entries.saturating_add(sum));
    if tables > TABLES || entries > TABLE_ENTRIES {
        return Err(ModuleFault::TooManyTables {
            tables,
            entries,
            most_tables: TABLES,
            most_entries: TABLE_ENTRIES,
        });
    }
    Ok(declared)
}

pub fn read(bytes: &[u8]) -> wasmparser::Result<Declarations> {
    let mut declared = Declarations::default();
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::MemorySection(memories) => {
                for memory in memories {
                    declared.memory_bytes = memory?.initial.saturating_mul(1 << 16);
                }
            }
            Payload::TableSection(tables) => {
                for table in tables {
                    declared.tables.push(table?.ty.initial);
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    if let DataKind::Active { offset_expr, .. } = &segment.kind {
                        let covered = address(offset_expr)
                            .map(|start| start..start + segment.data.len() as u64);
                        declared.data.push(covered.unwrap_or(0..u64::MAX));
                    }
                }
            }
            Payload::CustomSection(section) => {
                declared.is_object_file |= section.name() == "linking"
            }
            _ => {}
        }
    }
    Ok(declared)
}

/// The value of a constant expression, unless it reads a global.
fn address(expression: &ConstExpr<'_>) -> Option<u64> {
    let mut stack = Vec::new();
    for operator in expression.get_operators_reader() {
        let value = match operator.ok()? {
            Operator::I32Const { value } => value as u32,
            Operator::I32Add => u32::wrapping_add(stack.pop()?, stack.pop()?),
            Operator::I32Sub => u32::wrapping_sub(stack.pop()?, stack.pop()?).wrapping_neg(),
            Operator::I32Mul => u32::wrapping_mul(stack.pop()?, stack.pop()?),
            Operator::End => break,
            _ => return None,
        };
        stack.push(value);
    }
    stack.pop().map(u64::from)
}

/// Names the feature that a module needs, if that is all that is wrong with it.
/// `detail` is what the engine said.
pub fn why_refused(bytes: &[u8], detail: Option<&str>) -> ModuleFault {
    use WasmFeatures as F;
    let forbidden = [
        (F::THREADS | F::SHARED_EVERYTHING_THREADS, Feature::Threads),
        (F::MEMORY64, Feature::Memory64),
        (F::MULTI_MEMORY, Feature::SeveralMemories),
        (F::EXCEPTIONS | F::LEGACY_EXCEPTIONS, Feature::Exceptions),
        (F::RELAXED_SIMD, Feature::RelaxedSimd),
        (F::all() - FEATURES, Feature::Recent),
    ];
    let validate = |features| Validator::new_with_features(features).validate_all(bytes);
    let first_line = |detail: &str| escape::name(detail.lines().next().unwrap_or_default());
    if let Err(error) = validate(F::all()) {
        return ModuleFault::DamagedModule {
            detail: first_line(detail.unwrap_or(error.message())),
        };
    }
    match forbidden
        .into_iter()
        .find(|&(flags, _)| validate(F::all() - flags).is_err())
    {
        Some((_, feature)) => ModuleFault::ForbiddenFeature { feature },
        None => ModuleFault::TooComplex {
            detail: detail.map(first_line),
        },
    }
}

/// Whether `module` says that it exports something of this name. Nothing else of it is checked.
pub fn exports(module: &[u8], name: &str) -> bool {
    let mut sections = wasmparser::Parser::new(0)
        .parse_all(module)
        .map_while(Result::ok);
    let exports = sections.find_map(|section| match section {
        wasmparser::Payload::ExportSection(exports) => Some(exports),
        _ => None,
    });
    let mut exports = exports.into_iter().flatten().map_while(Result::ok);
    exports.any(|export| export.name == name)
}

pub fn imports(module: &[u8], name: &str) -> bool {
    let mut sections = Parser::new(0).parse_all(module).map_while(Result::ok);
    sections.any(|section| match section {
        Payload::ImportSection(imports) => {
            let mut imports = imports.into_imports().map_while(Result::ok);
            imports.any(|import| import.name == name)
        }
        _ => false,
    })
}

/// `module` without the sections that tell of its source. Its functions keep their names.
/// One that cannot be read stays as it is, for the sandbox to refuse.
pub fn without_debug_info(module: &[u8]) -> Vec<u8> {
    with_custom_sections(module, &["name"])
}

/// All of `module` that decides how it plays. Two builds of one source may differ in the rest.
pub fn without_names(module: &[u8]) -> Vec<u8> {
    with_custom_sections(module, &[])
}

fn with_custom_sections(module: &[u8], wanted: &[&str]) -> Vec<u8> {
    let mut kept = Vec::new();
    let mut from = 0;
    for payload in Parser::new(0).parse_all(module) {
        let (end, is_kept) = match payload {
            Err(_) => return module.into(),
            Ok(Payload::Version { range, .. }) => (range.end, true),
            Ok(Payload::CustomSection(custom)) => {
                (custom.range().end, wanted.contains(&custom.name()))
            }
            Ok(other) => match other.as_section() {
                Some((_, range)) => (range.end, true),
                None => continue,
            },
        };
        // A section's heading begins where the one before it ends.
        let Some(section) = module.get(from..end) else {
            return module.into();
        };
        if is_kept {
            kept.extend_from_slice(section);
        }
        from = end;
    }
    kept
}

/// A hash of the code and the data of `module`, without its names and debug
/// information. `None` if it cannot be read.
pub fn hash_of_code(module: &[u8]) -> Option<String> {
    let mut hash = Sha256::new();
    for section in Parser::new(0).parse_all(module) {
        let range = match section.ok()? {
            Payload::CodeSectionStart { range, .. } => range,
            Payload::DataSection(data) => data.range(),
            Payload::GlobalSection(globals) => globals.range(),
            _ => continue,
        };
        hash.update(module.get(range)?);
    }
    Some(format!("{:x}", hash.finalize()))
}
