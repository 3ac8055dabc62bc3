//! Turns a text file, however it was saved, into plain lines. Every reader of a user's file starts here.

use crate::errors::BadInput;
use crate::file_mistakes::{FileMistake, NotText};
use crate::words::Message;
use crate::{escape, files, message};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;
use std::path::Path;

/// Reads and [`decode`]s a file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64, kind: Message) -> Result<String, BadInput> {
    decode(&files::read(path, limit, kind)?, &files::name_of(path))
}

/// The text of `bytes`, with `\n` for every line end and no byte order mark.
pub fn decode(bytes: &[u8], file: &str) -> Result<String, BadInput> {
    characters(bytes, file).map(plain)
}

/// `text` as a compiler is given it, and so with the lines that a compiler counts.
pub fn plain(mut text: String) -> String {
    if text.contains('\r') {
        // A Windows program that writes "\r\n" in text mode doubles the return.
        text = text
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n");
    }
    // Joining files leaves marks in the middle, and DOS tools end a file with Ctrl-Z.
    if !text.is_ascii() {
        text.retain(|c| !matches!(c, '\u{feff}' | '\u{200b}'));
    }
    text.truncate(text.trim_end_matches('\x1a').len());
    text
}

/// The characters of `bytes` as they stand.
pub fn characters(bytes: &[u8], file: &str) -> Result<String, BadInput> {
    let not_text = |found| {
        Err(FileMistake::NotText {
            file: file.into(),
            found,
        }
        .into())
    };
    match bytes {
        [b'P', b'K', 3, 4, ..] => return not_text(NotText::Zip),
        [b'%', b'P', b'D', b'F', ..] => return not_text(NotText::Pdf),
        [b'{', b'\\', b'r', b't', b'f', ..] => return not_text(NotText::RichText),
        [0, b'a', b's', b'm', ..] => return not_text(NotText::Module),
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => return not_text(NotText::Utf32),
        _ => {}
    }
    let (text, _) = with_encoding(bytes);
    if text.contains('\0') {
        return not_text(NotText::Binary);
    }
    Ok(text.into_owned())
}

/// A byte order mark names the encoding. With none, text is UTF-8 or else Windows-1252.
///
/// No detector of encodings will do. They weigh letters, so chardetng takes a board's
/// rows of `·` for Cyrillic or Korean, and with them every `'·'` of the same source.
fn with_encoding(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let unmarked = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
    let (text, encoding, _) = unmarked.decode(bytes);
    (text, encoding)
}

/// The reverse of [`characters`]: `text` in the encoding of `original`, and with its mark.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let (_, encoding) = with_encoding(original);
    let mark = Encoding::for_bom(original).map_or(0, |(_, length)| length);
    let mut bytes = original[..mark].to_vec();
    if encoding == UTF_16LE || encoding == UTF_16BE {
        bytes.extend(text.encode_utf16().flat_map(if encoding == UTF_16LE {
            u16::to_le_bytes
        } else {
            u16::to_be_bytes
        }));
    } else {
        bytes.extend_from_slice(&encoding.encode(text).0);
    }
    bytes
}

/// The lines that say something, numbered from 1, without their `#` comments.
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = (1..).zip(text.lines().map(without_comment));
    // A spreadsheet saves an empty row as its separators.
    numbered.filter(|(_, line)| !line.chars().all(is_separator))
}

/// Without the quotes and the spaces that word processors and web pages put in.
pub fn as_typed(text: &str) -> String {
    text.replace(['“', '”'], "\"").replace('\u{a0}', " ")
}

/// Whether `c` can be part of a name in source code.
pub fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// What people and spreadsheets put between two values.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn without_comment(line: &str) -> &str {
    let Some((content, rest)) = line.split_once('#') else {
        return line;
    };
    // These stand where data should. Taking them for comments would hide the
    // mistake, and the rest of the line.
    let is_inside_a_number =
        content.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
    if is_inside_a_number || is_spreadsheet_error(rest) {
        line
    } else {
        content
    }
}

/// Whether the text after a `#` begins as in `#N/A` or `#¡VALOR!`.
fn is_spreadsheet_error(text: &str) -> bool {
    const ERRORS: [&str; 10] = [
        "REF", "VALUE", "VALOR", "NAME", "NOMBRE", "NUM", "NULL", "NULO", "DIV/0", "SPILL",
    ];
    let mut words = text
        .trim_start_matches(['¡', '¿'])
        .split([' ', '\t', ',', ';']);
    let word = words.next().unwrap_or_default();
    word.starts_with("N/")
        || word
            .strip_suffix(['!', '?'])
            .is_some_and(|word| ERRORS.contains(&word))
}

pub fn title_warning(file: &str, line: usize, title: &str) -> Message {
    let message = message!("warning-title", title = escape::name(title.trim()));
    message!("at-line", file = file.to_owned(), line, message)
}

/// The name in `known` that `typed` was most likely meant to be.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let distances = known.into_iter().map(|name| {
        (
            strsim::damerau_levenshtein(&typed, &name.to_lowercase()),
            name,
        )
    });
    distances
        .filter(|&(distance, name)| distance <= name.len().div_ceil(3))
        .min()
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let saved = [
            "año 1\n2\n".into(),
            "\u{feff}año 1\r\n2\r\n\x1a".into(),
            "año 1\r2\r".into(),
            "año 1\r\r\n\u{feff}2\r\r\n".into(),
            b"a\xf1o 1\n2\n".to_vec(),
            utf16("\u{feff}año 1\r\n2\r\n", u16::to_le_bytes),
            utf16("\u{feff}año 1\n2\n", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes, "f").unwrap(), "año 1\n2\n", "{bytes:?}");
            assert_eq!(
                encode_like(&bytes, &characters(&bytes, "f").unwrap()),
                bytes
            );
        }
    }

    #[test]
    fn a_board_in_windows_1252_keeps_its_dots() {
        let source = format!("// posición\n{}'·'", "\"·······o·······\",\n".repeat(15));
        assert_eq!(
            decode(&WINDOWS_1252.encode(&source).0, "f").unwrap(),
            source
        );
    }

    #[test]
    fn other_files_are_named_for_what_they_are() {
        let error = |bytes: &[u8]| decode(bytes, "f").unwrap_err().to_string();
        assert!(error(b"PK\x03\x04...").contains("office document"));
        assert!(error(b"{\\rtf1 1,2}").contains("RTF"));
        assert!(error(b"1,2 3,4 5,6\n1\0,\0").contains("mix of encodings"));
        assert!(error(b"1\0,\x002\0").contains("UTF-16 with no byte order mark"));
    }
}
