//! Puts the engine's traps into words that a beginner can act on.

use super::wasi::Interruption;
use super::{failure, state::State};
use crate::basics::{escape, units};
use crate::hosts::{Fault, Frame, Limits, Status, Stop};
use wasmtime::{FrameInfo, Trap, WasmBacktrace};

/// `overdrawn` is whether the call burnt more than its allowance, whatever else it did then.
#[cold]
pub fn explain(error: wasmtime::Error, overdrawn: bool, state: &State, limits: &Limits) -> Stop {
    let mut fault = match (
        error.downcast_ref::<Trap>(),
        error.downcast_ref::<Interruption>(),
    ) {
        (None, None) => return failure(error),
        (Some(Trap::OutOfFuel), _) => out_of_fuel(state, limits),
        _ if overdrawn => out_of_fuel(state, limits),
        (_, Some(Interruption::Exit(code))) => Fault::exited(*code),
        _ if state.limiter.refused => Fault::new(
            Status::MemoryLimit,
            format!(
                "the strategy asked for more than its {} of memory, and failed without it",
                units::bytes(limits.memory)
            ),
            "free what each move allocates, and check whether malloc returned NULL",
        ),
        (_, Some(bad_pointer)) => Fault::new(
            Status::Trap,
            bad_pointer,
            "check the pointer and the length that it passes",
        ),
        (Some(trap), _) => in_plain_words(*trap),
    };
    if let Some(backtrace) = error.downcast_ref::<WasmBacktrace>() {
        fault.stack = stack(backtrace);
        read_the_stack(&mut fault);
    }
    fault.last_output = state.output.tail();
    fault.into()
}

/// Some causes show only in what was being called.
fn read_the_stack(fault: &mut Fault) {
    const ON_FILES: [&str; 9] = [
        "fprintf", "fscanf", "fputc", "fputs", "fgetc", "fgets", "fwrite", "fread", "fclose",
    ];
    let within = |names: &[&str]| {
        fault
            .stack
            .iter()
            .any(|frame| names.contains(&&*frame.function))
    };
    if let Some(name) = fault
        .stack
        .first()
        .and_then(|frame| frame.function.strip_prefix("signature_mismatch:"))
    {
        fault.message =
            format!("the strategy called `{name}` with other types than it is defined with");
        fault.hint =
            "declare it before the call just as it is defined, or include its header".into();
    } else if fault.status == Status::OutOfFuel && within(&["scanf", "getchar", "fgets"]) {
        fault.hint = "a strategy has no keyboard, so a loop that waits for input never ends".into();
    } else if fault.status == Status::Trap && within(&ON_FILES) {
        fault.hint = format!(
            "a strategy has no files, so fopen gives NULL; or {}",
            fault.hint
        );
    }
}

fn out_of_fuel(state: &State, limits: &Limits) -> Fault {
    if state.allowance == limits.fuel_per_move {
        let message = format!(
            "one move burnt more than its {} units of fuel",
            units::exact_fuel(limits.fuel_per_move)
        );
        Fault::new(
            Status::OutOfFuel,
            message,
            "look for a loop that never ends, or make the search shallower",
        )
    } else {
        let message = format!(
            "the match's {} units of fuel ran out",
            units::exact_fuel(limits.fuel)
        );
        Fault::new(
            Status::OutOfFuel,
            message,
            "do less work a move; `sweepbox run --profile` shows where the fuel goes",
        )
    }
}

fn in_plain_words(trap: Trap) -> Fault {
    let (what, hint) = match trap {
        Trap::MemoryOutOfBounds => (
            "read or wrote outside its memory",
            "look for an index out of range, a pointer that was never set, or a recursion or local array too large for the stack",
        ),
        Trap::StackOverflow => (
            "overflowed its call stack",
            "look for a recursion that never reaches its base case",
        ),
        Trap::IntegerDivisionByZero => (
            "divided by zero",
            "check the right side of each / and %: a count may be 0",
        ),
        Trap::IntegerOverflow => (
            "made a number too large for its integer type",
            "look for INT_MIN / -1, or a huge float cast to int",
        ),
        Trap::BadConversionToInteger => (
            "converted NaN to an integer",
            "look for 0.0 / 0.0, or the root of a negative number",
        ),
        Trap::TableOutOfBounds | Trap::IndirectCallToNull | Trap::BadSignature => (
            "called through a bad function pointer",
            "check that the pointer is set, and has the function's own type",
        ),
        Trap::UnreachableCodeReached => (
            "aborted",
            "a failed assert, a panic or abort() does this; so does a NULL pointer or an index past an array, in a --debug build or where the compiler foresees it, and a C++ function that ends without `return`",
        ),
        other => {
            return Fault::new(
                Status::Trap,
                format!("the strategy trapped: {other}"),
                "see the call stack",
            );
        }
    };
    Fault::new(Status::Trap, format!("the strategy {what}"), hint)
}

fn stack(backtrace: &WasmBacktrace) -> Vec<Frame> {
    let mut frames: Vec<Frame> = backtrace
        .frames()
        .iter()
        .flat_map(frames)
        .take(256)
        .collect();
    // What lies between a failed check and the abort is the same every time, and hides the culprit.
    let machinery = [
        "abort",
        "__assert_fail",
        "core::panicking::",
        "std::panicking::",
        "__rustc::rust_begin_unwind",
    ];
    let is_machinery = |frame: &Frame| {
        machinery.iter().any(|name| {
            frame.function == *name || (name.ends_with(':') && frame.function.starts_with(name))
        })
    };
    if let Some(last) = frames
        .iter()
        .rposition(is_machinery)
        .filter(|last| last + 1 < frames.len())
    {
        frames.drain(..=last);
    }
    frames
}

/// One frame of the machine's, with the functions that were inlined into it.
fn frames(frame: &FrameInfo) -> Vec<Frame> {
    let own_name = || {
        frame
            .func_name()
            .map_or_else(|| format!("function {}", frame.func_index()), demangle)
    };
    if frame.symbols().is_empty() {
        return vec![Frame {
            function: own_name(),
            place: None,
        }];
    }
    let symbols = frame.symbols().iter().take(32).map(|symbol| {
        // The folders are those of the machine that built the module.
        let file = symbol
            .file()
            .and_then(|path| path.rsplit(['/', '\\']).next())
            .map(escape::name);
        let place = file.map(|file| match symbol.line() {
            Some(line @ 1..) => format!("{file}:{line}"),
            _ => file,
        });
        Frame {
            function: symbol.name().map_or_else(own_name, demangle),
            place,
        }
    });
    symbols.collect()
}

fn demangle(name: &str) -> String {
    // A long enough name is a puzzle for a demangler, and too long to show anyway.
    let short = Some(name).filter(|name| name.len() < 500);
    let rust = short
        .and_then(|name| rustc_demangle::try_demangle(name).ok())
        .map(|name| format!("{name:#}"));
    let cpp = || {
        cpp_demangle::Symbol::new(short.filter(|name| name.starts_with("_Z"))?)
            .ok()?
            .demangle()
            .ok()
    };
    escape::name(rust.or_else(cpp).as_deref().unwrap_or(name))
}
