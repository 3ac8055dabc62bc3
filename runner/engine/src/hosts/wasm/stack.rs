//! The call stack at a trap, by the names and lines of the student's source.

use crate::faults::Frame;
use std::collections::HashSet;
use sweepbox_basics::{escape, files};
use wasmtime::{FrameInfo, FrameSymbol, WasmBacktrace};

/// The innermost call first.
pub fn frames(backtrace: &WasmBacktrace) -> Vec<Frame> {
    let mut frames: Vec<Frame> = backtrace
        .frames()
        .iter()
        .flat_map(with_inlined)
        .take(256)
        .collect();
    // Where some functions have lines, those without are not from the student's source.
    // A call that overflows the stack has not yet reached its first line.
    let with_lines = frames.iter().filter(|frame| frame.place.is_some());
    let with_lines: HashSet<String> = with_lines.map(|frame| frame.function.clone()).collect();
    if !with_lines.is_empty() {
        for frame in &mut frames {
            frame.is_library |= !with_lines.contains(&frame.function);
        }
    }
    frames
}

/// The calls from a failed check to the abort are the same every time, and would
/// hide the culprit.
pub fn without_machinery(mut frames: Vec<Frame>) -> Vec<Frame> {
    frames.retain(|frame| {
        !frame.function.starts_with("sweepbox_checked_") && stubbed_by(&frame.function).is_none()
    });
    if let Some(last) = frames.iter().rposition(is_part_of_aborting)
        && last + 1 < frames.len()
    {
        frames.drain(..=last);
    }
    for frame in &mut frames {
        if let Some(wrapped) = frame.function.strip_prefix("__wrap_") {
            frame.function = wrapped.into();
        }
    }
    frames
}

/// The linker or the compiler puts a trapping stub in place of a call with the wrong types.
/// Returns the function that was meant, if `name` is such a stub's.
pub fn stubbed_by(name: &str) -> Option<&str> {
    if let Some(function) = name.strip_prefix("signature_mismatch:") {
        return Some(function);
    }
    let (function, _) = name.split_once("_bitcast_invalid")?;
    Some(function.trim_start_matches(".L"))
}

fn is_part_of_aborting(frame: &Frame) -> bool {
    let name = frame.function.as_str();
    ["abort", "__assert_fail", "__rustc::rust_begin_unwind"].contains(&name)
        || [
            "core::panicking::",
            "std::panicking::",
            "__asan_",
            "__ubsan_",
        ]
        .iter()
        .any(|start| name.starts_with(start))
}

/// By the folders that the standard libraries and the SDK are built in.
pub(super) fn is_library_file(path: &str) -> bool {
    const STARTS: [&str; 5] = [
        "/usr/include/",
        "/usr/lib/",
        "/rustc/",
        "/rust/",
        "wasisdk:",
    ];
    const PARTS: [&str; 12] = [
        "/c++/v1/",
        "/libcxx",
        "libc-top-half/",
        "libc-bottom-half/",
        "dlmalloc/",
        "/lib/libc/",
        "/lib/std/",
        "/rustlib/",
        "/.cargo/",
        "sweepbox-sdk/",
        "guest-sdk/",
        "sweepbox-everyday.h",
    ];
    let path = path.replace('\\', "/");
    STARTS.iter().any(|start| path.starts_with(start))
        || PARTS.iter().any(|part| path.contains(part))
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
            is_library: false,
        }];
    }
    let inlined = frame.symbols().iter().take(32).map(|symbol| Frame {
        function: symbol.name().map_or_else(own_name, demangle),
        place: place(symbol),
        is_library: symbol.file().is_some_and(is_library_file),
    });
    inlined.collect()
}

fn place(symbol: &FrameSymbol) -> Option<String> {
    // The folders are those of the machine that built the module.
    let file = escape::name(files::without_folders(symbol.file()?));
    Some(match symbol.line() {
        Some(line @ 1..) => format!("{file}:{line}"),
        _ => file,
    })
}

pub fn demangle(name: &str) -> String {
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
