//! Keeps a stranger's text from acting on a terminal, a spreadsheet or a shell.

use std::fmt::Write;

/// Whether a terminal would obey `c` rather than draw it: control characters,
/// and the invisible ones that break lines or reorder what is around them.
fn is_active(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with each control character spelt out, as in `\x1b`.
pub fn line(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let _ = match c as u32 {
            _ if !is_active(c) => shown.write_char(c),
            code @ ..0x100 => write!(shown, "\\x{code:02x}"),
            code => write!(shown, "\\u{{{code:x}}}"),
        };
    }
    shown
}

/// Bytes that are not UTF-8 are read as Latin-1, so that a strategy that prints its board shows its dots.
fn characters(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
    }
    text
}

/// A stranger's text, line by line.
pub fn lines(bytes: &[u8]) -> Vec<String> {
    characters(bytes)
        .lines()
        .map(|text| line(&text.replace('\t', "    ")))
        .collect()
}

/// What a strategy printed, without its codes for colours and for the cursor.
fn without_codes(output: &[u8]) -> String {
    let text = String::from_iter(anstream::adapter::strip_str(&characters(output)));
    // A line that would be written over is kept, as a line of its own.
    let written_over = |line: &str| {
        let parts = line.split(['\r', '\x0c']).filter(|part| !part.is_empty());
        Vec::from_iter(parts).join("\n")
    };
    let text = Vec::from_iter(text.split('\n').map(written_over)).join("\n");
    text.replace(|c: char| c.is_control() && !c.is_ascii_whitespace(), "")
}

/// What a strategy printed, line by line.
pub fn output_lines(output: &[u8]) -> Vec<String> {
    lines(without_codes(output).as_bytes())
}

/// [`output_lines`], joined as they were printed.
pub fn output_text(output: &[u8]) -> String {
    text(without_codes(output).as_bytes())
}

/// [`lines`], joined as they were printed.
pub fn text(output: &[u8]) -> String {
    lines(output).join("\n") + if output.ends_with(b"\n") { "\n" } else { "" }
}

/// The first `limit` characters of `text`, and an ellipsis if there were more.
pub fn shorten(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A name that came out of a module or an archive, fit for a message.
pub fn name(text: &str) -> String {
    line(&shorten(text, 120))
}

/// `text` as a cell that no spreadsheet takes for a formula, even one that splits it at the wrong delimiter.
pub fn cell(text: &str) -> String {
    let mut guarded = String::new();
    let mut may_start_a_cell = true;
    for c in line(text).chars() {
        if may_start_a_cell && "=+-@＝＋－＠".contains(c) {
            guarded.push('\'');
        }
        guarded.push(c);
        let is_padding = c == '"' || c.is_whitespace();
        may_start_a_cell = matches!(c, ',' | ';') || (may_start_a_cell && is_padding);
    }
    guarded
}

/// `text` as one word of a command that the user may paste into this system's shell.
pub fn shell_word(text: &str) -> String {
    let plain =
        |c: char| c.is_alphanumeric() || "_-./:=+".contains(c) || (cfg!(windows) && c == '\\');
    if !text.is_empty() && text.chars().all(plain) {
        text.to_owned()
    } else if cfg!(windows) {
        // Double quotes suit both shells there, until the text holds something that one of them expands.
        match text.contains(['$', '`', '"', '%', '“', '”', '„']) {
            true => format!("'{}'", line(text).replace(['\'', '‘', '’', '‚', '‛'], "''")),
            false => format!("\"{}\"", line(text)),
        }
    } else if text.chars().any(is_active) {
        format!("$'{}'", text.as_bytes().escape_ascii())
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// A path as a [`shell_word`] that no command mistakes for a flag.
pub fn shell_path(path: &str) -> String {
    shell_word(&format!(
        "{}{path}",
        if path.starts_with('-') { "./" } else { "" }
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_cannot_steer_a_terminal() {
        let shown = lines(b"\x1b[2Ja\rb\x07\r\n\xb7\t\x9b\xe2\x80\xae\xc3\xb1");
        assert_eq!(shown, [r"\x1b[2Ja\x0db\x07", r"·    \x9b\u{202e}ñ"]);
    }

    #[test]
    fn a_strategys_colours_and_cursor_codes_are_dropped() {
        let printed = b"\x1b[1;32mgo\x1b[0m \xb7\x07\x08\r\n\x1b[2J\x1b[H\x1b]0;title\x0750%\r99%\x9b \xc3\xb1";
        assert_eq!(output_lines(printed), ["go ·", "50%", "99% ñ"]);
    }

    #[test]
    fn no_cell_can_be_a_formula() {
        let guarded = ["=1+1", " @SUM(A1)", "\t=1", "a;\"=1", "Ana-María, 3 - 2"].map(cell);
        assert_eq!(
            guarded,
            [
                "'=1+1",
                " '@SUM(A1)",
                r"\x09=1",
                "a;\"'=1",
                "Ana-María, 3 - 2"
            ]
        );
    }

    #[test]
    #[cfg(unix)]
    fn a_shell_reads_every_word_back_unchanged() {
        for text in [
            "plain.wasm",
            "",
            "Ana López",
            "it's",
            "$(id) `id` *;",
            "a\nb\x1b'\\ñ",
            "~",
            "{a,b}",
        ] {
            let word = shell_word(text);
            assert!(!word.chars().any(is_active));
            let echo = std::process::Command::new("bash")
                .args(["-c", &format!("printf %s {word}")])
                .output();
            assert_eq!(echo.unwrap().stdout, text.as_bytes());
        }
    }
}
