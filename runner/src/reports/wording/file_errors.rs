//! Mistakes that any kind of file can have, and those of a replay.

use crate::basics::escape;
use crate::errors::{FileKind, FileMistake, NotText, ReadFailure, ReplayDamage, ReplayMistake};
use crate::reports::language::{Explain, Explanation, Phrase, Words, explain, say};

impl Explain for FileMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::NotFound { file } => explain!(words, "file-not-found", file),
            Self::NotAFolder { file } => explain!(words, "file-not-a-folder", file),
            Self::NotAPlainFile { file } => explain!(words, "file-not-plain", file),
            Self::TableTooLarge {
                rows,
                columns,
                cells,
            } => explain!(words, "table-too-large", rows, columns, cells),
            Self::IsAFolder { file } => explain!(words, "file-is-a-folder", file),
            Self::Unreadable { file, cause } => {
                explain!(words, "file-unreadable", file, cause = cause.phrase(words))
            }
            Self::TooLarge { file, limit, kind } => {
                let limit = words.bytes(*limit);
                explain!(
                    words,
                    "file-too-large",
                    file,
                    limit,
                    kind = kind.phrase(words)
                )
            }
            Self::NotText { file, found } => not_text(file, *found, words),
            Self::NewerFormat { file } => explain!(words, "file-newer-format", file),
            Self::NoFolderToWriteIn { file } => explain!(words, "file-no-folder", file),
            Self::OutputIsAFolder { file } => explain!(words, "file-output-is-a-folder", file),
            Self::Unwritable { file, cause } => {
                explain!(words, "file-unwritable", file, cause = cause.phrase(words))
            }
            Self::OutputIsAnInput { file } => explain!(words, "file-output-is-input", file),
            Self::UnclosedQuote => explain!(words, "table-unclosed-quote"),
            Self::CellPastLastColumn { cell, delimiter } => {
                let cell = escape::name(cell);
                let delimiter = delimiter.to_string();
                explain!(words, "table-extra-cell", cell; delimiter)
            }
        }
    }
}

fn not_text(file: &str, found: NotText, words: &Words) -> Explanation {
    let found = match found {
        NotText::Module => return explain!(words, "file-is-a-module", file),
        NotText::Zip => say!(words, "found-zip-or-office"),
        NotText::Pdf => say!(words, "found-pdf"),
        NotText::RichText => say!(words, "found-rich-text"),
        NotText::Utf32 => "UTF-32".into(),
        NotText::Binary => say!(words, "found-binary"),
    };
    explain!(words, "file-not-text", file, found)
}

impl Phrase for FileKind {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Board => say!(words, "kind-board"),
            Self::Fill => say!(words, "kind-fill"),
            Self::LeapGames => say!(words, "kind-leap-games"),
            Self::Replay => say!(words, "kind-replay"),
            Self::Rubric => say!(words, "kind-rubric"),
            Self::Source => say!(words, "kind-source"),
            Self::Table => say!(words, "kind-table"),
        }
    }
}

impl Phrase for ReadFailure {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::RepeatedName => say!(words, "archive-repeated-name"),
            Self::TooManyEntries { most } => say!(words, "archive-too-many-entries", most),
            Self::UnpacksTooLarge => say!(words, "archive-unpacks-too-large"),
            Self::PathTooLong => say!(words, "archive-path-too-long"),
            Self::Io(cause) => cause.phrase(words),
        }
    }
}

impl Explain for ReplayMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::NotAReplay { file } => explain!(words, "replay-not-one", file),
            Self::Damaged { file, damage } => {
                explain!(words, "replay-damaged", file, how = damage.phrase(words))
            }
            Self::DifferentStarts { first, second } => {
                explain!(words, "replay-different-starts", first, second)
            }
            Self::DifferentFills {
                first,
                second,
                drop,
            } => {
                explain!(words, "replay-different-fills", first, second, drop)
            }
        }
    }
}

impl Phrase for ReplayDamage {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Json { detail } => say!(words, "damage-json", detail),
            Self::Limits => say!(words, "damage-limits"),
            Self::Fill { line } => say!(words, "damage-fill", line),
            Self::Directions => say!(words, "damage-directions"),
            Self::Ending { moves } => say!(words, "damage-ending", moves),
            Self::Fuel => say!(words, "damage-fuel"),
            Self::Output => say!(words, "damage-output"),
            Self::Score { stated, earned } => say!(words, "damage-score", stated, earned),
            Self::Totals => say!(words, "damage-totals"),
            Self::Checksum => say!(words, "damage-checksum"),
        }
    }
}
