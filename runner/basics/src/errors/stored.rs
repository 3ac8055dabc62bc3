//! An error as results store it: its words. So no error's type is a stored format.

use super::bad_input::Mistake;
use super::error::Error;
use super::machine::SystemError;
use crate::file_mistakes::{FileMistake, NotText};
use crate::words::{Bytes, Explain, Explanation, Language, Words};
use crate::{explain, message};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredError {
    Worded {
        is_of_the_machine: bool,
        /// By language, so that grading again in another plays nothing.
        words: BTreeMap<String, Explanation>,
    },
    /// Shard 1 and database 1 may hold an error's kind and fields instead.
    Fields(Value),
}

impl StoredError {
    pub fn of(error: impl Into<Error>) -> Self {
        Self::in_words(&error.into(), Words::of)
    }

    pub fn for_browser(error: &Error) -> Self {
        Self::in_words(error, Words::for_browser)
    }

    fn in_words(error: &Error, words_of: fn(&Language) -> &'static Words) -> Self {
        let worded =
            |language: Language| (language.to_string(), error.explain(words_of(&language)));
        Self::Worded {
            is_of_the_machine: error.is_of_the_machine(),
            words: Language::all().into_iter().map(worded).collect(),
        }
    }

    pub fn is_of_the_machine(&self) -> bool {
        match self {
            Self::Worded {
                is_of_the_machine, ..
            } => *is_of_the_machine,
            Self::Fields(fields) => fields.get("Machine").is_some(),
        }
    }
}

impl Explain for StoredError {
    fn explain(&self, words: &Words) -> Explanation {
        let stored = match self {
            Self::Worded { words: stored, .. } => stored,
            Self::Fields(fields) => return explain_fields(fields, words),
        };
        let own = stored.get(&words.language().to_string());
        let any = own.or(stored.values().next());
        any.map_or(Explanation::new("", ""), |it| it.explain(words))
    }
}

/// Why a student's source could not be read is for them to read, so it gets its usual
/// message. The rest are rare, and are told by their fields.
fn explain_fields(fields: &Value, words: &Words) -> Explanation {
    #[derive(Deserialize)]
    enum Unread {
        TooLarge { file: String, limit: u64 },
        NotText { file: String, found: NotText },
        Unreadable { file: String, cause: SystemError },
    }
    let mistake = match Unread::deserialize(&fields["mistake"]["File"]) {
        Ok(Unread::TooLarge { file, limit }) => FileMistake::TooLarge {
            file,
            limit: Bytes(limit),
            kind: message!("kind-source"),
        },
        Ok(Unread::NotText { file, found }) => FileMistake::NotText { file, found },
        Ok(Unread::Unreadable { file, cause }) => FileMistake::Unreadable { file, cause },
        Err(_) => return explain!(words, "machine-stored", fields = plainly(fields)),
    };
    mistake.explain(words)
}

/// Such as `Machine: Worker: cause: Vanished`.
fn plainly(value: &Value) -> String {
    let Value::Object(fields) = value else {
        return value.as_str().map_or_else(|| value.to_string(), Into::into);
    };
    let given = fields.iter().filter(|(_, field)| !field.is_null());
    Vec::from_iter(given.map(|(name, field)| format!("{name}: {}", plainly(field)))).join(", ")
}

/// In English.
impl fmt::Display for StoredError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Words::english()).message)
    }
}

/// It is again the machine's, or the user's, as it was.
impl From<StoredError> for Error {
    fn from(stored: StoredError) -> Self {
        if stored.is_of_the_machine() {
            anyhow::Error::msg(stored).into()
        } else {
            StoredMistake(stored).into()
        }
    }
}

#[derive(Debug)]
struct StoredMistake(StoredError);

impl Mistake for StoredMistake {}

impl Explain for StoredMistake {
    fn explain(&self, words: &Words) -> Explanation {
        self.0.explain(words)
    }
}

#[cfg(test)]
mod tests {
    use super::super::machine::IoContext;
    use super::*;

    fn read(json: &str, language: &str) -> (bool, String) {
        let stored: StoredError = serde_json::from_str(json).unwrap();
        let words = Words::of(&language.parse().unwrap());
        (stored.is_of_the_machine(), stored.explain(words).message)
    }

    #[test]
    fn a_failure_keeps_its_path_and_its_operation_in_every_language() {
        let failure = std::fs::read("no/such")
            .reading("no/such".as_ref())
            .unwrap_err();
        let json = serde_json::to_string(&StoredError::of(failure)).unwrap();
        assert!(matches!(read(&json, "en"), (true, it) if it.starts_with("cannot read no/such: ")));
        assert!(
            read(&json, "es")
                .1
                .starts_with("no se puede leer no/such: no ")
        );
    }

    #[test]
    fn the_fields_of_shard_1_are_read() {
        let source = r#"{"mistake":{"File":{"TooLarge":{"file":"a.c","limit":1024,"kind":"Source"}}},"place":null}"#;
        assert!(
            matches!(read(source, "en"), (false, it) if it.contains("a.c") && it.contains("1 KiB"))
        );
        let worker = r#"{"Machine":{"Worker":{"cause":"Vanished","last_words":"oh"}}}"#;
        assert!(
            matches!(read(worker, "es"), (true, it) if it.ends_with("cause: Vanished, last_words: oh"))
        );
    }
}
