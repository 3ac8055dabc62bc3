//! The call stack at a trap, by the names and lines of the student's source.

use crate::basics::escape;
use crate::faults::Frame;
use wasmtime::{FrameInfo, FrameSymbol, WasmBacktrace};

/// The innermost call first.
pub fn frames(backtrace: &WasmBacktrace) -> Vec<Frame> {
    let mut frames: Vec<Frame> = backtrace
        .frames()
        .iter()
        .flat_map(with_inlined)
        .take(256)
        .collect();
    // The calls from a failed check to the abort are the same every time, and
    // would hide the culprit.
    if let Some(last) = frames.iter().rposition(is_part_of_aborting)
        && last + 1 < frames.len()
    {
        frames.drain(..=last);
    }
    frames
}

fn is_part_of_aborting(frame: &Frame) -> bool {
    let name = frame.function.as_str();
    ["abort", "__assert_fail", "__rustc::rust_begin_unwind"].contains(&name)
        || name.starts_with("core::panicking::")
        || name.starts_with("std::panicking::")
}

/// One frame of the machine's, and the functions that were inlined into it.
fn with_inlined(frame: &FrameInfo) -> Vec<Frame> {
    // This is how WebAssembly tools write a function that has no name.
    let by_index = || format!("func[{}]", frame.func_index());
    let own_name = || frame.func_name().map_or_else(by_index, demangle);
    if frame.symbols().is_empty() {
        return vec![Frame {
            function: own_name(),
            place: None,
        }];
    }
    let inlined = frame.symbols().iter().take(32).map(|symbol| Frame {
        function: symbol.name().map_or_else(own_name, demangle),
        place: place(symbol),
    });
    inlined.collect()
}

fn place(symbol: &FrameSymbol) -> Option<String> {
    // The folders are those of the machine that built the module.
    let file = escape::name(symbol.file()?.rsplit(['/', '\\']).next()?);
    Some(match symbol.line() {
        Some(line @ 1..) => format!("{file}:{line}"),
        _ => file,
    })
}

fn demangle(name: &str) -> String {
    // A demangler can take very long over a long name, which is cut short anyway.
    if name.len() >= 500 {
        return escape::name(name);
    }
    let as_rust = || {
        rustc_demangle::try_demangle(name)
            .ok()
            .map(|name| format!("{name:#}"))
    };
    let as_cpp = || {
        name.starts_with("_Z")
            .then(|| cpp_demangle::Symbol::new(name).ok()?.demangle().ok())?
    };
    escape::name(as_rust().or_else(as_cpp).as_deref().unwrap_or(name))
}
