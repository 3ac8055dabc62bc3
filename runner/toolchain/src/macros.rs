//! The macros of `-D`, with which a weight is tuned without editing.

use std::fmt;
use std::str::FromStr;
use sweepbox_basics::text::is_in_a_word;
use sweepbox_basics::{Expected, message};

#[derive(Clone, Debug, PartialEq)]
pub struct Macro {
    pub name: String,
    value: String,
}

/// `NAME=VALUE`, or `NAME` for 1.
impl FromStr for Macro {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let (name, value) = text.split_once('=').unwrap_or((text, "1"));
        let name = name.trim();
        let is_name =
            name.chars().all(is_in_a_word) && name.starts_with(|first: char| !first.is_numeric());
        // In C, `1,5` is two numbers, and one of them would silently be dropped.
        let has_decimal_comma = value.matches(',').count() == 1
            && value.replace(',', ".").trim().parse::<f64>().is_ok();
        if !is_name || has_decimal_comma || value.contains(char::is_control) {
            return Err(message!("expected-macro"));
        }
        Ok(Self {
            name: name.into(),
            value: value.into(),
        })
    }
}

impl fmt::Display for Macro {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.name, self.value)
    }
}

impl Macro {
    pub fn is_named_in(&self, source: &str) -> bool {
        let mut words = source.split(|c| !is_in_a_word(c));
        words.any(|word| word == self.name)
    }

    /// A `#define` in the source would win over the flag. This gives each another name.
    pub fn winning_in(&self, source: &str) -> String {
        let defines_it = |line: &str| {
            let directive = line.trim_start().strip_prefix('#')?.trim_start();
            let definition = directive.strip_prefix("define")?.trim_start();
            let rest = definition.strip_prefix(&self.name)?;
            let is_another = rest.starts_with(|c| is_in_a_word(c) || c == '(');
            (!is_another).then(|| format!("#define {}_AS_WRITTEN{rest}", self.name))
        };
        let lines = source.split_inclusive('\n');
        lines
            .map(|line| defines_it(line).unwrap_or_else(|| line.into()))
            .collect()
    }
}
