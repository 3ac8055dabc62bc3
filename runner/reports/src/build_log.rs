//! What a compiler said, with its commonest errors explained beside them.

use std::collections::HashSet;
use sweepbox_basics::{Phrase, Words, escape, paragraph, say};
use sweepbox_toolchain::LogLine;
use sweepbox_toolchain::c::Diagnostic;
use sweepbox_toolchain::common_errors::{CommonError, message_of, recognize_with};

/// Each kind of error is explained once, under the source that the compiler quotes for it.
pub fn lines(log: &[LogLine], words: &Words) -> Vec<String> {
    let explanation =
        |error: CommonError| say!(words, "compiler-explanation", meaning = error.phrase(words));
    let mut lines = Vec::new();
    let mut explained = HashSet::new();
    let mut waiting = None;
    for (index, line) in log.iter().enumerate() {
        let text = match line {
            LogLine::Compiler(text) => text.clone(),
            ours => say!(words, "label-warning", message = ours.phrase(words)),
        };
        if !is_quoted_source(&text) {
            lines.extend(waiting.take().map(explanation));
        }
        if let LogLine::Compiler(text) = line
            && let Some(error) = message_of(text)
                .and_then(|message| recognize_with(message, notes_in(&log[index + 1..])))
            && explained.insert(error)
        {
            waiting = Some(error);
        }
        lines.push(escape::line(&text));
    }
    lines.extend(waiting.map(explanation));
    lines
}

/// Those before the next message.
fn notes_in(rest: &[LogLine]) -> impl Iterator<Item = &str> {
    let lines = rest.iter().map_while(LogLine::of_compiler);
    let own = lines.take_while(|line| message_of(line).is_none());
    own.filter(|line| line.contains(": note: "))
}

/// Of one message of the compiler's, if it is a common one.
pub fn meaning(diagnostic: &Diagnostic, words: &Words) -> Option<String> {
    let notes = diagnostic.notes.iter().map(|note| note.message.as_str());
    recognize_with(&diagnostic.message, notes).map(|error| error.phrase(words))
}

/// The first line of each warning.
pub fn warnings(log: &[LogLine], words: &Words) -> Vec<String> {
    let headline = |line: &LogLine| match line.of_compiler() {
        Some(text) if text.contains(": warning: ") || text.starts_with("warning: ") => {
            Some(text.to_owned())
        }
        Some(_) => None,
        None => Some(line.phrase(words)),
    };
    let headlines = log.iter().filter_map(headline);
    headlines.map(|text| escape::line(&text)).collect()
}

/// A paragraph with the first few of `warnings`, after an empty line. Empty if there are none.
pub fn reminder(warnings: &[String], words: &Words) -> String {
    const MOST: usize = 3;
    if warnings.is_empty() {
        return String::new();
    }
    let heading = say!(words, "build-warnings", count = warnings.len());
    let first = warnings.iter().take(MOST).map(|line| format!("  {line}"));
    paragraph([String::new(), heading].into_iter().chain(first))
}

/// Old versions of clang quote source with no margin. So this is any line that
/// is not plainly something else.
fn is_quoted_source(line: &str) -> bool {
    let is_summary = line.ends_with(" generated.");
    let is_context = line.starts_with("In file included") || line.contains(": In function");
    !line.is_empty()
        && !is_summary
        && !is_context
        && !line.contains(": note: ")
        && message_of(line).is_none()
}
