//! Reads a module's declarations before it is compiled, and says why one is refused.

use super::{engine::FEATURES, sniff::BUILD};
use crate::basics::{escape, units};
use crate::hosts::Fault;
use crate::hosts::limits::{Limits, TABLE_ENTRIES, TABLES};
use std::ops::Range;
use wasmparser::{ConstExpr, DataKind, Operator, Parser, Payload, Validator, WasmFeatures};

#[derive(Default)]
pub struct Survey {
    /// What data segments cover.
    data: Vec<Range<u64>>,
    memory_bytes: u64,
    tables: Vec<u64>,
    is_object_file: bool,
}

impl Survey {
    /// Whether these bytes exist from the start, and hold none of the module's data.
    pub fn is_free(&self, address: usize, length: usize) -> bool {
        let (start, end) = (address as u64, (address + length) as u64);
        end <= self.memory_bytes
            && !self
                .data
                .iter()
                .any(|data| data.start.max(start) < data.end.min(end))
    }
}

pub fn survey(bytes: &[u8], limits: &Limits) -> Result<Survey, Fault> {
    let survey = read(bytes).map_err(|error| explain_refusal(bytes, error.message()))?;
    if survey.is_object_file {
        return Err(Fault::rejected(
            "the file is an object file (made with -c) that was never linked",
            BUILD,
        ));
    }
    if survey.memory_bytes > limits.memory {
        let (asked, limit) = (
            units::bytes(survey.memory_bytes),
            units::bytes(limits.memory),
        );
        let message = format!("the module starts with {asked} of memory, and the limit is {limit}");
        return Err(Fault::rejected(
            message,
            "make its global arrays or its stack smaller",
        ));
    }
    let entries = survey
        .tables
        .iter()
        .fold(0, |sum, &entries| entries.saturating_add(sum));
    if survey.tables.len() > TABLES || entries > TABLE_ENTRIES {
        let tables = units::plural(survey.tables.len(), "table");
        let message = format!(
            "the module has {tables} of {entries} entries in all; the limits are {TABLES} and {TABLE_ENTRIES}"
        );
        return Err(Fault::rejected(message, BUILD));
    }
    Ok(survey)
}

fn read(bytes: &[u8]) -> wasmparser::Result<Survey> {
    let mut survey = Survey::default();
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::MemorySection(memories) => {
                for memory in memories {
                    survey.memory_bytes = memory?.initial.saturating_mul(1 << 16);
                }
            }
            Payload::TableSection(tables) => {
                for table in tables {
                    survey.tables.push(table?.ty.initial);
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    if let DataKind::Active { offset_expr, .. } = &segment.kind {
                        let covered = address(offset_expr)
                            .map(|start| start..start + segment.data.len() as u64);
                        survey.data.push(covered.unwrap_or(0..u64::MAX));
                    }
                }
            }
            Payload::CustomSection(section) => survey.is_object_file |= section.name() == "linking",
            _ => {}
        }
    }
    Ok(survey)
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
pub fn explain_refusal(bytes: &[u8], cause: &str) -> Fault {
    use WasmFeatures as F;
    let refused = [
        (
            F::THREADS | F::SHARED_EVERYTHING_THREADS,
            "threads or shared memory",
            "build it without -pthread or atomics",
        ),
        (
            F::MEMORY64,
            "a 64-bit memory or table",
            "build it for wasm32",
        ),
        (
            F::MULTI_MEMORY,
            "more than one memory",
            "build it with a single memory",
        ),
        (
            F::EXCEPTIONS | F::LEGACY_EXCEPTIONS,
            "exceptions",
            "build it with -fno-exceptions, and without setjmp",
        ),
        (
            F::RELAXED_SIMD,
            "relaxed SIMD, whose results differ between machines",
            "build it without -mrelaxed-simd",
        ),
        (
            F::all() - FEATURES,
            "garbage-collected types or another recent WebAssembly feature",
            BUILD,
        ),
    ];
    let valid = |features| {
        Validator::new_with_features(features)
            .validate_all(bytes)
            .is_ok()
    };
    let cause = escape::name(cause.lines().next().unwrap_or_default());
    if !valid(F::all()) {
        let hint =
            "build it again, and copy it as a binary file: an editor or a cut download damages it";
        return Fault::rejected(format!("the module is damaged: {cause}"), hint);
    }
    match refused
        .iter()
        .find(|(feature, ..)| !valid(F::all() - *feature))
    {
        Some((_, what, hint)) => Fault::rejected(
            format!("the module uses {what}, which the sandbox does not allow"),
            hint,
        ),
        None => Fault::rejected(
            format!("the module cannot be compiled: {cause}"),
            "split its largest functions",
        ),
    }
}
