//! Enough of a reading of C and C++ to tell what a file defines, before any compiler is run. Most files in
//! a student's folder are not part of the strategy, and many would not even compile for the sandbox.

use std::collections::HashSet;

/// A function or a variable, outside any function or class.
#[derive(Debug, PartialEq)]
pub struct Definition {
    pub name: String,
    pub line: usize,
    /// The tokens before the name, joined by spaces.
    pub prefix: String,
    /// The tokens between a function's brackets. `None` for a variable.
    pub parameters: Option<String>,
    /// The bytes between a function's braces.
    body: std::ops::Range<usize>,
}

impl Definition {
    pub fn is_static(&self) -> bool {
        self.prefix.split(' ').any(|word| word == "static")
    }
}

#[derive(PartialEq)]
enum Piece {
    Code,
    Comment,
    Literal,
}

pub fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Cuts `text` into words, single signs, comments and literals, losing nothing.
fn pieces(text: &str) -> impl Iterator<Item = (Piece, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let (piece, length) = if rest.starts_with("//") {
            (Piece::Comment, rest.find('\n'))
        } else if let Some(inside) = rest.strip_prefix("/*") {
            (Piece::Comment, inside.find("*/").map(|end| end + 4))
        } else if first == '"' || first == '\'' {
            let mut escaped = true;
            let end = rest.char_indices().find(|&(_, c)| {
                let ends = !escaped && (c == first || c == '\n');
                escaped = !escaped && c == '\\';
                ends
            });
            (
                Piece::Literal,
                end.map(|(at, c)| at + usize::from(c == first)),
            )
        } else if first.is_ascii_digit() {
            (Piece::Code, rest.find(|c| !is_in_a_word(c) && c != '\''))
        } else if is_in_a_word(first) {
            (Piece::Code, rest.find(|c| !is_in_a_word(c)))
        } else {
            (Piece::Code, Some(first.len_utf8()))
        };
        let text;
        (text, rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some((piece, text))
    })
}

/// In UTF-8 a `·` is two bytes, which no cell equals. This makes it the one byte that the board holds.
pub fn with_latin1_dots(text: &str) -> String {
    let pieces = pieces(text).map(|(piece, text)| {
        if piece == Piece::Literal {
            text.replace('·', "\\267").into()
        } else {
            std::borrow::Cow::from(text)
        }
    });
    pieces.collect()
}

/// A leftover `main` is never called, but what it uses would have to compile and link. Lines keep their
/// numbers, and preprocessor lines stay.
pub fn with_empty_main(text: &str) -> String {
    let main = definitions(text)
        .into_iter()
        .find(|found| found.name == "main" && !found.body.is_empty());
    let Some(Definition { body, .. }) = main else {
        return text.into();
    };
    let directives = text[body.clone()].split('\n').map(|line| {
        if line.trim_start().starts_with('#') {
            line.trim_end_matches('\\')
        } else {
            ""
        }
    });
    format!(
        "{}{} __builtin_trap(); {}",
        &text[..body.start],
        directives.collect::<Vec<_>>().join("\n"),
        &text[body.end..]
    )
}

/// With their lines, and without comments or preprocessor lines.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut line, mut in_directive, mut before) = (1, false, "");
    pieces(text).filter_map(move |(piece, text)| {
        in_directive = text == "#" || in_directive && (text != "\n" || before == "\\");
        before = text;
        line += text.matches('\n').count();
        (piece != Piece::Comment && !in_directive && !text.trim().is_empty())
            .then_some((line, text))
    })
}

/// The words outside the bodies of functions, among which is the name of all that the file defines.
pub fn outer_words(text: &str) -> HashSet<&str> {
    let mut bodies = definitions(text)
        .into_iter()
        .map(|found| found.body)
        .filter(|body| !body.is_empty())
        .peekable();
    let words = tokens(text).map(|(_, token)| token).filter(|token| {
        let at = offset(token, text);
        while bodies.next_if(|body| body.end <= at).is_some() {}
        !bodies.peek().is_some_and(|body| body.contains(&at))
    });
    words.collect()
}

fn offset(token: &str, text: &str) -> usize {
    token.as_ptr().addr() - text.as_ptr().addr()
}

pub fn definitions(text: &str) -> Vec<Definition> {
    let (mut found, mut statement, mut depth) = (Vec::new(), Vec::<(usize, &str)>::new(), 0_usize);
    for (line, token) in tokens(text) {
        let words = || statement.iter().map(|(_, word)| *word);
        let at = offset(token, text);
        match token {
            "{" if depth > 0 => depth += 1,
            "}" if depth > 0 => {
                depth -= 1;
                // An initializer or a class leaves its statement open; a function does not.
                if let Some(Definition { body, .. }) = found
                    .last_mut()
                    .filter(|_| depth == 0 && statement.is_empty())
                {
                    body.end = at;
                }
            }
            _ if depth > 0 => {}
            // These two hold definitions rather than make one.
            "{" if statement.last().is_some_and(|(_, word)| *word == "\"C\"")
                || words().any(|word| word == "namespace") =>
            {
                statement.clear()
            }
            "{" => {
                depth = 1;
                if let Some(function) = function(&statement) {
                    found.push(Definition {
                        body: at + 1..at + 1,
                        ..function
                    });
                    statement.clear();
                }
            }
            ";" if has_old_style_parameters(&statement) && statement.len() < 1000 => {
                statement.push((line, token))
            }
            ";" | "}" => found.extend(variables(&std::mem::take(&mut statement))),
            _ if statement.len() < 1000 => statement.push((line, token)),
            _ => {}
        }
    }
    found
}

fn joined(tokens: &[(usize, &str)]) -> String {
    tokens
        .iter()
        .map(|(_, word)| *word)
        .collect::<Vec<_>>()
        .join(" ")
}

/// `int gap(a, b) int a`, whose semicolon does not end it.
fn has_old_style_parameters(head: &[(usize, &str)]) -> bool {
    let mut words = head
        .iter()
        .map(|(_, word)| *word)
        .skip_while(|word| *word != ")")
        .skip(1);
    words.next().is_some_and(|word| {
        [
            "char", "int", "unsigned", "short", "long", "double", "struct",
        ]
        .contains(&word)
    }) && words.all(|word| word != "(" && word != "=")
}

/// The name stands before the last outermost pair of brackets.
fn function(head: &[(usize, &str)]) -> Option<Definition> {
    let close = head
        .iter()
        .rposition(|(_, word)| *word == ")")
        .filter(|&close| head[close..].iter().all(|(_, word)| *word != "="))?;
    let mut depth = 0;
    let open = head[..=close].iter().rposition(|(_, word)| {
        depth += i32::from(*word == ")") - i32::from(*word == "(");
        depth == 0
    })?;
    let ((line, name), prefix) = head[..open].split_last()?;
    Some(Definition {
        name: (*name).into(),
        line: *line,
        prefix: joined(prefix),
        parameters: Some(joined(&head[open + 1..close])),
        body: 0..0,
    })
}

fn variables(statement: &[(usize, &str)]) -> Vec<Definition> {
    let declarator_end = |word: &str| ["=", "[", ","].contains(&word);
    let first_sign = statement
        .iter()
        .map(|(_, word)| *word)
        .find(|word| declarator_end(word) || *word == "(");
    let only_declares = statement
        .iter()
        .any(|(_, word)| ["extern", "typedef", "using"].contains(word));
    if first_sign == Some("(") || only_declares && statement.iter().all(|(_, word)| *word != "=") {
        return Vec::new();
    }
    let names = statement
        .split(|(_, word)| *word == ",")
        .filter_map(|declarator| {
            declarator
                .iter()
                .take_while(|(_, word)| !declarator_end(word))
                .last()
        });
    names
        .map(|(line, name)| Definition {
            name: (*name).into(),
            line: *line,
            prefix: joined(&statement[..1]),
            parameters: None,
            body: 0..0,
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_definitions_are_found() {
        let text = r#"
            #define LOOP for (;;) { \
                int hidden(void) {}
            /* dir_t commented(char **b) { } */ // don't
            typedef enum { UP } dir_t;
            dir_t declared(char **); extern int elsewhere;
            const char *text = "int quoted() {", table[] = { 1, f(2) };
            extern "C" { static int helper(int (*pick)(void)) { if (called()) { return '}'; } } }
            __attribute__((used)) dir_t
            fdm(char **board) { return 1'000; }"#;
        let found: Vec<_> = definitions(text)
            .into_iter()
            .map(|found| (found.line, found.is_static(), found.name, found.parameters))
            .collect();
        let expected = [
            (7, false, "text", None),
            (7, false, "table", None),
            (8, true, "helper", Some("int ( * pick ) ( void )")),
            (10, false, "fdm", Some("char * * board")),
        ];
        assert_eq!(
            found,
            expected.map(|(line, is_static, name, parameters)| (
                line,
                is_static,
                name.into(),
                parameters.map(Into::into)
            ))
        );
    }

    #[test]
    fn main_is_emptied_and_no_line_moves() {
        let emptied = with_empty_main(
            "int main() { HANDLE h;\n#define N 1\n  if (h) { paint(); }\n} int t[] = {1};",
        );
        assert_eq!(
            emptied,
            "int main() {\n#define N 1\n\n __builtin_trap(); } int t[] = {1};"
        );
    }

    #[test]
    fn dots_change_in_literals_alone() {
        assert_eq!(
            with_latin1_dots("// it's ·\nc == '·' ? \"\\\"·1\" : '\\\\'; /* · */"),
            "// it's ·\nc == '\\267' ? \"\\\"\\2671\" : '\\\\'; /* · */"
        );
    }
}
