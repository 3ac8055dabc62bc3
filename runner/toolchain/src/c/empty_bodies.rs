//! Gets the compiler's warning of an `if (…);`.
//!
//! clang compares the line of the `)`, as `#line` has it, with the real line of the `;`.
//! So it never warns of our copies. A file that may have one is compiled again with no `#line`.

use super::diagnostics::Diagnostic;
use super::job::{Job, Main};
use super::unit::Unit;
use crate::build::{Step, Stop};
use sweepbox_basics::text::is_in_a_word;

const MOST_WARNINGS: usize = 50;

impl Job<'_> {
    pub fn report_empty_bodies(&mut self, unit: &Unit<'_>) -> Step<()> {
        let files = [unit.file]
            .into_iter()
            .chain(unit.includes.own.iter().map(String::as_str));
        let copies = files.filter_map(|file| Some((file, self.stage.copy(file)?)));
        let suspects: Vec<(&str, String)> = copies
            .filter(|(_, copy)| may_have_empty_body(copy))
            .map(|(file, copy)| (file, copy.to_owned()))
            .collect();
        if suspects.is_empty() {
            return Ok(());
        }
        for (file, copy) in &suspects {
            let (_directive, text) = copy.split_once('\n').unwrap_or_default();
            self.stage.replace(file, text.into());
        }
        let attempt = self.attempt(unit.file, unit.prelude.clone(), Main::Renamed);
        for (file, copy) in suspects {
            self.stage.replace(file, copy);
        }
        let mut log = match attempt {
            Ok(attempt) => attempt.log,
            // The source builds, whatever becomes of this.
            Err(Stop::Failure(_)) => return Ok(()),
            Err(error) => return Err(error),
        };
        log.retain(|line| line.ends_with("[-Wempty-body]"));
        // Each costs a search of its file.
        log.truncate(MOST_WARNINGS);
        log.retain(|line| !self.is_meant(line));
        self.report_lines(&log);
        Ok(())
    }

    /// Whether `warning` is of a loop like `for (c = 0; row[c]; c++); return c;`, where
    /// the next statement only shares its line.
    fn is_meant(&self, warning: &str) -> bool {
        let after_the_loop = || {
            let warning = Diagnostic::parse(warning).filter(|one| one.says(&["loop"]))?;
            let file = self.stage.file_at(&warning.file)?;
            self.stage.line(&file, warning.line)?.get(warning.column..)
        };
        after_the_loop().is_some_and(|rest| rest.trim_start().starts_with(is_in_a_word))
    }
}

/// Whether a `;` follows the brackets of an `if`, a `for`, or a `while` that ends no `do`.
fn may_have_empty_body(text: &str) -> bool {
    // For each bracket that is still open, whether it holds such a condition.
    let mut open = Vec::new();
    for (index, bracket) in text.match_indices(['(', ')']) {
        if bracket == "(" {
            let before = text[..index].trim_end();
            let before_word = before.trim_end_matches(is_in_a_word);
            let ends_a_do = before_word.trim_end().ends_with('}');
            open.push(match &before[before_word.len()..] {
                "if" | "for" => true,
                "while" => !ends_a_do,
                _ => false,
            });
        } else if open.pop() == Some(true) && text[index + 1..].trim_start().starts_with(';') {
            return true;
        }
    }
    false
}
