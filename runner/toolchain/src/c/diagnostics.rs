//! Reads the errors, warnings and notes of clang and gcc.

use sweepbox_basics::text::is_in_a_word;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// As the compiler names it.
    pub file: String,
    pub line: usize,
    /// In bytes, from 1.
    pub column: usize,
    pub message: String,
    /// Those that follow it.
    pub notes: Vec<Diagnostic>,
}

const LABELS: [(&str, Severity); 4] = [
    (": error: ", Severity::Error),
    (": fatal error: ", Severity::Error),
    (": warning: ", Severity::Warning),
    (": note: ", Severity::Note),
];

impl Diagnostic {
    /// From a line such as `robot.c:3:5: error: expected ';'`.
    pub fn parse(line: &str) -> Option<Self> {
        LABELS.iter().find_map(|&(label, severity)| {
            let (place, message) = line.split_once(label)?;
            let (place, column) = place.rsplit_once(':')?;
            let (file, line) = place.rsplit_once(':')?;
            Some(Self {
                severity,
                file: file.into(),
                line: line.parse().ok()?,
                column: column.parse().ok()?,
                // gcc's quotes follow the locale.
                message: message.replace(['‘', '’'], "'"),
                notes: Vec::new(),
            })
        })
    }

    pub fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.message.contains(phrase))
    }

    /// The first thing that it quotes.
    pub fn quoted(&self) -> Option<&str> {
        self.message.split('\'').nth(1)
    }

    /// The name that it is about, if the message has one of `phrases`.
    pub fn name_if(&self, phrases: &[&str]) -> Option<&str> {
        let is_name = |name: &&str| !name.is_empty() && name.chars().all(is_in_a_word);
        self.quoted().filter(is_name).filter(|_| self.says(phrases))
    }

    /// The name that it says is not declared.
    pub fn undeclared_name(&self) -> Option<&str> {
        self.name_if(&[
            "undeclared identifier",
            "undeclared (first use",
            "was not declared in this scope",
            "unknown type name",
            "does not name a type",
            "in namespace 'std'",
            "in the global namespace",
            "is not a member of 'std'",
        ])
    }

    /// The function that C is taking to return an `int`, for lack of a declaration.
    pub fn undeclared_function(&self) -> Option<&str> {
        self.name_if(&[
            "implicit declaration of function",
            "call to undeclared function",
        ])
    }

    /// The file that an `#include` names in vain, as it is spelled there.
    pub fn missing_header(&self) -> Option<&str> {
        let of_clang = || {
            self.message
                .strip_prefix('\'')?
                .split_once("' file not found")
        };
        let of_gcc = || self.message.split_once(": No such file or directory");
        of_clang().or_else(of_gcc).map(|(header, _)| header)
    }
}

/// The errors and the warnings of `log`, each with its notes.
pub fn all(log: &[String]) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    for diagnostic in log.iter().filter_map(|line| Diagnostic::parse(line)) {
        match found.last_mut() {
            Some(last) if diagnostic.severity == Severity::Note => last.notes.push(diagnostic),
            _ => found.push(diagnostic),
        }
    }
    found
}

pub fn errors(log: &[String]) -> Vec<Diagnostic> {
    let mut found = all(log);
    found.retain(|diagnostic| diagnostic.severity == Severity::Error);
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_read_from_its_end_and_quoted_source_is_passed_over() {
        let log = [
            r"C:\a:b.c:3:5: error: ‘fila’ undeclared (first use in this function)",
            r#"    3 | puts("x: error: y");"#,
            "b.h:1:2: note: here",
            "b.c:9:10: fatal error: 'a b.h' file not found",
        ];
        let [first, second] = &errors(&log.map(String::from))[..] else {
            panic!()
        };
        assert_eq!(
            (&*first.file, first.line, first.column),
            (r"C:\a:b.c", 3, 5)
        );
        assert_eq!(first.undeclared_name(), Some("fila"));
        assert_eq!(first.notes[0].file, "b.h");
        assert_eq!(second.missing_header(), Some("a b.h"));
    }
}
