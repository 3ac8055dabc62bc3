//! A glance at the words of a file, in one pass. It only says which files, and
//! which way of compiling, to try first. It knows nothing of comments or `#if`.

use std::collections::HashSet;
use sweepbox_basics::text::is_in_a_word;

#[derive(Default)]
pub struct Hints<'a> {
    pub words: HashSet<&'a str>,
    /// Words with brackets after them, and then what may begin a body.
    pub likely_functions: HashSet<&'a str>,
}

impl<'a> Hints<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut hints = Self::default();
        // The word before each bracket that is still open.
        let mut open = Vec::new();
        let mut last_word = "";
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next() {
            let word_length = rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(word_length.max(first.len_utf8()));
            rest = after.trim_start();
            match first {
                '(' => open.push(last_word),
                ')' if rest.starts_with(|c| "{/:".contains(c) || is_in_a_word(c)) => {
                    hints.likely_functions.extend(open.pop());
                }
                ')' => drop(open.pop()),
                _ if word_length > 0 => {
                    hints.words.insert(token);
                    last_word = token;
                }
                _ => {}
            }
        }
        hints
    }
}

/// Whether `text` seems to include one of C++'s headers that are slow to read.
pub fn includes_a_slow_header(text: &str) -> bool {
    const SLOW: &str = "algorithm array bitset chrono deque fstream functional iomanip iostream list \
        map memory numeric queue random set sstream stack stdexcept string unordered_map unordered_set \
        vector bits/stdc++.h";
    let mut bracketed = text.split('<').filter_map(|rest| rest.split_once('>'));
    bracketed.any(|(name, _)| SLOW.split(' ').any(|slow| slow == name))
}

/// Whether `text` seems to define a function that C++'s library also has, in a header
/// that it may not include. With that header, the library's could be called instead.
pub fn may_rival_the_library(text: &str) -> bool {
    const NAMES: &str = "abs accumulate arg beta ceil clamp conj count exchange floor gcd hypot invoke \
        iota lcm lerp log merge midpoint minmax norm partition polar popcount pow reduce remove replace \
        reverse rotate round sample search shuffle sort sqrt unique visit";
    let functions = Hints::of(text).likely_functions;
    NAMES.split(' ').any(|name| functions.contains(name))
}

/// Whether `text` has a word far longer than any name.
pub fn has_huge_word(text: &str) -> bool {
    text.split(|c| !is_in_a_word(c))
        .any(|word| word.len() > 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_definition_is_likelier_than_a_call_or_a_declaration() {
        let hints = Hints::of(
            "int declared(void); int año(int (*pick)(int)) // why\n{ return called(1) + 2; }
             int old(n) int n; {} bool operator==(P, P) {} ))",
        );
        assert_eq!(hints.likely_functions, ["año", "old", "operator"].into());
        assert!(hints.words.contains("declared"));
    }
}
