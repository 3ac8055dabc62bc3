//! Source as a page shows it, in colours. `web/listing.css` has its style.

use askama::filters::{Html, escape as escape_html};
use sweepbox_basics::escape;
use sweepbox_basics::text::{is_in_a_word, plain};
use sweepbox_grading::tokens::{first_token, is_comment};

/// Of C, C++, Rust and Zig together, without those that are everyday names in one of them.
const KEYWORDS: &str = "_Bool auto bool break case catch char class comptime const constexpr \
    continue default defer delete do double else enum extern false float fn for goto if impl \
    inline int let long loop match mod mut namespace new nullptr operator private protected pub \
    public register return short signed sizeof static struct switch template this throw trait \
    true try typedef typename union unsafe unsigned use using virtual void volatile while";

/// The classes of `listing.css`.
const COMMENT: &str = "c";
const STRING: &str = "s";
const NUMBER: &str = "n";
const KEYWORD: &str = "k";
const PREPROCESSOR: &str = "p";

/// Text of one colour. It may run over several lines.
struct Piece<'a> {
    text: &'a str,
    class: Option<&'static str>,
}

/// Safe HTML for each line of the [`plain`] `text`.
pub fn lines(text: &str) -> Vec<String> {
    let text = plain(text.into());
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut rest = &*text;
    let mut begins_a_line = true;
    while let Some(piece) = first_piece(rest, begins_a_line) {
        for (index, part) in piece.text.split('\n').enumerate() {
            if index > 0 {
                lines.push(std::mem::take(&mut line));
            }
            line += &coloured(part, piece.class);
        }
        let is_blank = piece.text.trim().is_empty();
        begins_a_line = piece.text.ends_with('\n') || (begins_a_line && is_blank);
        rest = &rest[piece.text.len()..];
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

fn first_piece(text: &str, begins_a_line: bool) -> Option<Piece<'_>> {
    if begins_a_line && let Some(text) = directive(text) {
        let class = Some(PREPROCESSOR);
        return Some(Piece { text, class });
    }
    if let Some(text) = character(text) {
        let class = Some(STRING);
        return Some(Piece { text, class });
    }
    let text = first_token(text)?;
    let class = match text.chars().next()? {
        '"' => Some(STRING),
        '0'..='9' => Some(NUMBER),
        'a'..='z' | '_' if KEYWORDS.split(' ').any(|keyword| keyword == text) => Some(KEYWORD),
        _ => is_comment(text).then_some(COMMENT),
    };
    Some(Piece { text, class })
}

/// Such as `#include`, if `text` begins with one.
fn directive(text: &str) -> Option<&str> {
    let from_word = text.strip_prefix('#')?.trim_start_matches([' ', '\t']);
    let after = from_word.trim_start_matches(is_in_a_word);
    (after.len() < from_word.len()).then(|| &text[..text.len() - after.len()])
}

/// Such as `'o'` or `'\n'`, if `text` begins with one. A lifetime of Rust's is none.
fn character(text: &str) -> Option<&str> {
    let mut inside = text.strip_prefix('\'')?.chars();
    if inside.next()? == '\\' {
        inside.next();
    }
    let after = inside.as_str().strip_prefix('\'')?;
    Some(&text[..text.len() - after.len()])
}

/// `text` lies within one line.
fn coloured(text: &str, class: Option<&str>) -> String {
    let Ok(safe) = escape_html(escape::text(text.as_bytes()), Html);
    match class {
        Some(class) if !text.is_empty() => format!("<span class=\"{class}\">{safe}</span>"),
        _ => safe.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With each span as `[class text]`.
    fn brief(text: &str) -> Vec<String> {
        let shorten = |line: String| {
            let line = line.replace("<span class=\"", "[").replace("\">", " ");
            line.replace("</span>", "]")
        };
        lines(text).into_iter().map(shorten).collect()
    }

    #[test]
    fn each_line_has_whole_spans_of_its_own() {
        let source = " # define A 0x1f\r\nif (a # b) /* 1\r\n\r\nif */ f('\"', \"//\"); // é\r\n";
        let expected = [
            " [p # define] A [n 0x1f]",
            "[k if] (a # b) [c /* 1]",
            "",
            "[c if */] f([s &#39;&#34;&#39;], [s &#34;//&#34;]); [c // é]",
        ];
        assert_eq!(brief(source), expected);
    }

    #[test]
    fn lines_are_counted_as_a_compiler_counts_them() {
        assert_eq!(
            lines("a\rb\r\n\nc\u{2028}\x0c"),
            ["a", "b", "", r"c\u{2028}\x0c"]
        );
        assert_eq!(lines("\"open\n\"a\\\nb\"\n\n").len(), 4);
        assert!(lines("").is_empty());
    }

    #[test]
    fn source_cannot_become_markup() {
        let expected = [r"&#60;b&#62;&#38;\x1b    [c /*&#60;/td&#62;]"];
        assert_eq!(brief("<b>&\x1b\t/*</td>"), expected);
    }
}
