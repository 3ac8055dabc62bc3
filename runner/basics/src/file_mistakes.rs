//! Mistakes that any kind of file can have.

use crate::errors::SystemError;
use crate::words::{Bytes, Message};
use crate::{message, mistakes};
use serde::Deserialize;

mistakes! {
    pub enum FileMistake {
        NotFound { file: String } => "file-not-found",
        NotAFolder { file: String } => "file-not-a-folder",
        IsAFolder { file: String } => "file-is-a-folder",
        /// A pipe or a device, which may never end.
        NotAPlainFile { file: String } => "file-not-plain",
        Unreadable { file: String, cause: SystemError } => "file-unreadable",
        /// `kind` says what the file was expected to be.
        TooLarge { file: String, limit: Bytes, kind: Message } => "file-too-large",
        NotText { file: String, found: NotText } => not_text,
        NewerFormat { file: String } => "file-newer-format",
        NoFolderToWriteIn { file: String } => "file-no-folder",
        OutputIsAFolder { file: String } => "file-output-is-a-folder",
        Unwritable { file: String, cause: SystemError } => "file-unwritable",
        OutputIsAnInput { file: String } => "file-output-is-input",
    }
}

/// What was given in place of plain text.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum NotText {
    Zip,
    Pdf,
    RichText,
    Module,
    Utf32,
    Binary,
}

fn not_text(file: String, found: NotText) -> Message {
    let found = match found {
        NotText::Module => return message!("file-is-a-module", file),
        NotText::Utf32 => return message!("file-not-text", file, found = "UTF-32"),
        NotText::Zip => message!("found-zip-or-office"),
        NotText::Pdf => message!("found-pdf"),
        NotText::RichText => message!("found-rich-text"),
        NotText::Binary => message!("found-binary"),
    };
    message!("file-not-text", file, found)
}
