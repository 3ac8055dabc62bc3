//! The variables that a line of source names, and the elements and fields that it reaches.
//!
//! An index is worked out only if it is plain arithmetic. One with a call, a macro or a `++` is not.

use super::objects::{MAX_NESTING, Object, Reader};
use sweepbox_basics::escape;
use sweepbox_basics::text::is_in_a_word;

/// Of one line.
const MOST_TOKENS: usize = 400;

/// Words, numbers and signs. Comments are left out, and what is quoted is one token.
pub(super) fn tokens(line: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next().filter(|_| tokens.len() < MOST_TOKENS) {
        let length = match first {
            _ if rest.starts_with("//") => rest.len(),
            _ if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
            '"' | '\'' => length_of_quote(rest, first),
            _ if is_in_a_word(first) => rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len()),
            _ if ["->", "++", "--"].iter().any(|sign| rest.starts_with(sign)) => 2,
            _ => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        tokens.extend((first != '/' || length == 1).then_some(token));
        rest = after.trim_start();
    }
    tokens
}

fn length_of_quote(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((index, c)) = characters.next() {
        match c {
            '\\' => drop(characters.next()),
            _ if c == quote => return index + 1,
            _ => {}
        }
    }
    text.len()
}

/// Where each token that may name a variable is.
pub(super) fn starts(tokens: &[&str]) -> impl Iterator<Item = usize> {
    let is_a_field = |index: usize| index > 0 && [".", "->"].contains(&tokens[index - 1]);
    (0..tokens.len()).filter(move |&index| !is_a_field(index))
}

/// Works out what the tokens from some place on stand for.
pub(super) struct Evaluator<'a> {
    pub reader: &'a Reader<'a>,
    pub look_up: &'a dyn Fn(&str) -> Option<Object>,
    pub rest: &'a [&'a str],
    pub depth: usize,
}

impl Evaluator<'_> {
    /// With its text, if it is more than a name: `dist[r-1][c]`, or `node->next`.
    pub fn part(mut self) -> Option<(String, Object)> {
        let tokens = self.rest;
        let object = self.access()?;
        let taken = &tokens[..tokens.len() - self.rest.len()];
        (taken.len() > 1).then(|| (escape::name(&taken.concat()), object))
    }

    fn take(&mut self, wanted: &str) -> bool {
        let is_there = self.rest.first() == Some(&wanted);
        self.rest = &self.rest[usize::from(is_there)..];
        is_there
    }

    fn access(&mut self) -> Option<Object> {
        let mut object = (self.look_up)(self.rest.split_off_first()?)?;
        loop {
            object = match self.rest {
                // A method.
                ["." | "->", _, "(", ..] => return Some(object),
                ["[", ..] => {
                    let index = self.bracketed("[", "]")?;
                    self.reader.indexed(&object, index)?
                }
                [sign @ ("." | "->"), name, rest @ ..] => {
                    self.rest = rest;
                    if *sign == "->" {
                        object = self.reader.pointee(&object)?;
                    }
                    self.reader.field_named(&object, name)?
                }
                _ => return Some(object),
            };
        }
    }

    fn bracketed(&mut self, open: &str, close: &str) -> Option<i64> {
        if self.depth == MAX_NESTING || !self.take(open) {
            return None;
        }
        self.depth += 1;
        let value = self.sum()?;
        self.depth -= 1;
        self.take(close).then_some(value)
    }

    fn sum(&mut self) -> Option<i64> {
        let mut sum = self.product()?;
        loop {
            sum = match () {
                _ if self.take("+") => sum.checked_add(self.product()?)?,
                _ if self.take("-") => sum.checked_sub(self.product()?)?,
                _ => return Some(sum),
            };
        }
    }

    fn product(&mut self) -> Option<i64> {
        let mut product = self.number()?;
        loop {
            product = match () {
                _ if self.take("*") => product.checked_mul(self.number()?)?,
                _ if self.take("/") => product.checked_div(self.number()?)?,
                _ if self.take("%") => product.checked_rem(self.number()?)?,
                _ => return Some(product),
            };
        }
    }

    fn number(&mut self) -> Option<i64> {
        let first = *self.rest.first()?;
        if first == "(" {
            return self.bracketed("(", ")");
        }
        // A leading 0 makes a number octal.
        if let Ok(number) = first.parse::<i64>()
            && number.to_string() == first
        {
            self.take(first);
            return Some(number);
        }
        let object = self
            .access()
            .filter(|object| !self.reader.is_unset(object))?;
        self.reader.integer(&object)?.try_into().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_quotes_and_fields_name_no_variable() {
        let line = r#"p->n = a/b; /* c */ puts("d\" e"); q.r++; // f"#;
        let tokens = tokens(line);
        let words = starts(&tokens).map(|index| tokens[index]);
        let words = Vec::from_iter(words.filter(|token| token.starts_with(char::is_alphabetic)));
        assert_eq!(words, ["p", "a", "b", "puts", "q"]);
    }
}
