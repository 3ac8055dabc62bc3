//! A call stack, with the student's own calls first and the library's folded.

use crate::faults::Frame;
use sweepbox_basics::{Words, escape, say};

const MOST_LINES: usize = 12;

pub fn lines(stack: &[Frame], words: &Words) -> Vec<String> {
    if stack.is_empty() {
        return Vec::new();
    }
    let first_own = stack.iter().position(|frame| !frame.is_library);
    let shown = stack
        .iter()
        .filter(|frame| !frame.is_library || first_own.is_none());
    let shown: Vec<&Frame> = shown.collect();

    let mut runs = shown.chunk_by(|a, b| a == b);
    let mut calls: Vec<String> = runs
        .by_ref()
        .take(MOST_LINES)
        .map(|run| call(run, words))
        .collect();
    calls.extend(runs.next().map(|_| "…".to_owned()));
    if let Some(first_own @ 1..) = first_own {
        let function = short_name(&stack[first_own - 1].function);
        calls.insert(1, say!(words, "fault-frame-library", function));
    }
    let indented = calls.into_iter().map(|call| format!("  {call}"));
    [say!(words, "fault-stack")]
        .into_iter()
        .chain(indented)
        .collect()
}

/// `run` is one call, or the same one several times.
fn call(run: &[&Frame], words: &Words) -> String {
    let Frame {
        function, place, ..
    } = run[0];
    let call = match place {
        Some(place) => say!(words, "fault-frame", function, place),
        None => function.clone(),
    };
    match run.len() {
        1 => call,
        _ => say!(words, "fault-frame-repeated", call),
    }
}

/// `std::vector::at` for `std::__2::vector<int, …>::at[abi:…](unsigned long)`.
fn short_name(function: &str) -> String {
    let mut depth = 0;
    let outside_brackets = |&c: &char| {
        let was_inside = depth > 0;
        depth += i32::from(c == '<') - i32::from(c == '>' && was_inside);
        !was_inside && depth == 0
    };
    let name: String = function.chars().filter(outside_brackets).collect();
    let name = name.split('(').next().unwrap_or_default();
    let name = name.split("[abi:").next().unwrap_or_default();
    let parts = name
        .split("::")
        .filter(|part| !["", "__1", "__2"].contains(part));
    escape::name(&parts.collect::<Vec<_>>().join("::"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_library_name_loses_its_types() {
        let name = "std::__2::vector<std::pair<int, int> >::at[abi:nn22](unsigned long) const";
        assert_eq!(super::short_name(name), "std::vector::at");
        assert_eq!(super::short_name("strcpy"), "strcpy");
    }
}
