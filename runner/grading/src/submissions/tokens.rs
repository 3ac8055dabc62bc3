//! Source without its comments and layout, in one pass. It serves C, C++, Rust
//! and Zig alike, and only to tell copies and to colour listings: nothing is built by what it finds.

use sweepbox_basics::text::is_in_a_word;

/// The words that say what code does. Every other word is a name.
const KEYWORDS: [&str; 12] = [
    "if", "else", "for", "while", "do", "switch", "case", "break", "continue", "return", "goto",
    "match",
];

/// A double quote as a character, which opens no string.
const QUOTE_CHARACTERS: [&str; 2] = [r#"'"'"#, r#"'\"'"#];

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    let pieces = std::iter::from_fn(move || {
        rest = rest.trim_start();
        let piece = first_token(rest)?;
        rest = &rest[piece.len()..];
        Some(piece)
    });
    pieces.filter(|piece| !is_comment(piece))
}

pub fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

/// The token, the comment or the one space that `text` begins with.
pub fn first_token(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    let end = if text.starts_with("//") {
        text.find('\n')
    } else if let Some(comment) = text.strip_prefix("/*") {
        comment.find("*/").map(|at| at + "/**/".len())
    } else if let Some(quote) = QUOTE_CHARACTERS.iter().find(|it| text.starts_with(**it)) {
        Some(quote.len())
    } else if first == '"' {
        end_of_string(text)
    } else if is_in_a_word(first) {
        text.find(|c| !is_in_a_word(c))
    } else {
        Some(first.len_utf8())
    };
    Some(&text[..end.unwrap_or(text.len())])
}

fn end_of_string(text: &str) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '"' | '\n' => return Some(at + 1),
            '\\' => drop(characters.next()),
            _ => {}
        }
    }
    None
}

/// Its tokens, with one mark for every name and one for every string.
pub fn shapes(text: &str) -> String {
    let shapes = tokens(text).map(|token| {
        let is_name = token.starts_with(|c: char| is_in_a_word(c) && !c.is_ascii_digit());
        match token {
            _ if is_name && !KEYWORDS.contains(&token) => "_",
            _ if token.starts_with('"') => "\"",
            _ => token,
        }
    });
    shapes.flat_map(|shape| [shape, " "]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_comments_and_layout_make_no_difference_and_code_does() {
        let original = "int near(int a) { puts(\"a // \\\" b\"); if (a == '\"') return 1; }";
        let copied = "/** mío */ int cerca (int año)\n{\n  puts(\"/*\"); // ¡ojo!\n\
            if (año=='\"') return 1;/**/}";
        assert_eq!(shapes(original), shapes(copied));
        for (old, new) in [("1", "2"), ("if", "while"), ("==", "!=")] {
            assert_ne!(shapes(original), shapes(&original.replace(old, new)));
        }
        assert_eq!(tokens("a /* open").chain(tokens("\"ñ\\")).count(), 2);
    }

    #[test]
    fn a_quote_as_a_character_hides_neither_code_nor_a_comment() {
        for quote in [r#"'"'"#, r#"'\"'"#] {
            let source = format!("{quote} + 1 /* a\nb */");
            assert_eq!(tokens(&source).collect::<Vec<_>>(), [quote, "+", "1"]);
        }
    }
}
