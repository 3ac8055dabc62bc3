//! Causes of a fault that show only in what was being called.

use crate::faults::{Clue, Frame, Status};

const READS_INPUT: [&str; 3] = ["scanf", "getchar", "fgets"];
const USES_A_FILE: [&str; 9] = [
    "fprintf", "fscanf", "fputc", "fputs", "fgetc", "fgets", "fwrite", "fread", "fclose",
];
/// A move that takes this much more memory, and runs out of fuel, is taking it in its loop.
const MUCH_MEMORY: u64 = 4 << 20;

/// Parts of the names of library functions that abort. The first that is on the stack counts.
const ABORTS: [(&str, Clue); 9] = [
    ("panic_bounds_check", Clue::BadContainerIndex),
    ("__throw_out_of_range", Clue::BadContainerIndex),
    ("__throw_length_error", Clue::HugeContainer),
    ("__throw_bad_array_new_length", Clue::HugeContainer),
    ("__assert_fail", Clue::FailedAssertion),
    ("panicking::", Clue::Panicked),
    ("rust_begin_unwind", Clue::Panicked),
    ("__throw_", Clue::LibraryRefused),
    ("__libcpp_verbose_abort", Clue::LibraryRefused),
];

/// `stack` is whole, with the innermost call first. `memory_grown` is by this move.
pub fn find(status: Status, stack: &[Frame], memory_grown: u64) -> Option<Clue> {
    let is_inside = |names: &[&str]| stack.iter().any(|frame| names.contains(&&*frame.function));
    // `sweepbox build` defines some functions only to trap. They have no source lines.
    let is_in = |names: &[&str]| {
        let innermost = stack.first().filter(|frame| frame.place.is_none());
        innermost.is_some_and(|frame| names.contains(&&*frame.function))
    };
    match status {
        Status::OutOfFuel if is_inside(&READS_INPUT) => Some(Clue::WaitsForInput),
        Status::OutOfFuel if memory_grown >= MUCH_MEMORY => Some(Clue::KeepsAllocating),
        Status::Trap if is_inside(&USES_A_FILE) => Some(Clue::UsesFiles),
        Status::Trap if is_in(&["__cxa_throw", "__cxa_rethrow"]) => Some(Clue::ThrowsException),
        Status::Trap if is_in(&["system"]) => Some(Clue::StartsProgram),
        Status::Trap => why_aborted(stack),
        _ => None,
    }
}

fn why_aborted(stack: &[Frame]) -> Option<Clue> {
    let is_on_stack = |part: &str| stack.iter().any(|frame| frame.function.contains(part));
    // `Instant::now` and `SystemTime::now`. Debug information leaves the type out.
    let is_clock = |frame: &Frame| frame.function.rsplit("::").next() == Some("now");
    if stack.iter().any(is_clock) && is_on_stack("panic") {
        return Some(Clue::ReadsClock);
    }
    if let Some((_, clue)) = ABORTS.iter().find(|(part, _)| is_on_stack(part)) {
        return Some(*clue);
    }
    match stack {
        [abort, caller, ..] if abort.function == "abort" && caller.is_library => {
            Some(Clue::LibraryRefused)
        }
        // The optimizer merges the library's aborts into one, which has no line.
        [abort, caller, ..] if abort.function == "abort" && !is_merged(caller) => {
            Some(Clue::CalledAbort)
        }
        _ => None,
    }
}

fn is_merged(frame: &Frame) -> bool {
    frame
        .place
        .as_ref()
        .is_some_and(|place| !place.contains(':'))
}
