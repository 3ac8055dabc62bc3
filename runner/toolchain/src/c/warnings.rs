//! The compiler's warnings that mean a mistake, whatever the board.
//!
//! Those that correct code draws too are left out. A variable that is set only under
//! a condition, or a function with no `return` at all, is a mistake only if a match
//! with checks shows that the moves depend on it.

use super::diagnostics::{self, Diagnostic, Severity};
use crate::build::LogLine;
use sweepbox_basics::{escape, files};
use sweepbox_engine::faults::{CodeMistake, MistakeAt, Overflowing};

/// Every error and warning.
pub fn diagnostics_in(log: &[LogLine]) -> Vec<Diagnostic> {
    let lines: Vec<String> = log
        .iter()
        .filter_map(LogLine::of_compiler)
        .map(Into::into)
        .collect();
    diagnostics::all(&lines)
}

pub fn mistakes_in(log: &[LogLine]) -> Vec<MistakeAt> {
    let warnings = diagnostics_in(log).into_iter();
    warnings
        .filter(|warning| warning.severity == Severity::Warning)
        .filter_map(|warning| {
            let file = escape::name(files::without_folders(&warning.file));
            Some(mistake_of(&warning)?.at(Some(format!("{file}:{}", warning.line))))
        })
        .collect()
}

fn mistake_of(warning: &Diagnostic) -> Option<CodeMistake> {
    if warning.says(&["if statement has empty body", "loop has empty body"]) {
        Some(CodeMistake::EmptyBody)
    } else if warning.says(&["does not return a value in all control paths"]) {
        Some(CodeMistake::MissingReturn)
    } else if warning.says(&["is uninitialized when used"]) {
        Some(CodeMistake::Uninitialized {
            variable: warning.quoted().map(escape::name),
        })
    } else if warning.says(&["to 'long' changes value", "to 'const long' changes value"]) {
        Some(CodeMistake::Overflow {
            of: Overflowing::Long,
        })
    } else {
        None
    }
}
